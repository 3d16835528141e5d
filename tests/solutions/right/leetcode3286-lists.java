class Solution {
    public boolean findSafeWalk(List<List<Integer>> grid, int health) {
        int rows = grid.size(), cols = grid.get(0).size();
        boolean[][] seen = new boolean[rows][cols];
        PriorityQueue<int[]> visits = new PriorityQueue<>((a, b) -> a[2] - b[2]);
        visits.add(new int[] {0, 0, 0});
        while (true) {
            int[] visit = visits.poll();
            int row = visit[0], col = visit[1];
            if (row < 0 || col < 0 || row == rows || col == cols || seen[row][col]) continue;
            seen[row][col] = true;
            int cost = visit[2] + grid.get(row).get(col);
            if (row == rows - 1 && col == cols - 1) return cost < health;
            for (int step : new int[] {-1, 1}) {
                visits.add(new int[] {row + step, col, cost});
                visits.add(new int[] {row, col + step, cost});
            }
        }
    }
}
