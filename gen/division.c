/* Recursive division, without the recursion: rooms within rooms, and long straight walls.
 *
 * Cut a room across its longer side at a random place, leave one door at random in the cut, and do
 * the same to both halves, down to single cells. A square is cut either way.
 *
 * The cells are all walled off to begin with, so only doors are written. Most cuts would be of
 * small rooms, so one draw picks the whole layout of such a room from a catalogue. Rooms come off
 * the stack a batch at a time, which lets the processor overlap their cuts. */
#include "gen/division.h"

enum {
    BATCH = 64
};

typedef struct {
    room *rooms;
    size_t count, capacity;
} room_stack;

static bool reserve_batch(room_stack *stack) {
    if (stack->count + 2 * (size_t)BATCH <= stack->capacity)
        return true;
    size_t capacity = 2 * (stack->count + BATCH);
    room *rooms = realloc(stack->rooms, capacity * sizeof *rooms);
    if (rooms)
        *stack = (room_stack){rooms, stack->count, capacity};
    return rooms != NULL;
}

static inline void cut_at_random(canvas maze, room whole, room *halves, pcg32 *rng) {
    uint32_t length = whole.rows > whole.cols ? whole.rows : whole.cols;
    uint32_t width = whole.rows + whole.cols - length;
    uint32_t draw = pcg32_fair(rng, 2 * (length - 1) * width);
    bool level = whole.rows + pcg32_take(&draw, 2) > whole.cols;
    uint32_t first = 1 + pcg32_take(&draw, length - 1), door = pcg32_take(&draw, width);
    maze.tiles[cut(maze, whole, level, first, door, halves)] = MB_OPEN;
}

static inline void lay_out(canvas maze, const catalogue *small, room whole, pcg32 *rng) {
    layout_range list = small->of[whole.rows][whole.cols];
    const layout *chosen = &small->layouts[list.first + pcg32_below(rng, list.count)];
    uint8_t *corner = maze.tiles + whole.corner;
#pragma GCC unroll 8
    for (size_t i = 0; i < SMALL_ROOM - 1; i++)
        corner[chosen->doors[i]] = MB_OPEN;
}

/* Lays out or cuts a batch from the top of the stack. Returns how many cells it finished. */
static inline uint32_t divide_batch(canvas maze, const catalogue *small, room_stack *stack,
                                    pcg32 *rng) {
    room smalls[BATCH], larges[BATCH];
    size_t taken = stack->count < BATCH ? stack->count : BATCH, small_count = 0;
    room *top = stack->rooms + stack->count - taken;
    for (size_t i = 0; i < taken; i++) { /* written to both lists, counted in one */
        smalls[small_count] = larges[i - small_count] = top[i];
        small_count += top[i].rows * top[i].cols <= SMALL_ROOM;
    }
    for (size_t i = 0; i < taken - small_count; i++, top += 2)
        cut_at_random(maze, larges[i], top, rng);
    stack->count = top - stack->rooms;
    uint32_t finished = 0;
    for (size_t i = 0; i < small_count; i++) {
        lay_out(maze, small, smalls[i], rng);
        finished += smalls[i].rows * smalls[i].cols;
    }
    return finished;
}

bool carve_division(canvas maze, pcg32 rng) {
    catalogue small;
    list_small_rooms(maze, &small);
    fill_cells(maze, MB_OPEN);
    room_stack stack = {0};
    bool ok = reserve_batch(&stack);
    if (ok)
        stack.rooms[stack.count++] = (room){cell_at(maze, 0, 0), maze.rows, maze.cols};
    for (uint32_t done = 0, batches = 0; ok && stack.count > 0; ok = reserve_batch(&stack)) {
        done += divide_batch(maze, &small, &stack, &rng);
        if (++batches % 1024 == 0)
            report_progress(maze, done, cell_count(maze));
    }
    free(stack.rooms);
    return ok;
}
