class Solution:
    def minTotalDistance(self, grid: List[List[int]]) -> int:
        def along(lines):
            behind = list(accumulate(map(sum, lines)))
            return sum(min(homes, behind[-1] - homes) for homes in behind)

        return along(grid) + along(zip(*grid))
