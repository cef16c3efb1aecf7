/* A wrapper of a few lines makes a plug-in of a C or C++ function, which stays as it is:
 *
 *     #include "lab.c"
 *     #include <mazebench/wrap.h>
 *
 *     MB_WRAP(mine) {
 *         int found;
 *         n = mb.rows;
 *         MB_FILL(maze, 0, 1);
 *         MB_WATCH(maze);
 *         MB_RUN(found = dfs(mb.start.row, mb.start.col));
 *         return found;
 *     }
 *
 * The macros come first, and then the code behind them. Every name has our prefix, even that of a
 * parameter, because the user's own macros are defined before this header is read. */
#ifndef MAZEBENCH_WRAP_H
#define MAZEBENCH_WRAP_H

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow" /* The user may have a global named `maze` or `grid`. */
#include <mazebench/solver.h>
#pragma GCC diagnostic pop

/* What a wrapper knows as `mb`. Rows and columns count from 0. */
typedef struct mb_wrapped_maze {
    int rows, cols;
    mb_point start;
    mb_point goal;             /* the first goal, or -1,-1 if there is none */
    const mb_problem *problem; /* for anything else, such as the other goals */
    mb_path *mb_answer;        /* MB_PATH fills this in */
} mb_wrapped_maze;

/* Defines the plug-in. The block that follows runs for every solve. It returns MB_PATH, MB_DECLINE,
 * or a number, which is read as --answer says. A negative number means that there is no path. */
#define MB_WRAP(mb_name)                                                                           \
    MB_DETAIL_PLAIN static long long mb_wrapper_body(mb_wrapped_maze mb);                          \
    static mb_outcome mb_wrapper_solve(const mb_problem *mb_input, mb_path *mb_answer) {           \
        return mb_outcome_of(mb_wrapper_body(mb_describe_maze(mb_input, mb_answer)), mb_answer);   \
    }                                                                                              \
    mb_wrapper_link mb_wrapper = {MB_WRAPPER_INTERFACE, __start_mb_uses_path,                      \
                                  __start_mb_uses_watch, 0};                                       \
    const mb_solver mb_plugin = {                                                                  \
        MB_SOLVER_INTERFACE, #mb_name, 0, mb_wrapper_solve, 0, 0, 0, 0, 0};                        \
    MB_DETAIL_PLAIN static long long mb_wrapper_body(mb_wrapped_maze mb __attribute__((unused)))

/* Runs the search, once in a solve. Nothing else is timed, counted or watched. The gap moves the
 * stack pointer to the top of the stack that is measured. */
// clang-format off
#define MB_RUN(...)                                                                                \
    do {                                                                                           \
        _Pragma("GCC diagnostic push")                                                             \
        _Pragma("GCC diagnostic ignored \"-Wvla\"")                                                \
        size_t mb_gap_bytes __attribute__((cleanup(mb_finish_run))) = mb_prepare_run();            \
        {                                                                                          \
            __extension__ char mb_gap[mb_gap_bytes];                                               \
            _Pragma("GCC diagnostic pop")                                                          \
            char *mb_running __attribute__((cleanup(mb_stop_run), unused)) = mb_start_run(mb_gap); \
            __VA_ARGS__;                                                                           \
        }                                                                                          \
    } while (0)
// clang-format on

/* Writes the maze into the top left of `grid[row][col]`, with a line of wall below and to the right
 * where there is room. Vectors are resized to the maze. A maze that does not fit is declined. */
#define MB_FILL(mb_grid, mb_open, mb_wall)                                                         \
    MB_DETAIL_REQUIRE(MB_DETAIL_FILL(mb_grid, mb_open, mb_wall))

/* Names the grid in which the search marks tiles. It must stay where it is during MB_RUN. */
#define MB_WATCH(mb_grid)                                                                          \
    MB_DETAIL_REQUIRE((MB_DETAIL_NOTE(mb_uses_watch), MB_DETAIL_WATCH(mb_grid)))

/* These two are for a flat buffer of `length` elements, such as an image. A tile starts at
 * buffer[row * row_step + col * col_step]. All its `col_step` elements are filled, and the first is
 * watched. */
#define MB_FILL_FLAT(mb_buffer, mb_length, mb_row_step, mb_col_step, mb_open, mb_wall)             \
    MB_DETAIL_REQUIRE(                                                                             \
        MB_DETAIL_FILL_LAYOUT(MB_DETAIL_FLAT(mb_buffer, mb_length, mb_row_step, mb_col_step),      \
                              (mb_buffer)[0], mb_open, mb_wall))
#define MB_WATCH_FLAT(mb_buffer, mb_length, mb_row_step, mb_col_step)                              \
    MB_DETAIL_REQUIRE(                                                                             \
        (MB_DETAIL_NOTE(mb_uses_watch),                                                            \
         mb_watch_layout(&mb, MB_DETAIL_FLAT(mb_buffer, mb_length, mb_row_step, mb_col_step),      \
                         MB_DETAIL_IS_SIGNED((mb_buffer)[0]))))

/* Answers with `count` points, each two int for a row and a column. They run from the start to a
 * goal, or back, and include both. A count of 0 means that there is no path. */
#define MB_PATH(mb_points, mb_count)                                                               \
    __extension__({                                                                                \
        MB_DETAIL_ASSERT(sizeof((mb_points)[0]) == 2 * sizeof(int),                                \
                         "each point of MB_PATH must be two int: a row and a column");             \
        MB_DETAIL_NOTE(mb_uses_path);                                                              \
        long long mb_total = (long long)(mb_count);                                                \
        mb_total > 0 ? mb_give_path(&mb, &(mb_points)[0], (size_t)mb_total) : -1;                  \
    })

/* A wrapper returns this for a maze that its code cannot take. */
#define MB_DECLINE (-__LONG_LONG_MAX__ - 1)

/* The rest is the link between a wrapper and mazebench. A wrapper does not use it by name. */

#define MB_WRAPPER_INTERFACE 1

#ifdef __cplusplus
extern "C" {
#endif

/* Where the tiles of one watched row lie. */
typedef struct mb_watched_row {
    const void *mb_first;
    size_t mb_step_bits, mb_value_bits; /* both are 1 for a vector<bool> */
    int mb_is_signed;
} mb_watched_row;

/* mazebench's side of MB_RUN and MB_WATCH. */
typedef struct mb_wrapper_hooks {
    size_t (*mb_prepare)(void *mb_stack_pointer); /* returns the bytes of stack to skip */
    void (*mb_start)(void);
    void (*mb_stop)(void);
    void (*mb_finish)(void);
    void (*mb_watch)(size_t mb_row, const mb_watched_row *mb_tiles);
} mb_wrapper_hooks;

typedef struct mb_wrapper_link {
    uint32_t mb_version;              /* MB_WRAPPER_INTERFACE */
    const char *mb_path_note;         /* NULL unless the wrapper has an MB_PATH */
    const char *mb_watch_note;        /* NULL unless it has an MB_WATCH */
    const mb_wrapper_hooks *mb_hooks; /* NULL where nothing is measured */
} mb_wrapper_link;

/* The symbol that a wrapper defines beside mb_plugin. */
extern MB_API mb_wrapper_link mb_wrapper;

/* A macro notes its use by putting a byte in a section. The linker defines these names only if that
 * section exists, so the use is known before the wrapper has run. */
// NOLINTBEGIN(bugprone-reserved-identifier)
extern const char __start_mb_uses_path[] __attribute__((weak, visibility("hidden")));
extern const char __start_mb_uses_watch[] __attribute__((weak, visibility("hidden")));
// NOLINTEND(bugprone-reserved-identifier)

#ifdef __cplusplus
}
#endif

#define MB_DETAIL_NOTE(mb_section)                                                                 \
    __extension__({                                                                                \
        static const char mb_note __attribute__((used, section(#mb_section))) = 1;                 \
        (void)mb_note;                                                                             \
    })

/* The wrapper's own lines are not optimised. Otherwise the compiler could move work out of MB_RUN,
 * or merge the search's frame into the wrapper's, which is not measured. */
#ifdef __clang__
#define MB_DETAIL_PLAIN __attribute__((noinline, optnone))
#else
#define MB_DETAIL_PLAIN __attribute__((noinline, optimize("O0")))
#endif

/* These functions are left out where a build counts calls. */
#define MB_DETAIL_HELPER static inline __attribute__((no_instrument_function, unused))

#define MB_DETAIL_REQUIRE(mb_fits)                                                                 \
    do {                                                                                           \
        if (!(mb_fits))                                                                            \
            return MB_DECLINE;                                                                     \
    } while (0)

#define MB_DETAIL_GAVE_PATH (MB_DECLINE + 1)

MB_DETAIL_HELPER mb_wrapped_maze mb_describe_maze(const mb_problem *mb_input, mb_path *mb_answer) {
    mb_wrapped_maze mb_view = {(int)mb_input->maze.rows,
                               (int)mb_input->maze.cols,
                               mb_start_point(mb_input),
                               mb_goal_point(mb_input),
                               mb_input,
                               mb_answer};
    return mb_view;
}

MB_DETAIL_HELPER long long mb_give_path(const mb_wrapped_maze *mb_view, const void *mb_points,
                                        size_t mb_count) {
    mb_outcome mb_result =
        mb_path_from_points(mb_view->problem, mb_points, mb_count, mb_view->mb_answer);
    return mb_result == MB_FOUND ? MB_DETAIL_GAVE_PATH : MB_DECLINE;
}

/* A number travels as the length of a path without moves. */
MB_DETAIL_HELPER mb_outcome mb_outcome_of(long long mb_returned, mb_path *mb_answer) {
    if (mb_returned == MB_DECLINE)
        return MB_OUT_OF_MEMORY;
    if (mb_returned == MB_DETAIL_GAVE_PATH)
        return MB_FOUND;
    if (mb_returned < 0)
        return MB_NO_PATH;
    mb_answer->length = (size_t)mb_returned;
    return MB_FOUND;
}

/* This has a frame of its own, so that the frame's address is the wrapper's stack pointer. */
static __attribute__((noinline, no_instrument_function, unused)) size_t mb_prepare_run(void) {
    return mb_wrapper.mb_hooks ? mb_wrapper.mb_hooks->mb_prepare(__builtin_dwarf_cfa()) : 1;
}

MB_DETAIL_HELPER char *mb_start_run(char *mb_gap) {
    if (mb_wrapper.mb_hooks)
        mb_wrapper.mb_hooks->mb_start();
    return mb_gap;
}

MB_DETAIL_HELPER void mb_stop_run(char **mb_running __attribute__((unused))) {
    if (mb_wrapper.mb_hooks)
        mb_wrapper.mb_hooks->mb_stop();
}

MB_DETAIL_HELPER void mb_finish_run(size_t *mb_gap_bytes __attribute__((unused))) {
    if (mb_wrapper.mb_hooks)
        mb_wrapper.mb_hooks->mb_finish();
}

MB_DETAIL_HELPER int mb_is_wall_at(const mb_wrapped_maze *mb_view, size_t mb_row, size_t mb_col) {
    const mb_maze *mb_source = &mb_view->problem->maze;
    return mb_source->tiles[mb_tile_at(mb_source, (uint32_t)mb_row, (uint32_t)mb_col)] == MB_WALL;
}

/* Returns how many rows or columns to fill: those of the maze, and one of wall if there is room. */
MB_DETAIL_HELPER size_t mb_count_to_fill(int mb_needed, size_t mb_room) {
    return (size_t)mb_needed < mb_room ? (size_t)mb_needed + 1 : mb_room;
}

MB_DETAIL_HELPER void mb_watch_row(size_t mb_row, const void *mb_first, size_t mb_step_bits,
                                   size_t mb_value_bits, int mb_is_signed) {
    mb_watched_row mb_tiles = {mb_first, mb_step_bits, mb_value_bits, mb_is_signed};
    if (mb_wrapper.mb_hooks)
        mb_wrapper.mb_hooks->mb_watch(mb_row, &mb_tiles);
}

/* A grid in one block of memory. The length and the steps count elements. */
typedef struct mb_layout {
    char *mb_first;
    size_t mb_element_bytes, mb_length, mb_row_step, mb_col_step;
} mb_layout;

MB_DETAIL_HELPER mb_layout mb_make_layout(void *mb_first, size_t mb_element_bytes, size_t mb_length,
                                          size_t mb_row_step, size_t mb_col_step) {
    mb_layout mb_grid = {(char *)mb_first, mb_element_bytes, mb_length, mb_row_step, mb_col_step};
    return mb_grid;
}

/* Returns whether the grid holds the maze, given that `used` elements of each tile are needed. */
MB_DETAIL_HELPER int mb_layout_fits(const mb_wrapped_maze *mb_view, mb_layout mb_grid,
                                    size_t mb_used) {
    size_t mb_cols = (size_t)mb_view->cols;
    if (mb_grid.mb_col_step == 0 || mb_grid.mb_row_step / mb_grid.mb_col_step < mb_cols)
        return 0;
    size_t mb_last_row = (mb_cols - 1) * mb_grid.mb_col_step + mb_used;
    return mb_last_row <= mb_grid.mb_length &&
           (mb_grid.mb_length - mb_last_row) / mb_grid.mb_row_step >= (size_t)mb_view->rows - 1;
}

/* `values` holds the element for an open tile, and then the element for a wall. */
MB_DETAIL_HELPER int mb_fill_layout(const mb_wrapped_maze *mb_view, mb_layout mb_grid,
                                    const void *mb_values) {
    if (!mb_layout_fits(mb_view, mb_grid, mb_grid.mb_col_step))
        return 0;
    size_t mb_bytes = mb_grid.mb_element_bytes;
    size_t mb_cols = mb_count_to_fill(mb_view->cols, mb_grid.mb_row_step / mb_grid.mb_col_step);
    for (size_t mb_row = 0; mb_row <= (size_t)mb_view->rows; mb_row++) {
        size_t mb_index = mb_row * mb_grid.mb_row_step;
        for (size_t mb_col = 0; mb_col < mb_cols; mb_col++) {
            const char *mb_value =
                (const char *)mb_values + mb_bytes * (size_t)mb_is_wall_at(mb_view, mb_row, mb_col);
            size_t mb_end = mb_index + mb_grid.mb_col_step;
            for (; mb_index < mb_end && mb_index < mb_grid.mb_length; mb_index++)
                __builtin_memcpy(mb_grid.mb_first + mb_index * mb_bytes, mb_value, mb_bytes);
        }
    }
    return 1;
}

MB_DETAIL_HELPER int mb_watch_layout(const mb_wrapped_maze *mb_view, mb_layout mb_grid,
                                     int mb_is_signed) {
    if (!mb_layout_fits(mb_view, mb_grid, 1))
        return 0;
    size_t mb_bytes = mb_grid.mb_element_bytes;
    for (size_t mb_row = 0; mb_row < (size_t)mb_view->rows; mb_row++)
        mb_watch_row(mb_row, mb_grid.mb_first + mb_row * mb_grid.mb_row_step * mb_bytes,
                     8 * mb_grid.mb_col_step * mb_bytes, 8 * mb_bytes, mb_is_signed);
    return 1;
}

#define MB_DETAIL_FLAT(mb_buffer, mb_length, mb_row_step, mb_col_step)                             \
    mb_make_layout((mb_length) > 0 ? (void *)&(mb_buffer)[0] : (void *)0, sizeof((mb_buffer)[0]),  \
                   (size_t)(mb_length), (size_t)(mb_row_step), (size_t)(mb_col_step))

#define MB_DETAIL_IS_SIGNED(mb_element) ((long double)(__typeof__(mb_element))-1 < 0)

#define MB_DETAIL_FILL_LAYOUT(mb_grid, mb_element, mb_open, mb_wall)                               \
    __extension__({                                                                                \
        __typeof__(mb_element) mb_values[2] = {(__typeof__(mb_element))(mb_open),                  \
                                               (__typeof__(mb_element))(mb_wall)};                 \
        mb_fill_layout(&mb, mb_grid, mb_values);                                                   \
    })

#define MB_DETAIL_NEEDS_SIZE                                                                       \
    "MB_FILL and MB_WATCH need a grid that knows its size; behind a pointer, use MB_FILL_FLAT "    \
    "and MB_WATCH_FLAT"

#ifndef __cplusplus

#define MB_DETAIL_ASSERT _Static_assert
#define MB_DETAIL_IS_ARRAY(mb_value)                                                               \
    (!__builtin_types_compatible_p(__typeof__(mb_value), __typeof__(&(mb_value)[0])))
#define MB_DETAIL_ARRAY(mb_grid)                                                                   \
    __extension__({                                                                                \
        _Static_assert(MB_DETAIL_IS_ARRAY(mb_grid) && MB_DETAIL_IS_ARRAY((mb_grid)[0]),            \
                       MB_DETAIL_NEEDS_SIZE);                                                      \
        size_t mb_bytes = sizeof((mb_grid)[0][0]);                                                 \
        mb_make_layout((void *)(mb_grid), mb_bytes, sizeof(mb_grid) / mb_bytes,                    \
                       sizeof((mb_grid)[0]) / mb_bytes, 1);                                        \
    })
#define MB_DETAIL_FILL(mb_grid, mb_open, mb_wall)                                                  \
    MB_DETAIL_FILL_LAYOUT(MB_DETAIL_ARRAY(mb_grid), (mb_grid)[0][0], mb_open, mb_wall)
#define MB_DETAIL_WATCH(mb_grid)                                                                   \
    mb_watch_layout(&mb, MB_DETAIL_ARRAY(mb_grid), MB_DETAIL_IS_SIGNED((mb_grid)[0][0]))

#else

#define MB_DETAIL_ASSERT static_assert
#define MB_DETAIL_FILL(mb_grid, mb_open, mb_wall) mb_fill_rows(&mb, mb_grid, mb_open, mb_wall)
#define MB_DETAIL_WATCH(mb_grid) mb_watch_rows(&mb, mb_grid)

template <class mb_element, size_t mb_count> size_t mb_length_of(const mb_element (&)[mb_count]) {
    return mb_count;
}

template <class mb_list> auto mb_length_of(const mb_list &mb_items) -> decltype(mb_items.size()) {
    return mb_items.size();
}

template <class mb_element> size_t mb_length_of(mb_element *const &) {
    static_assert(sizeof(mb_element) == 0, MB_DETAIL_NEEDS_SIZE);
    return 0;
}

/* In each pair of overloads below, the argument 0 prefers the first, if the type allows it. */

template <class mb_list>
auto mb_resize(mb_list &mb_items, int mb_count, int) -> decltype(mb_items.resize(0)) {
    mb_items.resize((size_t)mb_count);
}

template <class mb_list> void mb_resize(mb_list &, int, long) {
}

/* The tiles of a vector<bool> are bits. Its iterator starts with the address of their word, in both
 * libstdc++ and libc++. */
template <class mb_list>
auto mb_watch_list(size_t mb_row, mb_list &mb_items, int) -> decltype(mb_items.flip()) {
    auto mb_iterator = mb_items.begin();
    const void *mb_first;
    __builtin_memcpy(&mb_first, (const void *)&mb_iterator, sizeof mb_first);
    mb_watch_row(mb_row, mb_first, 1, 1, 0);
}

template <class mb_list> void mb_watch_list(size_t mb_row, mb_list &mb_items, long) {
    size_t mb_bits = 8 * sizeof mb_items[0];
    mb_watch_row(mb_row, &mb_items[0], mb_bits, mb_bits, MB_DETAIL_IS_SIGNED(mb_items[0]));
}

template <class mb_rows> bool mb_rows_fit(const mb_wrapped_maze *mb_view, mb_rows &mb_grid) {
    if (mb_length_of(mb_grid) < (size_t)mb_view->rows)
        return false;
    for (size_t mb_row = 0; mb_row < (size_t)mb_view->rows; mb_row++)
        if (mb_length_of(mb_grid[mb_row]) < (size_t)mb_view->cols)
            return false;
    return true;
}

template <class mb_rows, class mb_open_type, class mb_wall_type>
bool mb_fill_rows(const mb_wrapped_maze *mb_view, mb_rows &mb_grid, mb_open_type mb_open,
                  mb_wall_type mb_wall) {
    mb_resize(mb_grid, mb_view->rows, 0);
    for (size_t mb_row = 0; mb_row < mb_length_of(mb_grid); mb_row++)
        mb_resize(mb_grid[mb_row], mb_view->cols, 0);
    if (!mb_rows_fit(mb_view, mb_grid))
        return false;
    size_t mb_row_count = mb_count_to_fill(mb_view->rows, mb_length_of(mb_grid));
    for (size_t mb_row = 0; mb_row < mb_row_count; mb_row++) {
        size_t mb_col_count = mb_count_to_fill(mb_view->cols, mb_length_of(mb_grid[mb_row]));
        for (size_t mb_col = 0; mb_col < mb_col_count; mb_col++) {
            if (mb_is_wall_at(mb_view, mb_row, mb_col))
                mb_grid[mb_row][mb_col] = mb_wall;
            else
                mb_grid[mb_row][mb_col] = mb_open;
        }
    }
    return true;
}

template <class mb_rows> bool mb_watch_rows(const mb_wrapped_maze *mb_view, mb_rows &mb_grid) {
    if (!mb_rows_fit(mb_view, mb_grid))
        return false;
    for (size_t mb_row = 0; mb_row < (size_t)mb_view->rows; mb_row++)
        mb_watch_list(mb_row, mb_grid[mb_row], 0);
    return true;
}

#endif
#endif
