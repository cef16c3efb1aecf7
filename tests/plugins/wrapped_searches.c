/* Searches in the styles that people write, with one wrapper. -DSEARCH names the one to run, and
 * -DTILE the type of the watched grid. Each tries its neighbours in the order URDL. */
#include <stdbool.h>

#ifndef SEARCH
#define SEARCH marks_on_entry
#endif
#ifndef TILE
#define TILE int
#endif

enum {
    SIDE = 64,
    FAR = 30000
};

static const int down[4] = {-1, 0, 1, 0}, right[4] = {0, 1, 0, -1};
static char walls[SIDE][SIDE];
static TILE marks[SIDE][SIDE];
static int rows, cols, goal_row, goal_col;
static struct { int row, col, direction; } list[SIDE * SIDE];

static bool is_open(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols && !walls[row][col];
}

static bool is_new(int row, int col) {
    return is_open(row, col) && !marks[row][col];
}

static bool is_goal(int row, int col) {
    return row == goal_row && col == goal_col;
}

/* It never marks the goal, and marks dead ends again as it leaves them. */
int marks_on_entry(int row, int col) {
    if (is_goal(row, col))
        return 1;
    marks[row][col] = 2;
    for (int i = 0; i < 4; i++)
        if (is_new(row + down[i], col + right[i]) && marks_on_entry(row + down[i], col + right[i]))
            return 1;
    marks[row][col] = 3;
    return 0;
}

/* It never takes a mark back, and is called for walls too. */
int visits(int row, int col) {
    if (!is_new(row, col))
        return 0;
    marks[row][col] = 1;
    return is_goal(row, col) || visits(row - 1, col) || visits(row, col + 1) ||
           visits(row + 1, col) || visits(row, col - 1);
}

static void set(int row, int col, int value) {
    marks[row][col] = (TILE)value;
}

/* The caller marks a tile through a helper, and draws the path on the way back. */
static int go_on(int row, int col) {
    if (is_goal(row, col))
        return 1;
    for (int i = 0; i < 4; i++) {
        int next_row = row + down[i], next_col = col + right[i];
        if (!is_new(next_row, next_col))
            continue;
        set(next_row, next_col, 2);
        int found = go_on(next_row, next_col);
        marks[next_row][next_col] = found ? 4 : 3;
        if (found)
            return 1;
    }
    return 0;
}

int marks_before_the_call(int row, int col) {
    set(row, col, 2);
    return go_on(row, col);
}

/* The callee marks a tile, and its caller marks it as a dead end. */
int caller_takes_back(int row, int col) {
    marks[row][col] = 2;
    if (is_goal(row, col))
        return 1;
    for (int i = 0; i < 4; i++) {
        if (!is_new(row + down[i], col + right[i]))
            continue;
        if (caller_takes_back(row + down[i], col + right[i]))
            return 1;
        marks[row + down[i]][col + right[i]] = 3;
    }
    return 0;
}

int on_a_stack(int row, int col) {
    int top = 0;
    list[0].row = row;
    list[0].col = col;
    marks[row][col] = 2;
    while (top >= 0 && !is_goal(list[top].row, list[top].col)) {
        row = list[top].row;
        col = list[top].col;
        int i = 0;
        while (i < 4 && !is_new(row + down[i], col + right[i]))
            i++;
        if (i == 4) {
            marks[row][col] = 3;
            top--;
            continue;
        }
        top++;
        list[top].row = row + down[i];
        list[top].col = col + right[i];
        marks[list[top].row][list[top].col] = 2;
    }
    return top >= 0;
}

static void clear_distances(int start_row, int start_col) {
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            marks[row][col] = (TILE)FAR;
    marks[start_row][start_col] = 0;
}

static bool shortens(int row, int col, int i) {
    if (!is_open(row + down[i], col + right[i]) ||
        marks[row + down[i]][col + right[i]] <= marks[row][col] + 1)
        return false;
    marks[row + down[i]][col + right[i]] = (TILE)(marks[row][col] + 1);
    return true;
}

static void relax(int row, int col) {
    for (int i = 0; i < 4 && !is_goal(row, col); i++)
        if (shortens(row, col, i))
            relax(row + down[i], col + right[i]);
}

int relaxes(int row, int col) {
    clear_distances(row, col);
    relax(row, col);
    return marks[goal_row][goal_col] != (TILE)FAR;
}

int relaxes_on_a_stack(int row, int col) {
    clear_distances(row, col);
    int top = 0;
    list[0].row = row;
    list[0].col = col;
    list[0].direction = 0;
    while (top >= 0) {
        row = list[top].row;
        col = list[top].col;
        int i = list[top].direction++;
        if (i == 4 || is_goal(row, col)) {
            top--;
        } else if (shortens(row, col, i)) {
            top++;
            list[top].row = row + down[i];
            list[top].col = col + right[i];
            list[top].direction = 0;
        }
    }
    return marks[goal_row][goal_col] != (TILE)FAR;
}

int on_a_queue(int row, int col) {
    int end = 1;
    list[0].row = row;
    list[0].col = col;
    marks[row][col] = 1;
    for (int next = 0; next < end; next++) {
        row = list[next].row;
        col = list[next].col;
        if (is_goal(row, col))
            return 1;
        for (int i = 0; i < 4; i++) {
            if (!is_new(row + down[i], col + right[i]))
                continue;
            list[end].row = row + down[i];
            list[end++].col = col + right[i];
            marks[row + down[i]][col + right[i]] = (TILE)(marks[row][col] + 1);
        }
    }
    return 0;
}

#include <mazebench/wrap.h>

MB_WRAP(wrapped) {
    rows = mb.rows;
    cols = mb.cols;
    goal_row = mb.goal.row;
    goal_col = mb.goal.col;
    MB_FILL(walls, 0, 1);
    MB_FILL(marks, 0, 0);
#ifndef UNWATCHED
    MB_WATCH(marks);
#endif
    MB_RUN(return SEARCH(mb.start.row, mb.start.col));
    return 0;
}
