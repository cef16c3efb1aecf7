#include "bench/runs/worst/judge.h"

#include "bench/measure/measure.h"

#include <math.h>

static trial trial_of(const worst_plan *plan, const known_maze *mazes, size_t count) {
    return (trial){.pass = (pass_kind)plan->cost->passes,
                   .solver = plan->solver,
                   .limits.timeout_ns = plan->timeout_ns,
                   .mazes = mazes,
                   .maze_count = count};
}

static bool note_failure(worst_search *search, const mb_maze *maze, const measurement *found) {
    worst_failure *failure = &search->result->failure;
    *failure = (worst_failure){.found = true, .status = found->status, .why = found->why};
    return mb_maze_copy(maze, &failure->maze, search->error) == MB_OK;
}

static bool refuse_missing_cost(const worst_search *search, const measurement *found) {
    const char *cause = "this build cannot measure it";
    if (found->metrics.uses_threads > 0)
        cause = "it starts threads";
    else if (!is_finished(found->counting_status))
        cause = intern_format("its counting pass ended in %s", status_name(found->counting_status));
    return REFUSE(search->error, "%s has no %s: %s", search->plan->solver->label,
                  search->plan->cost->name, cause);
}

bool judge_alone(worst_search *search, const known_maze *maze, metrics *figures) {
    trial plan = trial_of(search->plan, maze, 1);
    measurement found;
    bool ok = measure_maze(&plan, COUNT_IF_FINISHED, &found, search->error);
    *figures = found.metrics;
    if (ok && !is_finished(found.status))
        ok = note_failure(search, &maze->maze, &found);
    else if (ok && isnan(metric_get(figures, search->plan->cost)))
        ok = refuse_missing_cost(search, &found);
    measurement_free(&found);
    return ok;
}

static bool judge_together(worst_search *search, const known_maze *mazes, size_t count,
                           double *costs, bool *all_finished) {
    trial plan = trial_of(search->plan, mazes, count);
    trial_result solved;
    if (!run_trial(&plan, &solved, search->error))
        return false;
    *all_finished = solved.count == count && is_finished(last_reading(&solved)->status);
    for (size_t i = 0; *all_finished && i < count; i++)
        costs[i] = metric_get(&solved.readings[i].metrics, search->plan->cost);
    trial_result_free(&solved);
    return true;
}

bool judge_batch(worst_search *search, const known_maze *mazes, size_t count, double *costs) {
    bool all_finished = false;
    if (!search->result->keeps_state && !judge_together(search, mazes, count, costs, &all_finished))
        return false;
    if (all_finished)
        return true;
    for (size_t i = 0; i < count && !has_failed(search); i++) {
        metrics figures;
        if (!judge_alone(search, &mazes[i], &figures))
            return false;
        costs[i] = metric_get(&figures, search->plan->cost);
    }
    search->result->keeps_state |= !has_failed(search);
    return true;
}
