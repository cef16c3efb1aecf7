/* The macros that differ between the variants of a solver.
 *
 * The build compiles each solver once per variant, and names the variant in VARIANT. Only the
 * traced variant counts steps, so the hooks compile to nothing in the code that is timed. */
#ifndef SRC_SOLVERS_HOOKS_H
#define SRC_SOLVERS_HOOKS_H

#include <mazebench/solver.h>

#define PASTE_NAME(id, variant) solve_##id##_##variant
#define EXPAND_NAME(id, variant) PASTE_NAME(id, variant)

/* Opens a solver's entry point, whose parameters are `problem` and `path`. */
#define SOLVER(id)                                                                                 \
    mb_solve_fn EXPAND_NAME(id, VARIANT);                                                          \
    mb_outcome EXPAND_NAME(id, VARIANT)(const mb_problem *problem, mb_path *path)

/* With -fno-optimize-sibling-calls, this keeps one real call per level of recursion. */
#define REAL_CALL __attribute__((noinline))

/* Reports the push of each tile from `first` up to `end`. If nobody observes single steps, they are
 * counted all at once, so a solver that avoids branches also avoids them while it is counted. */
static inline void trace_enter_all(const mb_problem *problem, mb_tile from, const mb_tile *first,
                                   const mb_tile *end) {
    mb_trace *trace = problem->trace;
    if (!trace || trace->on_enter) {
        for (const mb_tile *tile = first; tile < end; tile++)
            mb_trace_enter(problem, from, *tile);
        return;
    }
    trace->steps += end - first;
    trace->depth += end - first;
    if (trace->depth > trace->max_depth)
        trace->max_depth = trace->depth;
}

#ifdef TRACED
#define ON_ENTER(problem, from, tile) mb_trace_enter(problem, from, tile)
#define ON_ENTER_ALL(problem, from, first, end) trace_enter_all(problem, from, first, end)
#define ON_LEAVE(problem) mb_trace_leave(problem)
#define ON_LEAVE_IF(problem, condition) ((condition) ? mb_trace_leave(problem) : (void)0)
#else
#define ON_ENTER(problem, from, tile) ((void)0)
#define ON_ENTER_ALL(problem, from, first, end) ((void)(first))
#define ON_LEAVE(problem) ((void)0)
#define ON_LEAVE_IF(problem, condition) ((void)0)
#endif

#endif
