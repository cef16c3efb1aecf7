"""A contest's exercise: can one walk from A to B?

Opens input.txt, which holds ROWS COLS and then the rows, and prints YES or NO.
"""
with open("input.txt", encoding="utf-8") as file:
    lines = file.read().splitlines()[1:]
tiles = {(r, c): tile for r, line in enumerate(lines) for c, tile in enumerate(line) if tile != "#"}
stack = [place for place, tile in tiles.items() if tile == "A"]
while stack:
    row, col = stack.pop()
    if tiles.pop((row, col), None):
        stack += (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)
print("NO" if "B" in tiles.values() else "YES")
