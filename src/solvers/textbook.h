/* The code that stack_textbook.c and recursive_textbook.c share, which is everything except their
 * control flow: a grid of int, rows and columns, a bounds test, marks in the grid, and a growing
 * array of positions. */
#ifndef SRC_SOLVERS_TEXTBOOK_H
#define SRC_SOLVERS_TEXTBOOK_H

#include "src/int_grid.h"
#include "src/solvers/scratch.h"

enum {
    VISITED = 3,
    FIRST_CAPACITY = 64 /* reserved at once, which keeps the allocator out of the deepest frame */
};

typedef struct {
    const mb_problem *problem;
    int *grid;
    int rows, cols;
    int row_step[DIRECTION_COUNT], col_step[DIRECTION_COUNT];
    mb_point *route;
    size_t length, capacity;
} textbook_search;

#define ON_MOVE(search, from_row, from_col, row, col)                                              \
    ON_ENTER((search)->problem, mb_tile_at(&(search)->problem->maze, from_row, from_col),          \
             mb_tile_at(&(search)->problem->maze, row, col))

static inline int *tile_at(const textbook_search *search, int row, int col) {
    return &search->grid[row * search->cols + col];
}

static inline bool is_free(const textbook_search *search, int row, int col) {
    if (row < 0 || row >= search->rows || col < 0 || col >= search->cols)
        return false;
    int tile = *tile_at(search, row, col);
    return tile == MB_OPEN || tile == MB_GOAL;
}

/* Returns false if memory is lacking. */
static inline bool push(textbook_search *search, int row, int col) {
    if (search->length == search->capacity) {
        mb_point *larger = realloc(search->route, 2 * search->capacity * sizeof *larger);
        if (!larger)
            return false;
        search->route = larger;
        search->capacity *= 2;
    }
    search->route[search->length++] = (mb_point){row, col};
    return true;
}

/* Returns false if memory is lacking. */
static inline bool begin_search(const mb_problem *problem, textbook_search *search) {
    int_grid *grid = problem->prepared;
    if (grid->is_marked) /* a caller of the library may prepare once and solve twice */
        fill_int_grid(grid, &problem->maze);
    grid->is_marked = true;
    *search = (textbook_search){.problem = problem,
                                .grid = grid->tiles,
                                .rows = (int)problem->maze.rows,
                                .cols = (int)problem->maze.cols,
                                .route = malloc(FIRST_CAPACITY * sizeof(mb_point)),
                                .capacity = FIRST_CAPACITY};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        char move = problem->order[direction];
        search->row_step[direction] = (move == 'D') - (move == 'U');
        search->col_step[direction] = (move == 'R') - (move == 'L');
    }
    return search->route != NULL;
}

/* Turns the route into the path, writing the moves over the route as finish_route does. The letters
 * come from a table, because mispredicted branches would add to both solvers' times and pull their
 * ratio towards 1. */
static inline mb_outcome end_search(textbook_search *search, mb_outcome outcome, mb_path *path) {
    static const char letters[3][3] = {{0, 'U', 0}, {'L', 0, 'R'}, {0, 'D', 0}};
    mb_point *route = search->route;
    if (outcome != MB_FOUND) {
        free(route);
        return outcome;
    }
    char *moves = (char *)route;
    size_t length = search->length - 1;
    for (size_t i = 0; i < length; i++)
        moves[i] =
            letters[route[i + 1].row - route[i].row + 1][route[i + 1].col - route[i].col + 1];
    *path = (mb_path){moves, length};
    return MB_FOUND;
}

#endif
