class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int rows = grid.size(), cols = grid[0].size();
        vector<vector<int>> most(rows, vector<int>(cols, -1));
        queue<array<int, 4>> visits({{0, 0, k, 0}});
        for (; !visits.empty(); visits.pop()) {
            auto [row, col, left, moves] = visits.front();
            if (row < 0 || col < 0 || row == rows || col == cols) continue;
            left -= grid[row][col];
            if (left <= most[row][col]) continue;
            if (row == rows - 1 && col == cols - 1) return moves;
            most[row][col] = left;
            for (int step : {-1, 1}) {
                visits.push({row + step, col, left, moves + 1});
                visits.push({row, col + step, left, moves + 1});
            }
        }
        return -1;
    }
};
