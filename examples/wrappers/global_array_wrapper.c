/* mazebench check --plugin global_array_wrapper.c --goal tile --max-size 200 */
#include "global_array.c"

#include <mazebench/wrap.h>

MB_WRAP(global_array) {
    int found;
    rows = mb.rows;
    cols = mb.cols;
    goal_row = mb.goal.row;
    goal_col = mb.goal.col;
    MB_FILL(maze, 0, 1);
    MB_WATCH(maze);
    MB_RUN(found = search(mb.start.row, mb.start.col));
    return found;
}
