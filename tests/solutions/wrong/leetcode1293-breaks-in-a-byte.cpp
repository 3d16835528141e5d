// Wrong: the breaks in hand are kept in a signed byte.
class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int rows = grid.size(), cols = grid[0].size(), turn[] = {0, 1, 0, -1, 0};
        vector<vector<int>> most(rows, vector<int>(cols, -1));
        queue<tuple<int, int, signed char, int>> todo;
        for (todo.push({0, 0, k, 0}); !todo.empty(); todo.pop()) {
            auto [r, c, left, moves] = todo.front();
            if (r == rows - 1 && c == cols - 1) return moves;
            for (int way = 0; way < 4; way++) {
                int a = r + turn[way], b = c + turn[way + 1];
                if (a < 0 || b < 0 || a == rows || b == cols || left - grid[a][b] <= most[a][b]) continue;
                todo.push({a, b, most[a][b] = left - grid[a][b], moves + 1});
            }
        }
        return -1;
    }
};
