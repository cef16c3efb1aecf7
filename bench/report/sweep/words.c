/* This file puts a sweep's mazes, solvers and figures into words. */
#include "bench/report/sweep/parts.h"

bool has_three_methods(const sweep_index *sweep) {
    return is_featured(sweep, "stack") && is_featured(sweep, "recursive") &&
           is_featured(sweep, "relax");
}

const char *sweep_title(const sweep_index *sweep) {
    if (has_three_methods(sweep))
        return "Stack, recursion or relaxation?";
    strings labels = {0};
    FOR_EACH (solver, &sweep->featured)
        strings_add(&labels, (*solver)->label);
    bool are_several = labels.count > 1;
    return intern_format(are_several ? "%s compared" : "What does %s cost?", in_words(&labels));
}

static const struct {
    const char *heading, *in_sentence, *meaning;
} kind_names[MAZE_OTHER + 1] = {
    [MAZE_PERFECT] = {"Perfect maze", "the perfect maze", "just one route"},
    [MAZE_CYCLIC] = {"Maze with cycles", "the maze with cycles", "routes can loop"},
    [MAZE_CORRIDOR] = {"Corridor", "the corridor", "without forks"}};

const char *maze_in_words(const family_results *maze) {
    return maze->stands_for_kind ? kind_names[maze->kind].heading : maze->name;
}

const char *maze_meaning(const family_results *maze) {
    return kind_names[maze->kind].meaning;
}

const char *maze_in_sentence(const family_results *maze) {
    return maze->stands_for_kind ? kind_names[maze->kind].in_sentence : maze->name;
}

const char *place_of(const workload_results *size) {
    if (size->maze->kind == MAZE_FILE)
        return size->maze->name;
    return intern_format("%s at %s", maze_in_sentence(size->maze),
                         size_in_words(size->rows, size->cols));
}

const char *cases_in_words(const sweep_index *sweep, const strings *names) {
    static const char *const for_all[MAX_CASES + 1] = {[2] = "both mazes", [3] = "all three mazes"};
    bool are_all = names->count > 1 && names->count == sweep->cases.count;
    return are_all ? for_all[names->count] : in_words(names);
}

static size_t count_processes(const sweep_index *sweep) {
    size_t count = 0;
    FOR_EACH (solver, &sweep->solvers)
        count += is_program(*solver);
    return count;
}

bool has_only_processes(const sweep_index *sweep) {
    return count_processes(sweep) == sweep->solvers.count;
}

const char *time_name(const sweep_index *sweep) {
    if (has_only_processes(sweep))
        return "Time of the whole process";
    return count_processes(sweep) > 0 ? "Time" : "Time of a repeated solve";
}

const char *solver_name(const sweep_index *sweep, const solver_info *solver) {
    if (!is_program(solver) || has_only_processes(sweep))
        return solver->label;
    return intern_format("%s (process)", solver->label);
}

const char *solver_summary(const solver_info *solver) {
    const mb_solver *built_in = is_built_in(solver) ? mb_solver_find(solver->name) : NULL;
    return built_in ? built_in->summary : NULL;
}

const char *failure_of(const solver_result *result) {
    static const char *const verbs[STATUS_COUNT] = {[STATUS_WRONG] = "gave a wrong answer",
                                                    [STATUS_CRASHED] = "crashed",
                                                    [STATUS_STACK_OVERFLOW] =
                                                        "overflowed its stack",
                                                    [STATUS_OUT_OF_MEMORY] = "ran out of memory",
                                                    [STATUS_TIMEOUT] = "timed out",
                                                    [STATUS_STEP_LIMIT] = "reached the step limit"};
    const char *verb = verbs[result->summary->status];
    return intern_format("%s on %s", verb ? verb : "failed", place_of(result->size));
}

const char *overflow_place(const solver_result *result) {
    if (result->runs.count == 1)
        return place_of(result->size);
    return intern_format("%s (%zu of %zu mazes)", place_of(result->size), result->past_usual_stack,
                         result->runs.count);
}

const char *show_span(double least, double greatest) {
    if (same_text(show_rounded(least), show_rounded(greatest)))
        return show_rounded(least);
    return intern_format("%s to %s", show_rounded(least), show_rounded(greatest));
}

bool has_fair_ratio(const solver_result *result, judged_ratio ratio) {
    return ratio.verdict != RATIO_MISSING && !differs_by_setup(result, result->size->baseline);
}

const char *show_ratio(const solver_result *result, judged_ratio ratio) {
    if (!has_fair_ratio(result, ratio))
        return "-";
    if (result == result->size->baseline)
        return "1x";
    return intern_format("%s%sx", is_clear(ratio) ? "" : "~", show_rounded(ratio.value));
}

const char *show_judged(judged_ratio ratio) {
    bool has_width = ratio.low < ratio.high;
    return show_interval(show_figure, ratio.value, has_width ? ratio.low : NAN, ratio.high);
}

const char *show_own_time(const solver_result *result) {
    return intern_format("%s%s", is_mostly_setup(result) ? "*" : "",
                         show_time(typical(result)->time_ns));
}

/* Touched memory is counted in pages, so 0 does not mean none. */
const char *show_memory(double bytes) {
    return bytes == 0 ? "<1 page" : show_bytes(bytes);
}

double rounded_up(double value, int digits) {
    double unit = pow(10, floor(log10(value)) + 1 - digits);
    return ceil(value / unit - 1e-9) * unit;
}
