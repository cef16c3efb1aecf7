/* Recursive division, without the recursion: rooms within rooms, and long straight walls.
 *
 * Cut a room across its longer side at a random place, leave one door at random in the cut, and do
 * the same to both halves. A square is cut either way. A room one cell wide is a corridor.
 *
 * The canvas is all wall to begin with, so only doors and corridors are written. A room is kept
 * as "length by width" with the step along each, so that one code path cuts both ways. Rooms come
 * off the stack a batch at a time, which lets the processor overlap their cuts. */
#include "gen/canvas.h"

enum {
    BATCH = 128
};

typedef struct {
    mb_tile corner;
    uint32_t length, width; /* in cells */
    int32_t along;          /* the step along its length: 1 or the stride */
} room;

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

static inline int32_t other_axis(canvas maze, int32_t step) {
    return step ^ 1 ^ maze.stride;
}

/* Opens the passages of a corridor. Most have four cells or fewer, and those take no branch. */
static inline void open_corridor(canvas maze, const room *corridor) {
    size_t across = other_axis(maze, corridor->along), last = 2 * (size_t)corridor->width - 3;
    uint8_t *tiles = maze.tiles + corridor->corner;
    tiles[across] = tiles[(last < 3 ? last : 3) * across] = tiles[last * across] = MB_OPEN;
    for (size_t passage = 5; passage < last; passage += 2)
        tiles[passage * across] = MB_OPEN;
}

/* Opens the door of a cut, and puts what lies on its two sides in `halves`. */
static inline void cut(canvas maze, const room *whole, room *halves, pcg32 *rng) {
    uint32_t length = pick(whole->length > whole->width, whole->length, whole->width);
    uint32_t width = whole->length ^ whole->width ^ length;
    uint32_t draw = pcg32_fair(rng, 2 * (length - 1) * width);
    bool turns = whole->length < whole->width + pcg32_take(&draw, 2);
    int32_t along = (int32_t)pick(turns, other_axis(maze, whole->along), whole->along);
    uint32_t first = 1 + pcg32_take(&draw, length - 1), door = pcg32_take(&draw, width);
    mb_tile second = whole->corner + 2 * first * along;
    halves[0] = (room){whole->corner, first, width, along};
    halves[1] = (room){second, length - first, width, along};
    maze.tiles[second - along + 2 * door * other_axis(maze, along)] = MB_OPEN;
}

/* However a room of 2x2 cells is cut, one of its four passages stays shut, each as likely as any.
 */
static inline void open_square(canvas maze, mb_tile corner, unsigned shut) {
    uint8_t *tiles = maze.tiles + corner;
    size_t down = maze.stride;
    tiles[1] = shut == 0;
    tiles[down] = shut == 1;
    tiles[down + 2] = shut == 2;
    tiles[2 * down + 1] = shut == 3;
}

/* Cuts a batch from the top of the stack. Returns how many cells it finished. */
static inline uint32_t cut_batch(canvas maze, room_stack *stack, pcg32 *rng) {
    room halves[2 * BATCH];
    mb_tile squares[2 * BATCH];
    size_t taken = stack->count < BATCH ? stack->count : BATCH, corridors = 0, square_count = 0;
    room *top = stack->rooms + stack->count - taken;
    for (size_t i = 0; i < taken; i++)
        cut(maze, &top[i], &halves[2 * i], rng);
    for (size_t i = 0; i < 2 * taken; i++) { /* written to all three lists, counted in one */
        bool is_corridor = halves[i].length == 1,
             is_square = halves[i].length + halves[i].width == 4;
        is_square &= !is_corridor;
        squares[square_count] = halves[i].corner;
        halves[corridors] = *top = halves[i];
        corridors += is_corridor;
        square_count += is_square;
        top += 1 - is_corridor - is_square;
    }
    stack->count = top - stack->rooms;
    uint32_t finished = 4 * (uint32_t)square_count;
    for (size_t i = 0; i < corridors; i++) {
        open_corridor(maze, &halves[i]);
        finished += halves[i].width;
    }
    for (size_t i = 0; i < square_count; i++)
        open_square(maze, squares[i], pcg32_next(rng) % 4);
    return finished;
}

bool carve_division(canvas maze, pcg32 rng) {
    if (maze.rows == 1 || maze.cols == 1)
        return carve_open(maze, rng);
    fill_cells(maze, MB_OPEN);
    room_stack stack = {0};
    bool ok = reserve_batch(&stack);
    if (ok)
        stack.rooms[stack.count++] = (room){cell_at(maze, 0, 0), maze.cols, maze.rows, 1};
    for (uint32_t done = 0, batches = 0; ok && stack.count > 0; ok = reserve_batch(&stack)) {
        done += cut_batch(maze, &stack, &rng);
        if (++batches % 1024 == 0)
            report_progress(maze, done, cell_count(maze));
    }
    free(stack.rooms);
    return ok;
}
