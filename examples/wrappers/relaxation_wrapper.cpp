// mazebench check --plugin relaxation_wrapper.cpp --answer length --shortest --goal border
#include "relaxation.cpp"

#include <mazebench/wrap.h>

MB_WRAP(relaxation) {
    Map map;
    int moves;
    MB_FILL(map, UNREACHED, WALL);
    MB_WATCH(map);
    MB_RUN(moves = shortest_way_out(map, mb.start.row, mb.start.col));
    return moves;
}
