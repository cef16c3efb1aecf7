// Depth-first search on an explicit stack.
//
// Reads ROWS COLS, then rows of '.', '#', 'A' and 'B'. Prints NO, or the moves from A to B.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
)

var (
	down       = [4]int{-1, 0, 1, 0}
	right      = [4]int{0, 1, 0, -1}
	rows, cols int
	grid       [][]byte
	path       []byte // the stack: each move made, as its index in URDL
)

func isOpen(row, col int) bool {
	return row >= 0 && row < rows && col >= 0 && col < cols && grid[row][col] != '#'
}

func search(row, col int) bool {
	move := 0 // the first not yet tried from here
	for grid[row][col] != 'B' {
		grid[row][col] = '#' // visited
		for move < 4 && !isOpen(row+down[move], col+right[move]) {
			move++
		}
		if move < 4 {
			path = append(path, byte(move))
			row, col, move = row+down[move], col+right[move], 0
		} else if len(path) > 0 { // a dead end: take the last move back
			move, path = int(path[len(path)-1]), path[:len(path)-1]
			row, col, move = row-down[move], col-right[move], move+1
		} else {
			return false
		}
	}
	return true
}

func main() {
	input := bufio.NewReader(os.Stdin)
	fmt.Fscanln(input, &rows, &cols)
	grid = make([][]byte, rows)
	startRow, startCol := 0, 0
	for row := range grid {
		grid[row], _ = input.ReadBytes('\n')
		if col := bytes.IndexByte(grid[row], 'A'); col >= 0 {
			startRow, startCol = row, col
		}
	}
	if !search(startRow, startCol) {
		fmt.Println("NO")
		return
	}
	moves := make([]byte, len(path))
	for i, move := range path {
		moves[i] = "URDL"[move]
	}
	fmt.Printf("YES\n%d\n%s\n", len(moves), moves)
}
