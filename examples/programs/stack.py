"""Depth-first search on an explicit stack.

Reads ROWS COLS, then rows of '.', '#', 'A' and 'B'. Prints NO, or the moves from A to B.
"""
import sys

MOVES = [("U", -1, 0), ("R", 0, 1), ("D", 1, 0), ("L", 0, -1)]

size, *lines = sys.stdin.read().splitlines()
rows, cols = map(int, size.split())
grid = [list(line) for line in lines]
path: list[int] = []  # the stack: each move made, as its index in MOVES


def search(row: int, col: int) -> bool:
    first = 0  # the first move not yet tried from here
    while grid[row][col] != "B":
        grid[row][col] = "#"  # visited
        for move in range(first, 4):
            _, down, right = MOVES[move]
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols and grid[r][c] != "#":
                path.append(move)
                row, col, first = r, c, 0
                break
        else:  # a dead end: take the last move back
            if not path:
                return False
            move = path.pop()
            _, down, right = MOVES[move]
            row, col, first = row - down, col - right, move + 1
    return True


start_row = next(row for row in range(rows) if "A" in lines[row])
if search(start_row, lines[start_row].index("A")):
    print("YES", len(path), "".join([MOVES[move][0] for move in path]), sep="\n")
else:
    print("NO")
