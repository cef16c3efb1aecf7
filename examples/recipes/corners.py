"""A judge's exercise: the fewest tiles from the top left corner to the bottom right, or -1.

Reads ROWS COLS, then rows in which 1 is open and 0 is a wall.
"""
from collections import deque

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
tiles = {(0, 0): 1}
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
        if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1" and (r, c) not in tiles:
            tiles[r, c] = tiles[row, col] + 1
            queue.append((r, c))
print(tiles.get((rows - 1, cols - 1), -1))
