"""Coursework: asks for a file with a maze of '#', '.', 'S' and 'G', and answers in a sentence."""
import sys

with open(input("Which maze? "), encoding="utf-8") as file:
    lines = file.read().splitlines()
print("Solving this maze:", *lines, sep="\n")
tiles = {(r, c): tile for r, line in enumerate(lines) for c, tile in enumerate(line)}
frontier = {place for place, tile in tiles.items() if tile == "S"}
moves = 0
while not any(tiles.pop(place) == "G" for place in frontier):
    around = {p for r, c in frontier for p in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1))}
    frontier = {place for place in around if tiles.get(place, "#") != "#"}
    moves += 1
    if not frontier:
        print("Sorry, there is no way out.")
        sys.exit(1)
print(f"The way out takes {moves} moves.")
