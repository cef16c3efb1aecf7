// mazebench gen backtracker --size 41 | mazebench solve - --plugin class_template_wrapper.cpp
//
// The size is part of the type, so this wrapper takes mazes of exactly SIDE rows. Narrower ones
// get a wall on their right. --cflags -DSIDE=101 chooses another size.
#include "class_template.cpp"

#include <mazebench/wrap.h>

#ifndef SIDE
#define SIDE 41
#endif

MB_WRAP(class_template) {
    if (mb.rows != SIDE)
        return MB_DECLINE;
    char grid[SIDE][SIDE] = {};
    MB_FILL(grid, ' ', '#');
    Maze<SIDE, SIDE> maze(grid);
    MB_WATCH(maze.tiles); // the copy, since that is where the search marks tiles
    std::vector<Position> route;
    MB_RUN(route = maze.escape({mb.start.row, mb.start.col}));
    return MB_PATH(route, route.size());
}
