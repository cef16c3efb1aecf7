// Depth-first search on an explicit stack.
//
// Reads ROWS COLS, then rows of '.', '#', 'A' and 'B'. Prints NO, or the moves from A to B.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

final class Stack {
    static final String MOVES = "URDL";
    static final int[] DOWN = {-1, 0, 1, 0}, RIGHT = {0, 1, 0, -1};
    static final StringBuilder path = new StringBuilder(); // the stack: each move made
    static int rows, cols;
    static char[][] grid;

    static boolean isOpen(int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols && grid[row][col] != '#';
    }

    static boolean search(int row, int col) {
        int move = 0; // the first not yet tried from here
        while (grid[row][col] != 'B') {
            grid[row][col] = '#'; // visited
            while (move < 4 && !isOpen(row + DOWN[move], col + RIGHT[move])) {
                move++;
            }
            if (move < 4) {
                path.append(MOVES.charAt(move));
                row += DOWN[move];
                col += RIGHT[move];
                move = 0;
            } else if (path.length() > 0) { // a dead end: take the last move back
                move = MOVES.indexOf(path.charAt(path.length() - 1));
                path.setLength(path.length() - 1);
                row -= DOWN[move];
                col -= RIGHT[move];
                move++;
            } else {
                return false;
            }
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        String[] size = input.readLine().split(" ");
        rows = Integer.parseInt(size[0]);
        cols = Integer.parseInt(size[1]);
        grid = new char[rows][];
        int startRow = 0, startCol = 0;
        for (int row = 0; row < rows; row++) {
            String line = input.readLine();
            grid[row] = line.toCharArray();
            if (line.indexOf('A') >= 0) {
                startRow = row;
                startCol = line.indexOf('A');
            }
        }
        if (search(startRow, startCol)) {
            System.out.println("YES");
            System.out.println(path.length());
            System.out.println(path);
        } else {
            System.out.println("NO");
        }
    }
}
