"""Depth-first search by recursion.

Reads ROWS COLS, then rows of '.', '#', 'A' and 'B'. Prints NO, or the moves from A to B.
"""
from __future__ import annotations

import sys

MOVES = [("U", -1, 0), ("R", 0, 1), ("D", 1, 0), ("L", 0, -1)]

size, *lines = sys.stdin.read().splitlines()
rows, cols = map(int, size.split())
grid = [list(line) for line in lines]
path: list[str] = []  # from the goal backwards


def search(row: int, col: int) -> bool:
    if grid[row][col] == "B":
        return True
    grid[row][col] = "#"  # visited
    for move, down, right in MOVES:
        r, c = row + down, col + right
        if 0 <= r < rows and 0 <= c < cols and grid[r][c] != "#" and search(r, c):
            path.append(move)
            return True
    return False


start_row = next(row for row in range(rows) if "A" in lines[row])
if search(start_row, lines[start_row].index("A")):
    print("YES", len(path), "".join(reversed(path)), sep="\n")
else:
    print("NO")
