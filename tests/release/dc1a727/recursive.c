/* Depth-first search by recursion.
 *
 * Reads ROWS COLS, then rows of '.', '#', 'A' and 'B'. Prints NO, or the moves from A to B. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
static int rows, cols, length;
static char *grid;
static char *path; /* from the goal backwards: each move as its index in URDL */

static bool is_open(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols && grid[row * cols + col] != '#';
}

static bool search(int row, int col) {
    if (grid[row * cols + col] == 'B')
        return true;
    grid[row * cols + col] = '#'; /* visited */
    for (int move = 0; move < 4; move++) {
        int r = row + down[move], c = col + right[move];
        if (is_open(r, c) && search(r, c)) {
            path[length++] = (char)move;
            return true;
        }
    }
    return false;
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
    for (int i = length - 1; i >= 0; i--)
        putchar("URDL"[(int)path[i]]);
    putchar('\n');
    return 0;
}
