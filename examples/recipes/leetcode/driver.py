"""Usage: python3 driver.py solution.py, with a matrix of 0 and 1 on standard input.

Supplies the imports that a LeetCode solution takes for granted, runs its file, and calls its
method. Put your own method's name in the last line.
"""
import collections, heapq, math, sys; from typing import *; from collections import *
exec(open(sys.argv[1]).read())
print(Solution().shortestPath([list(map(int, line.split())) for line in sys.stdin]))
