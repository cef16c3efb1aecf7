// Depth-first search by recursion.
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
	path       []byte // from the goal backwards: each move as its index in URDL
)

func isOpen(row, col int) bool {
	return row >= 0 && row < rows && col >= 0 && col < cols && grid[row][col] != '#'
}

func search(row, col int) bool {
	if grid[row][col] == 'B' {
		return true
	}
	grid[row][col] = '#' // visited
	for move := 0; move < 4; move++ {
		r, c := row+down[move], col+right[move]
		if isOpen(r, c) && search(r, c) {
			path = append(path, byte(move))
			return true
		}
	}
	return false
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
		moves[len(path)-1-i] = "URDL"[move]
	}
	fmt.Printf("YES\n%d\n%s\n", len(moves), moves)
}
