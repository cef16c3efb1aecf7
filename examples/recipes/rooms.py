"""A judge's exercise: how many rooms has a building?

Reads ROWS COLS, then rows in which '.' is floor and '#' is a wall.
"""
rows, cols = map(int, input().split())
floor = {(r, c) for r in range(rows) for c, tile in enumerate(input()) if tile == "."}
rooms = 0
while floor:
    rooms += 1
    stack = [floor.pop()]
    while stack:
        row, col = stack.pop()
        for tile in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
            if tile in floor:
                floor.remove(tile)
                stack.append(tile)
print(rooms)
