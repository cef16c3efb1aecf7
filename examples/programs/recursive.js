// Depth-first search by recursion.
//
// Reads ROWS COLS, then rows of '.', '#', 'A' and 'B'. Prints NO, or the moves from A to B.
"use strict";

const DOWN = [-1, 0, 1, 0];
const RIGHT = [0, 1, 0, -1];

const [size, ...lines] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [rows, cols] = size.split(" ").map(Number);
const grid = lines.map((line) => line.split(""));
/** @type {number[]} From the goal backwards: each move as its index in URDL. */
const path = [];

/** @type {(row: number, col: number) => boolean} */
function isOpen(row, col) {
  return row >= 0 && row < rows && col >= 0 && col < cols && grid[row][col] !== "#";
}

/** @type {(row: number, col: number) => boolean} */
function search(row, col) {
  if (grid[row][col] === "B") {
    return true;
  }
  grid[row][col] = "#"; // visited
  for (let move = 0; move < 4; move++) {
    const r = row + DOWN[move];
    const c = col + RIGHT[move];
    if (isOpen(r, c) && search(r, c)) {
      path.push(move);
      return true;
    }
  }
  return false;
}

const startRow = lines.findIndex((line) => line.includes("A"));
if (search(startRow, lines[startRow].indexOf("A"))) {
  const moves = path.reverse().map((move) => "URDL"[move]);
  console.log(`YES\n${moves.length}\n${moves.join("")}`);
} else {
  console.log("NO");
}
