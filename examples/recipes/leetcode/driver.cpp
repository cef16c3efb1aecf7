// Makes a plug-in of solution.cpp. The first two lines are what a LeetCode solution takes for
// granted. Put your own method's name in MB_RUN.
#include <bits/stdc++.h>
using namespace std;

#include "solution.cpp"

#include <mazebench/wrap.h>

MB_WRAP(leetcode) {
    vector<vector<int>> grid;
    MB_FILL(grid, 0, 1);
    MB_RUN(return Solution().shortestPath(grid));
}
