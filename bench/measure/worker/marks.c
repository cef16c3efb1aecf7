/* The rules of marks.h. A worker watches one search at a time, so their state is static. */
#include "bench/measure/worker/marks.h"

#include "bench/support/support.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_FUNCTIONS = 1 << 14,
    SPARE_FRAMES = 1 << 20,
    FRAMES_PER_TILE = 8, /* a call through std::function takes several frames */
    /* With no marks to go by, a function recurses if this many of its calls are open at once. */
    LEAST_NESTING = 4
};

typedef struct {
    uintptr_t address;
    uint32_t open_calls;
    bool is_recursive;
} function_record;

typedef struct {
    uint32_t function; /* its index in the table */
    uint32_t height;   /* how many marks stood when it was called */
} frame;

typedef struct {
    uint64_t step;  /* the serial number of the latest step onto the tile */
    int64_t value;  /* what that step wrote */
    uint32_t level; /* where its mark lies in `standing`, if it still stands */
} tile_record;

typedef struct {
    int64_t old_value, value;
} change;

/* This memory serves every search of the worker. Serial numbers run on from one search to the next,
 * so the tiles' records need no clearing. */
static struct {
    function_record *functions;
    frame *frames;
    tile_record *tiles;
    mb_tile *standing; /* the oldest mark comes first */
    change *held;      /* the writes that may be part of a sweep */
    size_t frame_capacity, grid_size;
    uint64_t latest_step;
} memory;

typedef struct {
    const mb_problem *problem;
    watch_findings *findings;
    observation *watching;
    search_style style;
    uint64_t first_step;
    size_t call_depth, function_count;
    uint32_t height;        /* how many marks stand */
    uint32_t latest_height; /* how many stood after the latest step */
    uint32_t least_height;  /* 1 if the start was marked before the search, and otherwise 0 */
    mb_tile returned_from;  /* the mark of the recursive call that has just returned */
    size_t swept;           /* how many tiles were written in order, from the top left corner */
    bool is_clearing;       /* those writes are known to be a sweep over the whole grid */
    bool nests_deeply, took_back, entered_again;
    bool writes_distances; /* so far, each step wrote one more than a neighbour holds */
    bool left_its_route;   /* a step did not continue from the marks that stand */
} watched_search;

static watched_search search;

void make_room_for_marks(size_t grid_size) {
    memory.grid_size = grid_size;
    memory.frame_capacity = SPARE_FRAMES + FRAMES_PER_TILE * grid_size;
    memory.functions = calloc(MOST_FUNCTIONS, sizeof *memory.functions);
    memory.frames = calloc(memory.frame_capacity, sizeof *memory.frames);
    memory.tiles = calloc(grid_size, sizeof *memory.tiles);
    memory.standing = calloc(grid_size, sizeof *memory.standing);
    memory.held = calloc(grid_size, sizeof *memory.held);
    if (!memory.functions || !memory.frames || !memory.tiles || !memory.standing || !memory.held)
        THROW("out of memory for watching the solver");
}

void begin_marks(const mb_problem *problem, search_style style, watch_findings *findings,
                 observation *watching) {
    memset(memory.functions, 0, MOST_FUNCTIONS * sizeof *memory.functions);
    search = (watched_search){.problem = problem,
                              .findings = findings,
                              .watching = watching,
                              .style = style,
                              .first_step = memory.latest_step + 1,
                              .writes_distances = true,
                              .left_its_route = style == SEARCH_WITHOUT_DEPTH};
    *findings = (watch_findings){.is_watched = true, .value = NO_VALUE};
}

static bool has_begun(void) {
    return memory.latest_step >= search.first_step;
}

static bool was_entered(mb_tile tile) {
    return memory.tiles[tile].step >= search.first_step;
}

static bool stands(mb_tile tile) {
    uint32_t level = memory.tiles[tile].level;
    return level < search.height && memory.standing[level] == tile;
}

static mb_tile newest_mark(void) {
    return search.height > 0 ? memory.standing[search.height - 1] : MB_NO_TILE;
}

static bool is_recursive_search(void) {
    return search.findings->recurses || search.style == SEARCH_BY_RECURSION;
}

/* Returns whether `value` is one more than the step onto `tile` wrote. */
static bool follows_distance(mb_tile tile, int64_t value) {
    int64_t earlier = memory.tiles[tile].value;
    return earlier == NO_VALUE || (earlier < value && value - 1 == earlier);
}

/* Returns the neighbour with the newest mark that stands, or MB_NO_TILE. On a map of distances,
 * only a neighbour that is one nearer to the start counts. */
static mb_tile standing_neighbour(mb_tile tile, int64_t value) {
    mb_tile best = MB_NO_TILE;
    for (int direction = 0; direction < 4; direction++) {
        mb_tile next = tile + search.problem->offset[direction];
        if (!stands(next) || (search.writes_distances && !follows_distance(next, value)))
            continue;
        if (best == MB_NO_TILE || memory.tiles[next].level > memory.tiles[best].level)
            best = next;
    }
    return best;
}

/* Returns the neighbour that was entered first, which is the one from which a queue reaches the
 * tile. Returns the tile itself if there is no such neighbour. */
static mb_tile oldest_neighbour(mb_tile tile, int64_t value) {
    mb_tile best = tile;
    for (int direction = 0; direction < 4; direction++) {
        mb_tile next = tile + search.problem->offset[direction];
        if (!was_entered(next) || (search.writes_distances && !follows_distance(next, value)))
            continue;
        if (best == tile || memory.tiles[next].step < memory.tiles[best].step)
            best = next;
    }
    return best;
}

/* Without recursion, the standing marks are a stack only if the search has shown that it backs up.
 * In a corridor, a queue makes the same writes as a stack. */
static void judge_depth(void) {
    bool backs_up = search.style == SEARCH_BY_STACK || search.took_back ||
                    (search.writes_distances && search.entered_again);
    search.findings->depth_is_unknown =
        !is_recursive_search() && (search.left_its_route || !backs_up);
}

static int32_t value_to_show(int64_t value) {
    return value >= INT32_MIN && value <= INT32_MAX ? (int32_t)value : NO_VALUE;
}

static void report_step(mb_tile from, mb_tile tile, int64_t value) {
    if (search.height == memory.grid_size) /* It marks the same tiles round and round. */
        search.height--;
    search.entered_again |= was_entered(tile);
    memory.tiles[tile] =
        (tile_record){.step = ++memory.latest_step, .value = value, .level = search.height};
    search.problem->trace->depth = search.height;
    memory.standing[search.height++] = tile;
    search.latest_height = search.height;
    search.returned_from = MB_NO_TILE;
    search.findings->value = value_to_show(value);
    judge_depth();
    mb_trace_enter(search.problem, from, tile);
}

/* The set-up may have marked the start, as in `distance[start] = 0`. A search that begins beside
 * the start has entered it all the same. */
static void enter_start_if_beside(mb_tile tile) {
    mb_tile start = search.problem->maze.start;
    for (int direction = 0; direction < 4; direction++)
        if (start + search.problem->offset[direction] == tile) {
            report_step(start, start, NO_VALUE);
            search.least_height = 1;
        }
}

/* Ends the marks that were made during a call. */
static void end_marks_of(const frame *call) {
    uint32_t height = call->height > search.least_height ? call->height : search.least_height;
    if (height < search.height)
        search.height = height;
}

/* Returns the innermost call of a recursive function, or NULL. A helper that makes the mark is thus
 * passed over. */
static const frame *recursive_call(void) {
    size_t depth =
        search.call_depth < memory.frame_capacity ? search.call_depth : memory.frame_capacity;
    while (depth-- > 0)
        if (memory.functions[memory.frames[depth].function].is_recursive)
            return &memory.frames[depth];
    return NULL;
}

static void take_step(mb_tile tile, int64_t value) {
    if (!has_begun())
        enter_start_if_beside(tile);
    const frame *call = recursive_call();
    if (call) {
        search.findings->recurses = true;
        end_marks_of(call);
    }
    if (has_begun() && oldest_neighbour(tile, value) == tile)
        search.writes_distances = false;
    mb_tile from = standing_neighbour(tile, value);
    if (from == MB_NO_TILE) {
        from = oldest_neighbour(tile, value);
        search.left_its_route |= from != tile || search.height > 0;
    } else if (is_recursive_search() || search.writes_distances) {
        search.height = memory.tiles[from].level + 1;
    } else {
        search.left_its_route |= from != newest_mark();
    }
    if (search.left_its_route && !is_recursive_search()) {
        from = oldest_neighbour(tile, value);
        search.height = 0;
    }
    report_step(from, tile, value);
}

/* Relaxation without recursion may find a shorter route to the very tile that it marked last. */
static bool shortens_distance(mb_tile tile, change write) {
    return search.writes_distances && !is_recursive_search() && write.value < write.old_value &&
           standing_neighbour(tile, write.value) != MB_NO_TILE && search.height > 2;
}

static void take_back(mb_tile tile, int64_t value) {
    uint64_t step = memory.tiles[tile].step - search.first_step;
    observe_take_back(search.watching, step, value_to_show(value));
    if (!is_recursive_search()) { /* Under recursion, a mark stands until its call ends. */
        search.height--;
        search.took_back = true;
    }
}

static void apply_change(mb_tile tile, change write) {
    if (write.value == write.old_value)
        return;
    bool is_newest = tile == newest_mark() && !shortens_distance(tile, write);
    bool is_callees = tile == search.returned_from && is_recursive_search();
    if (is_newest || is_callees)
        take_back(tile, write.value);
    else
        take_step(tile, write.value);
}

/* Applies the writes that were held back, unless they have proved to be a sweep. */
static void end_sweep(void) {
    const mb_maze *maze = &search.problem->maze;
    size_t count = search.is_clearing ? 0 : search.swept;
    search.swept = 0;
    search.is_clearing = false;
    for (uint32_t index = 0; index < count; index++)
        apply_change(mb_tile_at(maze, index / maze->cols, index % maze->cols), memory.held[index]);
}

/* A function may start by clearing its grid or copying the maze into it. Such a sweep writes the
 * tiles in order, and is no part of the search. A search along the first row does the same, so the
 * writes are held back until one is seen that no search would make: to a wall, or from the end of a
 * row to the start of the next, or back from the very last tile to an earlier one. */
static bool continues_sweep(mb_tile tile, change write) {
    const mb_maze *maze = &search.problem->maze;
    size_t index = (size_t)mb_row_of(maze, tile) * maze->cols + mb_col_of(maze, tile);
    if (search.swept == (size_t)maze->rows * maze->cols)
        search.is_clearing |= index + 1 != search.swept || tile == maze->start;
    if (index != search.swept)
        end_sweep();
    if (has_begun() || index != search.swept)
        return false;
    bool changes_row = maze->cols > 1 && index >= maze->cols;
    search.is_clearing |= changes_row || maze->tiles[tile] == MB_WALL;
    if (!search.is_clearing)
        memory.held[index] = write;
    search.swept++;
    return true;
}

void note_write(mb_tile tile, int64_t old_value, int64_t value) {
    change write = {.old_value = old_value, .value = value};
    if (has_begun() || !continues_sweep(tile, write))
        apply_change(tile, write);
}

/* Returns a function's index in a hash table. Once the table is half full, new functions share the
 * free slots without claiming them. */
static uint32_t function_index(uintptr_t address) {
    uint32_t index = (uint32_t)(address / 4 % MOST_FUNCTIONS);
    while (memory.functions[index].address && memory.functions[index].address != address)
        index = (index + 1) % MOST_FUNCTIONS;
    if (!memory.functions[index].address && search.function_count < MOST_FUNCTIONS / 2) {
        memory.functions[index].address = address;
        search.function_count++;
    }
    return index;
}

void note_call(uintptr_t function) {
    if (search.call_depth++ >= memory.frame_capacity)
        return;
    uint32_t index = function_index(function);
    function_record *called = &memory.functions[index];
    called->open_calls++;
    search.nests_deeply |= called->open_calls >= LEAST_NESTING;
    if (called->open_calls > 1 && search.swept > 0) {
        search.call_depth--; /* The held writes were made before this call. */
        end_sweep();
        search.call_depth++;
    }
    called->is_recursive |= called->open_calls > 1;
    if (called->is_recursive)
        search.returned_from = MB_NO_TILE;
    uint32_t held_marks = search.is_clearing ? 0 : (uint32_t)search.swept;
    memory.frames[search.call_depth - 1] =
        (frame){.function = index, .height = search.height + held_marks};
}

void note_return(void) {
    if (search.call_depth == 0 || --search.call_depth >= memory.frame_capacity)
        return;
    const frame *call = &memory.frames[search.call_depth];
    function_record *called = &memory.functions[call->function];
    called->open_calls--;
    if (!called->is_recursive)
        return;
    uint32_t height_before = search.height;
    end_marks_of(call);
    if (search.height < height_before)
        search.returned_from = memory.standing[search.height];
}

static bool is_at_or_beside_goal(mb_tile tile) {
    const uint8_t *tiles = search.problem->maze.tiles;
    bool is_near = tiles[tile] == MB_GOAL;
    for (int direction = 0; direction < 4; direction++)
        is_near |= tiles[tile + search.problem->offset[direction]] == MB_GOAL;
    return is_near;
}

/* Returns the depth from which a search came back with its path. Those returns give up no tile. */
static uint32_t height_at_goal(void) {
    uint32_t height = search.latest_height;
    while (height > 0 && !is_at_or_beside_goal(memory.standing[height - 1]))
        height--;
    return height;
}

void end_marks(bool found_path) {
    end_sweep();
    if (!has_begun())
        search.findings->recurses = search.nests_deeply;
    judge_depth();
    bool stopped_at_goal = found_path && !(search.writes_distances && search.entered_again);
    search.problem->trace->depth = stopped_at_goal ? height_at_goal() : 0;
}
