# As written for LeetCode, with no imports and no input or output; see driver.py.
# The fewest moves from the top left corner to the bottom right, or -1. In the grid, 1 is a wall.
class Solution:
    def shortestPath(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        queue = deque([(0, 0, 0)])
        while queue:
            row, col, moves = queue.popleft()
            if not (0 <= row < rows and 0 <= col < cols) or grid[row][col] == 1:
                continue
            if (row, col) == (rows - 1, cols - 1):
                return moves
            grid[row][col] = 1
            for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
                queue.append((r, c, moves + 1))
        return -1
