// A maze of M rows and N columns, which copies its grid and leaves by any open tile of the last
// row. It searches on an explicit stack. This file knows nothing of mazebench; see
// class_template_wrapper.cpp.
#include <cstdio>
#include <vector>

struct Position {
    int row, col;
};

template <int M, int N> class Maze {
  public:
    explicit Maze(const char (&grid)[M][N]) {
        for (int row = 0; row < M; row++)
            for (int col = 0; col < N; col++)
                tiles[row][col] = grid[row][col];
    }

    // Returns the route from the start to the last row, which is empty if there is none.
    std::vector<Position> escape(Position start) {
        std::vector<Position> route;
        enter(route, start);
        while (!route.empty() && route.back().row != M - 1) {
            if (advance(route))
                continue;
            tiles[route.back().row][route.back().col] = 'x';
            route.pop_back();
        }
        return route;
    }

    char tiles[M][N]; // ' ' is open, '#' is wall, '*' is the route and 'x' is a dead end

  private:
    void enter(std::vector<Position> &route, Position next) {
        tiles[next.row][next.col] = '*';
        route.push_back(next);
    }

    bool advance(std::vector<Position> &route) {
        static const Position moves[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
        for (Position move : moves) {
            Position next = {route.back().row + move.row, route.back().col + move.col};
            bool is_inside = next.row >= 0 && next.row < M && next.col >= 0 && next.col < N;
            if (is_inside && tiles[next.row][next.col] == ' ') {
                enter(route, next);
                return true;
            }
        }
        return false;
    }
};

int main() {
    const char grid[3][3] = {{'#', ' ', '#'}, {'#', ' ', ' '}, {'#', '#', ' '}};
    for (Position tile : Maze<3, 3>(grid).escape({0, 1}))
        std::printf("%d,%d\n", tile.row, tile.col);
}
