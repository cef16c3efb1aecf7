/* Recursive search on a global array, in which 0 is open and 1 is wall. It marks its route with 2
 * and its dead ends with 3. This file knows nothing of mazebench; see global_array_wrapper.c. */
#include <stdio.h>

#define MAX_SIDE 200

int maze[MAX_SIDE][MAX_SIDE];
int rows, cols, goal_row, goal_col;

int search(int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || maze[row][col] != 0)
        return 0;
    maze[row][col] = 2;
    if (row == goal_row && col == goal_col)
        return 1;
    if (search(row - 1, col) || search(row, col + 1) || search(row + 1, col) ||
        search(row, col - 1))
        return 1;
    maze[row][col] = 3;
    return 0;
}

int main(void) {
    if (scanf("%d %d", &rows, &cols) != 2 || rows > MAX_SIDE || cols > MAX_SIDE)
        return 1;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (scanf("%d", &maze[row][col]) != 1)
                return 1;
    goal_row = rows - 1;
    goal_col = cols - 1;
    puts(search(0, 0) ? "YES" : "NO");
    return 0;
}
