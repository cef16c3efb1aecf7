// Depth-first search on an explicit stack.
//
// Reads ROWS COLS, then rows of '.', '#', 'A' and 'B'. Prints NO, or the moves from A to B.
"use strict";

const DOWN = [-1, 0, 1, 0];
const RIGHT = [0, 1, 0, -1];

const [size, ...lines] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [rows, cols] = size.split(" ").map(Number);
const grid = lines.map((line) => line.split(""));
/** @type {number[]} The stack: each move made, as its index in URDL. */
const path = [];

/** @type {(row: number, col: number) => boolean} */
function isOpen(row, col) {
  return row >= 0 && row < rows && col >= 0 && col < cols && grid[row][col] !== "#";
}

/** @type {(row: number, col: number) => boolean} */
function search(row, col) {
  let move = 0; // the first not yet tried from here
  while (grid[row][col] !== "B") {
    grid[row][col] = "#"; // visited
    while (move < 4 && !isOpen(row + DOWN[move], col + RIGHT[move])) {
      move++;
    }
    if (move < 4) {
      path.push(move);
      row += DOWN[move];
      col += RIGHT[move];
      move = 0;
    } else if (path.length > 0) {
      // A dead end: take the last move back.
      move = path[path.length - 1];
      path.pop();
      row -= DOWN[move];
      col -= RIGHT[move];
      move++;
    } else {
      return false;
    }
  }
  return true;
}

const startRow = lines.findIndex((line) => line.includes("A"));
if (search(startRow, lines[startRow].indexOf("A"))) {
  const moves = path.map((move) => "URDL"[move]);
  console.log(`YES\n${moves.length}\n${moves.join("")}`);
} else {
  console.log("NO");
}
