bool findSafeWalk(int** grid, int rows, int* widths, int health) {
    int cols = widths[0], best[50][50], turn[] = {0, 1, 0, -1, 0};
    memset(best, 1, sizeof best);
    best[0][0] = grid[0][0];
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < 4 * rows * cols; cell++) {
            int r = cell / 4 / cols, c = cell / 4 % cols, a = r + turn[cell % 4], b = c + turn[cell % 4 + 1];
            if (a >= 0 && b >= 0 && a < rows && b < cols && best[r][c] + grid[a][b] < best[a][b])
                best[a][b] = best[r][c] + grid[a][b], changed = true;
        }
    }
    printf("cost %d\n", best[rows - 1][cols - 1]);
    return best[rows - 1][cols - 1] < health;
}
