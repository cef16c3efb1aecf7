// One recursive search on each kind of grid that a wrapper takes. -DGRID names the kind.
#include <array>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <mazebench/wrap.h>

using bits = std::vector<std::vector<bool>>;
using longs = std::vector<std::vector<long long>>;
using strings = std::vector<std::string>;
using arrays = std::array<std::array<unsigned short, 64>, 64>;

#ifndef GRID
#define GRID bits
#endif

// std::function puts several frames between two calls, and shared_ptr uses atomic operations.
template <class Tile> bool search(const mb_wrapped_maze &mb, Tile tile) {
    auto goal = std::make_shared<mb_point>(mb.goal);
    std::function<bool(int, int)> visit = [&](int row, int col) {
        if (row < 0 || row >= mb.rows || col < 0 || col >= mb.cols || tile(row, col))
            return false;
        tile(row, col) = true;
        return (row == goal->row && col == goal->col) || visit(row - 1, col) ||
               visit(row, col + 1) || visit(row + 1, col) || visit(row, col - 1);
    };
    return visit(mb.start.row, mb.start.col);
}

MB_WRAP(grids) {
    bool found;
#ifdef IMAGE
    const size_t channels = 3;
    const size_t pitch = channels * mb.cols + 5;
    std::vector<unsigned char> pixels(pitch * mb.rows);
    MB_FILL_FLAT(pixels, pixels.size(), pitch, channels, 0, 255);
    MB_WATCH_FLAT(pixels.data() + 1, pixels.size() - 1, pitch, channels);
    auto tile = [&](int row, int col) -> auto & {
        return pixels[row * pitch + col * channels + 1];
    };
#else
    GRID grid;
    MB_FILL(grid, false, true);
    MB_WATCH(grid);
    auto tile = [&](int row, int col) -> decltype(grid[0][0]) { return grid[row][col]; };
#endif
#ifdef MOVES_ITS_GRID
    MB_RUN(grid[0][0] = false; grid = GRID(grid); grid[0][0] = true; found = search(mb, tile));
#else
    MB_RUN(found = search(mb, tile));
#endif
    return found;
}
