/* Recursive division: chambers within chambers, and long straight walls.
 *
 * The textbook method begins with one open chamber. To divide a chamber of more than one cell:
 *
 *   1. Choose a random place for a wall that cuts its longer side. A square is cut either way.
 *   2. Build that wall, with one door at a random place in it.
 *   3. Divide both halves.
 *
 * Each half ends as a perfect maze and one door joins the two, so the whole is perfect too.
 *
 * Three things differ here, and none changes the chance of any maze.
 *
 * - Division ends with a wall between every two cells, but for the doors. So the cells begin walled
 *   off from each other, and step 2 only opens the door.
 * - Chambers wait on a stack in place of the recursion. No chamber depends on another, so the order
 *   does not matter. They are taken a batch at a time, which lets the processor overlap their cuts.
 * - Most cuts would be of small chambers. All the ways to divide one of those are equally likely,
 *   so a single draw picks the finished layout from a catalogue (division_small.c). */
#include "gen/division.h"

enum {
    BATCH = 64,
    BATCHES_PER_REPORT = 1024
};

typedef struct {
    chamber *chambers;
    size_t count, capacity;
} chamber_stack;

typedef struct {
    chamber small[BATCH], large[BATCH];
    size_t small_count, large_count;
} chamber_batch;

/* Makes room for the halves of a whole batch. */
static bool reserve_halves(chamber_stack *stack) {
    if (stack->count + 2 * (size_t)BATCH <= stack->capacity)
        return true;
    size_t capacity = 2 * (stack->count + BATCH);
    chamber *chambers = realloc(stack->chambers, capacity * sizeof *chambers);
    if (!chambers)
        return false;
    stack->chambers = chambers;
    stack->capacity = capacity;
    return true;
}

static inline void push(chamber_stack *stack, chamber area) {
    stack->chambers[stack->count++] = area;
}

/* Moves a batch from the stack into lists of small and large chambers. As in push_if, there is no
 * branch: each chamber is written to both lists and counted in only one. */
static inline void take_batch(chamber_stack *stack, chamber_batch *batch) {
    size_t taken = stack->count < BATCH ? stack->count : BATCH;
    stack->count -= taken;
    batch->small_count = 0;
    batch->large_count = 0;
    for (size_t i = 0; i < taken; i++) {
        chamber area = stack->chambers[stack->count + i];
        bool is_small = cells_in(area) <= MAX_SMALL_CELLS;
        batch->small[batch->small_count] = area;
        batch->large[batch->large_count] = area;
        batch->small_count += is_small;
        batch->large_count += !is_small;
    }
}

/* Chooses a cut from a single draw, which gives the direction for a square chamber, the place of
 * the wall and the place of its door. */
static inline cut random_cut(chamber whole, pcg32 *rng) {
    uint32_t longer = whole.rows > whole.cols ? whole.rows : whole.cols;
    uint32_t shorter = whole.rows < whole.cols ? whole.rows : whole.cols;
    uint32_t wall_places = longer - 1;
    uint32_t draw = pcg32_fair(rng, 2 * wall_places * shorter);
    uint32_t tie_break = pcg32_take(&draw, 2);
    uint32_t position = 1 + pcg32_take(&draw, wall_places);
    uint32_t door = pcg32_take(&draw, shorter);
    return (cut){
        .horizontal = whole.rows + tie_break > whole.cols, .position = position, .door = door};
}

/* Performs steps 1 to 3. */
static inline void divide(canvas maze, chamber whole, chamber_stack *stack, pcg32 *rng) {
    cut wall = random_cut(whole, rng);
    maze.tiles[door_tile(maze, whole, wall)] = MB_OPEN;
    push(stack, first_half(whole, wall));
    push(stack, second_half(maze, whole, wall));
}

/* Opens the doors of a random layout for a small chamber. An unused door has offset 0 and opens the
 * corner cell, which is open already, so no branch on the size is needed. */
static inline void lay_out(canvas maze, chamber whole, const catalogue *small, pcg32 *rng) {
    layout_range choices = small->of_size[whole.rows][whole.cols];
    const layout *chosen = &small->layouts[choices.first + pcg32_below(rng, choices.count)];
    uint8_t *corner = maze.tiles + whole.corner;
#pragma GCC unroll 8
    for (size_t i = 0; i < MAX_DOORS; i++)
        corner[chosen->doors[i]] = MB_OPEN;
}

bool carve_division(canvas maze, pcg32 rng) {
    catalogue small;
    fill_catalogue(&small, maze);
    fill_cells(maze, MB_OPEN);
    chamber_stack stack = {0};
    if (!reserve_halves(&stack))
        return false;
    push(&stack, (chamber){.corner = cell_at(maze, 0, 0), .rows = maze.rows, .cols = maze.cols});
    uint32_t finished_cells = 0;
    for (uint32_t batches = 1; stack.count > 0; batches++) {
        if (!reserve_halves(&stack))
            break;
        chamber_batch batch;
        take_batch(&stack, &batch);
        for (size_t i = 0; i < batch.large_count; i++)
            divide(maze, batch.large[i], &stack, &rng);
        for (size_t i = 0; i < batch.small_count; i++) {
            lay_out(maze, batch.small[i], &small, &rng);
            finished_cells += cells_in(batch.small[i]);
        }
        if (batches % BATCHES_PER_REPORT == 0)
            report_progress(maze, finished_cells, cell_count(maze));
    }
    free(stack.chambers);
    return finished_cells == cell_count(maze);
}
