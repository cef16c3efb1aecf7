/* This file decides which measurements of a search the options of `solve` need. */
#include "bench/runs/solve/solve.h"

#include <math.h>

static bool needs_tiles(const solve_request *request) {
    return request->print == PRINT_MARKS || request->print == PRINT_DISTANCES ||
           (request->output != OUTPUT_NONE && request->output != OUTPUT_HTML);
}

static void record_as_asked(const solve_request *request, search *done) {
    bool is_replayed = request->output == OUTPUT_HTML;
    if ((!is_replayed && request->print != PRINT_TRACE) || !can_record(done->result.status))
        return;
    record_search(done, is_replayed ? MAX_REPLAY_STEPS : MAX_TRACE_STEPS);
    if (done->events.count == 0 && is_finished(done->result.status))
        THROW("%s reports no step in the maze; %s", done->plan.solver->info.label,
              done->plan.solver->watched_library
                  ? "MB_WATCH must name the array in which it marks tiles"
                  : "its solve_traced must call mb_trace_enter");
    if (!is_replayed)
        return;
    if (isnan(done->cost.frame_bytes))
        measure_frames(done);
    bool recurses = !isnan(done->cost.frame_bytes) || done->events.watched.recurses;
    bool has_explicit_stack = !recurses && done->events.order == ORDER_ROUTE;
    if (has_explicit_stack)
        measure_entries(done);
}

search search_as_asked(const solve_request *request, const bench_solver *solver,
                       known_maze *known) {
    trial plan = {
        .solver = solver, .order = request->order, .limits = request->limits, .show_output = true};
    if (is_program(&solver->info) && !request->chose_stack)
        plan.limits.stack_bytes = 0;
    search_options options = {.counters = !request->answer_only, .tiles = needs_tiles(request)};
    search done = run_search(&plan, known, options);
    done.rules = request->rules;
    done.rule_words = request->rule_words;
    if (done.result.status == STATUS_STACK_OVERFLOW) {
        measure_frames(&done);
        measure_stack_need(&done);
        find_overflow_depth(&done);
    }
    record_as_asked(request, &done);
    return done;
}
