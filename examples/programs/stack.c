/* Depth-first search on an explicit stack.
 *
 * Reads ROWS COLS, then rows of '.', '#', 'A' and 'B'. Prints NO, or the moves from A to B. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
static int rows, cols, length;
static char *grid;
static char *path; /* the stack: each move made, as its index in URDL */

static bool is_open(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols && grid[row * cols + col] != '#';
}

static bool search(int row, int col) {
    int move = 0; /* the first not yet tried from here */
    while (grid[row * cols + col] != 'B') {
        grid[row * cols + col] = '#'; /* visited */
        while (move < 4 && !is_open(row + down[move], col + right[move]))
            move++;
        if (move < 4) {
            path[length++] = (char)move;
            row += down[move];
            col += right[move];
            move = 0;
        } else if (length > 0) { /* a dead end: take the last move back */
            move = (unsigned char)path[--length];
            row -= down[move];
            col -= right[move];
            move++;
        } else {
            return false;
        }
    }
    return true;
}

int main(void) {
    if (scanf("%d %d", &rows, &cols) != 2 || rows < 1 || cols < 1)
        return 1;
    grid = calloc((size_t)rows * cols + 1, 1);
    path = calloc((size_t)rows * cols, 1);
    for (int row = 0; row < rows; row++)
        if (!grid || !path || scanf(" ") < 0 || !fgets(grid + row * cols, cols + 1, stdin))
            return 1;
    int start = (int)strcspn(grid, "A");
    if (!search(start / cols, start % cols)) {
        puts("NO");
        return 0;
    }
    printf("YES\n%d\n", length);
    for (int i = 0; i < length; i++)
        putchar("URDL"[(int)path[i]]);
    putchar('\n');
    return 0;
}
