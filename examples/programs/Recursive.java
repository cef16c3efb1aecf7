// Depth-first search by recursion.
//
// Reads ROWS COLS, then rows of '.', '#', 'A' and 'B'. Prints NO, or the moves from A to B.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

final class Recursive {
    static final String MOVES = "URDL";
    static final int[] DOWN = {-1, 0, 1, 0}, RIGHT = {0, 1, 0, -1};
    static final StringBuilder path = new StringBuilder(); // from the goal backwards
    static int rows, cols;
    static char[][] grid;

    static boolean isOpen(int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols && grid[row][col] != '#';
    }

    static boolean search(int row, int col) {
        if (grid[row][col] == 'B') {
            return true;
        }
        grid[row][col] = '#'; // visited
        for (int move = 0; move < 4; move++) {
            int r = row + DOWN[move], c = col + RIGHT[move];
            if (isOpen(r, c) && search(r, c)) {
                path.append(MOVES.charAt(move));
                return true;
            }
        }
        return false;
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
            System.out.println(path.reverse());
        } else {
            System.out.println("NO");
        }
    }
}
