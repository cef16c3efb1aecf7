/* What a sweep measures when its user names no solver or no family. Each is a list of words. */
#ifndef BENCH_RESULTS_USUAL_H
#define BENCH_RESULTS_USUAL_H

#define USUAL_SOLVERS                                                                              \
    "stack recursive relax relax-stack bfs bfs-fast stack-textbook recursive-textbook"
#define USUAL_FAMILIES "backtracker backtracker:loops=0.1 kruskal serpentine open"

#endif
