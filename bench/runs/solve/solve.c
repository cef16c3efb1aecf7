#include "bench/runs/solve/solve.h"

#include <math.h>

bool prepare_solve(const solve_request *request, known_maze *known, mb_error *error) {
    return request->answer_only || find_shortest(known, error);
}

static bool needs_tiles(const solve_request *request) {
    return request->print == PRINT_MARKS || request->print == PRINT_DISTANCES ||
           (request->output != OUTPUT_NONE && request->output != OUTPUT_HTML);
}

static bool record_as_asked(const solve_request *request, search *done, mb_error *error) {
    bool is_replayed = request->output == OUTPUT_HTML;
    if ((!is_replayed && request->print != PRINT_TRACE) || !can_record(done->result.status))
        return true;
    if (!record_search(done, is_replayed ? MAX_REPLAY_STEPS : MAX_TRACE_STEPS, error))
        return false;
    if (done->events.count == 0 && is_finished(done->result.status))
        return REFUSE(error,
                      "%s reports no step in the maze; its solve_traced must call mb_trace_enter",
                      done->plan.solver->label);
    if (!is_replayed)
        return true;
    if (isnan(done->cost.frame_bytes) && !measure_frames(done, error))
        return false;
    bool has_explicit_stack = isnan(done->cost.frame_bytes) && done->events.order == ORDER_ROUTE;
    return !has_explicit_stack || measure_entries(done, error);
}

bool solve_next(const solve_request *request, const known_maze *known, search_list *searches,
                mb_error *error) {
    trial plan = {.solver = &request->solvers.items[searches->count],
                  .order = request->order,
                  .limits = request->limits,
                  .mazes = known,
                  .maze_count = 1,
                  .show_output = true};
    if (!plan.solver->shows_stack && !request->chose_stack)
        plan.limits.stack_bytes = 0;
    search_wishes wishes = {.counters = !request->answer_only, .tiles = needs_tiles(request)};
    search *done = &searches->items[searches->count++];
    if (!run_search(&plan, wishes, done, error))
        return false;
    if (done->result.status == STATUS_STACK_OVERFLOW) {
        if (!measure_frames(done, error))
            return false;
        measure_need(done);
    }
    return record_as_asked(request, done, error);
}

void search_list_free(search_list *searches) {
    while (searches->count > 0)
        search_free(&searches->items[--searches->count]);
}
