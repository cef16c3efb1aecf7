// Depth-first search on an explicit stack.
//
// Reads ROWS COLS, then rows of '.', '#', 'A' and 'B'. Prints NO, or the moves from A to B.
use std::io::Read;

const DOWN: [isize; 4] = [-1, 0, 1, 0];
const RIGHT: [isize; 4] = [0, 1, 0, -1];

struct Maze {
    grid: Vec<Vec<u8>>,
    path: Vec<u8>, // the stack: each move made, as its index in URDL
}

impl Maze {
    fn tile(&self, row: isize, col: isize) -> u8 {
        let line = self.grid.get(row as usize);
        let tile = line.and_then(|line| line.get(col as usize));
        *tile.unwrap_or(&b'#')
    }

    fn search(&mut self, mut row: isize, mut col: isize) -> bool {
        let mut way = 0; // the first not yet tried from here
        while self.tile(row, col) != b'B' {
            self.grid[row as usize][col as usize] = b'#'; // visited
            while way < 4 && self.tile(row + DOWN[way], col + RIGHT[way]) == b'#' {
                way += 1;
            }
            if way < 4 {
                self.path.push(way as u8);
                (row, col, way) = (row + DOWN[way], col + RIGHT[way], 0);
            } else if let Some(last) = self.path.pop() {
                // A dead end: take the last move back.
                way = last as usize;
                (row, col, way) = (row - DOWN[way], col - RIGHT[way], way + 1);
            } else {
                return false;
            }
        }
        true
    }
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let grid: Vec<Vec<u8>> = input.lines().skip(1).map(Vec::from).collect();
    let row = grid.iter().position(|line| line.contains(&b'A')).unwrap();
    let col = grid[row].iter().position(|&tile| tile == b'A').unwrap();
    let path = Vec::new();
    let mut maze = Maze { grid, path };
    if maze.search(row as isize, col as isize) {
        let letter = |&index: &u8| b"URDL"[index as usize] as char;
        let moves: String = maze.path.iter().map(letter).collect();
        println!("YES\n{}\n{}", moves.len(), moves);
    } else {
        println!("NO");
    }
}
