// As written for LeetCode, with no includes and no main; see driver.cpp.
// The fewest moves from the top left corner to the bottom right, or -1. In the grid, 1 is a wall.
class Solution {
  public:
    int shortestPath(vector<vector<int>> &grid) {
        int rows = (int)grid.size(), cols = (int)grid[0].size();
        queue<tuple<int, int, int>> waiting;
        waiting.emplace(0, 0, 0);
        for (; !waiting.empty(); waiting.pop()) {
            int row, col, moves;
            tie(row, col, moves) = waiting.front();
            if (row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] == 1)
                continue;
            if (row == rows - 1 && col == cols - 1)
                return moves;
            grid[row][col] = 1;
            waiting.emplace(row - 1, col, moves + 1);
            waiting.emplace(row, col + 1, moves + 1);
            waiting.emplace(row + 1, col, moves + 1);
            waiting.emplace(row, col - 1, moves + 1);
        }
        return -1;
    }
};
