#include "bench/runs/worst/worst.h"

#include "bench/measure/measure.h"

#include <math.h>

static trial trial_of(const worst_plan *plan, const known_maze *mazes, size_t count) {
    return (trial){.pass = (pass_kind)plan->cost->passes,
                   .solver = plan->solver,
                   .limits.timeout_ns = plan->timeout_ns,
                   .mazes = mazes,
                   .maze_count = count};
}

static bool refuse_missing_cost(const worst_search *search, const reading *found) {
    const char *cause = "this build cannot measure it";
    if (found->metrics.uses_threads > 0)
        cause = "it starts threads";
    else if (!is_finished(found->counting_status))
        cause = intern_format("its counting pass ended in %s", status_name(found->counting_status));
    return REFUSE(search->error, "%s has no %s: %s", search->plan->solver->label,
                  search->plan->cost->name, cause);
}

static bool take_figures(worst_search *search, const mb_maze *maze, const reading *found) {
    if (is_finished(found->status))
        return !isnan(metric_get(&found->metrics, search->plan->cost)) ||
               refuse_missing_cost(search, found);
    search->result->failure = *found;
    return mb_maze_copy(maze, &search->result->culprit, search->error) == MB_OK;
}

bool judge_alone(worst_search *search, const known_maze *maze, metrics *figures) {
    trial plan = trial_of(search->plan, maze, 1);
    reading found;
    bool ok = measure_maze(&plan, COUNT_IF_FINISHED, &found, search->error);
    *figures = found.metrics;
    return ok && take_figures(search, &maze->maze, &found);
}

bool judge_batch(worst_search *search, const known_maze *mazes, size_t count, double *costs) {
    bool ok = true;
    for (size_t done = 0; ok && done < count && !has_failed(search);) {
        trial plan =
            trial_of(search->plan, &mazes[done], search->result->keeps_state ? 1 : count - done);
        reading_list readings;
        bool fell_back;
        ok = measure_batch(&plan, COUNT_IF_FINISHED, &readings, &fell_back, search->error);
        FOR_EACH (found, &readings) {
            ok = ok && take_figures(search, &mazes[done].maze, found);
            costs[done++] = metric_get(&found->metrics, search->plan->cost);
        }
        search->result->keeps_state |= fell_back && !has_failed(search);
        readings_free(&readings);
    }
    return ok;
}
