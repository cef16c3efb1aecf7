/* Every way in which division.c can divide a small room: each cut, with each door, with each layout
 * of the one half and each of the other. Halves are smaller, so they are listed already. */
#include "gen/division.h"

static void add_pairs(catalogue *small, const room *halves, mb_tile door, layout_range *list) {
    layout_range one = small->of[halves[0].rows][halves[0].cols];
    layout_range other = small->of[halves[1].rows][halves[1].cols];
    uint32_t taken = halves[0].rows * halves[0].cols;
    for (uint32_t i = one.first; i < one.first + one.count; i++)
        for (uint32_t k = other.first; k < other.first + other.count; k++) {
            layout *both = &small->layouts[list->first + list->count++];
            *both = small->layouts[i];
            both->doors[taken - 1] = door;
            for (uint32_t slot = taken; slot < SMALL_ROOM - 1; slot++)
                both->doors[slot] = halves[1].corner + small->layouts[k].doors[slot - taken];
        }
}

static void add_cuts(canvas maze, catalogue *small, room whole, bool level, layout_range *list) {
    uint32_t length = level ? whole.rows : whole.cols, width = level ? whole.cols : whole.rows;
    uint32_t places = width == 1 ? 1 : length - 1; /* all cuts of a corridor come out the same */
    for (uint32_t first = 1; first <= places; first++)
        for (uint32_t door = 0; door < width; door++) {
            room halves[2];
            add_pairs(small, halves, cut(maze, whole, level, first, door, halves), list);
        }
}

void list_small_rooms(canvas maze, catalogue *small) {
    small->layouts[0] = (layout){{0}};
    layout_range list = small->of[1][1] = (layout_range){0, 1};
    for (uint32_t rows = 1; rows <= SMALL_ROOM; rows++)
        for (uint32_t cols = rows == 1 ? 2 : 1; rows * cols <= SMALL_ROOM; cols++) {
            list = (layout_range){list.first + list.count, 0};
            if (rows >= cols)
                add_cuts(maze, small, (room){0, rows, cols}, true, &list);
            if (cols >= rows)
                add_cuts(maze, small, (room){0, rows, cols}, false, &list);
            small->of[rows][cols] = list;
        }
}
