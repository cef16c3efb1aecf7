/* This file says where a sweep's figures cannot be trusted. A doubt is a warning if it affects the
 * answer, and otherwise a caveat. */
#include "bench/report/sweep/parts.h"

static strings *list_for(report_content *out, bool affects_answer) {
    return affects_answer ? &out->warnings : &out->caveats;
}

static size_t count_results(const sweep_index *sweep, bool (*passes)(const solver_result *)) {
    size_t count = 0;
    FOR_EACH (result, &sweep->results)
        count += passes(result);
    return count;
}

static bool answer_has(const sweep_index *sweep, bool (*passes)(const solver_result *)) {
    FOR_EACH (result, &sweep->results)
        if (passes(result) && is_in_answer(sweep, result))
            return true;
    return false;
}

static void warn_of_solver(const sweep_index *sweep, const solver_info *solver,
                           report_content *out) {
    static const struct {
        const char *metric, *words;
    } behaviours[] = {
        {"writes_maze",
         "writes to the maze. Each solve got a clean one, outside the clock, so it saves "
         "the copy that the built-in solvers pay for, in time and in memory."},
        {"remembers",
         "is far quicker on a maze that it has seen, so it seems to remember its answers. "
         "From there on its repeated solves have no time, but its first solves are true."},
        {"uses_threads",
         "starts threads. They were timed on one processor, and cpu_ns and the heap cover "
         "them all. stack_bytes and touched_bytes are empty, because a thread's own stack is not "
         "measured."}};
    const solver_result *failure = smallest_failure(sweep, solver);
    if (failure && is_fault(failure->summary->status))
        SAY(&out->warnings, "%s %s.", solver->label, failure_of(failure));
    if (solver->unchecked)
        SAY(&out->warnings, "%s: %s.", solver->label, solver->unchecked);
    for (size_t i = 0; i < COUNT_OF(behaviours); i++)
        if (result_with_most(sweep, solver, behaviours[i].metric))
            SAY(list_for(out, is_featured(sweep, solver->label)), "%s %s", solver->label,
                behaviours[i].words);
    if (solver->why_uncounted)
        SAY(&out->warnings, "%s lacks Callgrind's counts, because %s.", solver->label,
            solver->why_uncounted);
}

static bool has_two_kinds_of_time(const sweep_index *sweep) {
    FOR_EACH (solver, &sweep->solvers)
        if (is_program(*solver) != is_program(sweep->baseline))
            return true;
    return false;
}

void warn_of_doubts(const sweep_index *sweep, report_content *out) {
    if (has_two_kinds_of_time(sweep))
        strings_add(&out->warnings,
                    "These times are of two kinds. A program's time and memory are those of its "
                    "whole process, and any other solver's are those of its search. A ratio "
                    "between the two does not compare searches.");
    FOR_EACH (solver, &sweep->solvers)
        warn_of_solver(sweep, *solver, out);
    size_t timed = count_results(sweep, has_finished);
    if (count_results(sweep, is_disturbed) > 0)
        SAY(list_for(out, answer_has(sweep, is_disturbed)),
            "The machine was busy: %zu of %zu times are too long, as other work took the "
            "processor. Close other programs and run it again.",
            count_results(sweep, is_disturbed), timed);
    if (count_results(sweep, is_learnable_file) > 0)
        strings_add(list_for(out, answer_has(sweep, is_learnable_file)),
                    "The processor's branch predictor can learn a small maze by heart, so repeated "
                    "solves of a small file may "
                    "be too fast. First solves are not affected.");
    /* Noise is only a caveat, because the intervals allow for it, and the answer marks each ratio
     * that is in doubt. */
    if (count_results(sweep, is_noisy) > 0)
        SAY(&out->caveats,
            "%zu of %zu times are noisy: their samples typically differ from the median by over "
            "10%%. Close other programs, or raise --budget.",
            count_results(sweep, is_noisy), timed);
}
