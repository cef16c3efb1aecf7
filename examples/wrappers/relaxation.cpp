// The shortest way out of a maze, by recursive relaxation. In the map, 0 is wall and 1 is open, and
// each tile that is reached gets 2 plus its distance from the start. Any border tile but the start
// is an exit. This file knows nothing of mazebench; see relaxation_wrapper.cpp.
#include <iostream>
#include <vector>

using Map = std::vector<std::vector<int>>;

const int WALL = 0, UNREACHED = 1, AT_START = 2;

void relax(Map &map, int row, int col, int value, int &best) {
    int rows = static_cast<int>(map.size());
    int cols = static_cast<int>(map[0].size());
    if (row < 0 || row >= rows || col < 0 || col >= cols || map[row][col] == WALL)
        return;
    if (map[row][col] != UNREACHED && map[row][col] <= value)
        return;
    map[row][col] = value;
    bool is_on_border = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
    if (is_on_border && value != AT_START) {
        if (best < 0 || value - AT_START < best)
            best = value - AT_START;
        return;
    }
    relax(map, row - 1, col, value + 1, best);
    relax(map, row, col + 1, value + 1, best);
    relax(map, row + 1, col, value + 1, best);
    relax(map, row, col - 1, value + 1, best);
}

// Returns the number of moves to the nearest exit, or -1 if there is none.
int shortest_way_out(Map &map, int row, int col) {
    int best = -1;
    relax(map, row, col, AT_START, best);
    return best;
}

int main() {
    Map map = {{0, 0, 0, 0}, {0, 1, 1, 1}, {0, 0, 0, 0}};
    std::cout << shortest_way_out(map, 1, 1) << '\n';
}
