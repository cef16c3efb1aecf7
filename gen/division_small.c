/* The catalogue of every way in which division.c can divide a small chamber: each cut, with each
 * door, with each layout of the first half and each of the second. Halves are smaller than the
 * whole, so their layouts are listed already.
 *
 * Every chamber here has its corner at tile 0, which makes its tiles offsets from the corner. */
#include "gen/division.h"

static layout combine(const layout *first, uint32_t first_doors, mb_tile door_between,
                      const layout *second, chamber second_area) {
    layout both = *first;
    uint32_t count = first_doors;
    both.doors[count++] = door_between;
    for (uint32_t i = 0; i + 1 < cells_in(second_area); i++)
        both.doors[count++] = second_area.corner + second->doors[i];
    return both;
}

static void add_layouts_with_cut(catalogue *small, canvas maze, chamber whole, cut wall) {
    chamber first = first_half(whole, wall);
    chamber second = second_half(maze, whole, wall);
    layout_range firsts = small->of_size[first.rows][first.cols];
    layout_range seconds = small->of_size[second.rows][second.cols];
    mb_tile door = door_tile(maze, whole, wall);
    for (uint32_t i = firsts.first; i < firsts.first + firsts.count; i++)
        for (uint32_t k = seconds.first; k < seconds.first + seconds.count; k++)
            small->layouts[small->layout_count++] =
                combine(&small->layouts[i], cells_in(first) - 1, door, &small->layouts[k], second);
}

static void add_layouts(catalogue *small, canvas maze, chamber whole, bool horizontal) {
    uint32_t length = horizontal ? whole.rows : whole.cols;
    uint32_t width = horizontal ? whole.cols : whole.rows;
    uint32_t positions = width == 1 ? 1 : length - 1; /* all cuts of a corridor give one layout */
    for (uint32_t position = 1; position <= positions; position++)
        for (uint32_t door = 0; door < width; door++) {
            cut wall = {.horizontal = horizontal, .position = position, .door = door};
            add_layouts_with_cut(small, maze, whole, wall);
        }
}

static void add_size(catalogue *small, canvas maze, chamber whole) {
    uint32_t first = small->layout_count;
    if (cells_in(whole) == 1) {
        small->layouts[small->layout_count++] = (layout){.doors = {0}};
    } else {
        if (whole.rows >= whole.cols)
            add_layouts(small, maze, whole, true);
        if (whole.cols >= whole.rows)
            add_layouts(small, maze, whole, false);
    }
    small->of_size[whole.rows][whole.cols] =
        (layout_range){.first = first, .count = small->layout_count - first};
}

void fill_catalogue(catalogue *small, canvas maze) {
    small->layout_count = 0;
    for (uint32_t rows = 1; rows <= MAX_SMALL_CELLS; rows++)
        for (uint32_t cols = 1; rows * cols <= MAX_SMALL_CELLS; cols++)
            add_size(small, maze, (chamber){.corner = 0, .rows = rows, .cols = cols});
}
