class Solution:
    # The mistake: these belong to the class, so each case adds to the last one's homes.
    rows = []
    cols = []

    def minTotalDistance(self, grid: List[List[int]]) -> int:
        for row, col in product(range(len(grid)), range(len(grid[0]))):
            if grid[row][col]:
                self.rows.append(row)
                self.cols.append(col)
        axes = map(sorted, (self.rows, self.cols))
        return sum(abs(place - axis[len(axis) // 2]) for axis in axes for place in axis)
