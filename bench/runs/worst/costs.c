/* Measuring what mazes cost a solver, one at a time or in a batch. */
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

static const char *why_cost_is_missing(const reading *found) {
    if (found->metrics.uses_threads > 0)
        return "it starts threads";
    if (!is_finished(found->counting_status))
        return intern_format("the solve that counts its steps ended as %s",
                             status_name(found->counting_status));
    return "this build cannot measure it";
}

static void check_reading(worst_search *search, const mb_maze *maze, const reading *found) {
    const worst_plan *plan = search->plan;
    if (!is_finished(found->status)) {
        search->result->failure = *found;
        search->result->failing_maze = duplicate_maze(maze);
    } else if (isnan(metric_get(&found->metrics, plan->cost))) {
        THROW("cannot measure the %s of %s: %s", plan->cost->name, plan->solver->info.label,
              why_cost_is_missing(found));
    }
}

metrics measure_cost_alone(worst_search *search, const known_maze *maze) {
    trial plan = trial_of(search->plan, maze, 1);
    reading found = measure_maze(&plan, COUNT_IF_FINISHED);
    check_reading(search, &maze->maze, &found);
    return found.metrics;
}

void measure_costs_in_batch(worst_search *search, const known_maze *mazes, size_t count,
                            double *costs) {
    for (size_t done = 0; done < count && !has_failed(search);) {
        size_t batch_size = search->result->keeps_state ? 1 : count - done;
        trial plan = trial_of(search->plan, &mazes[done], batch_size);
        bool fell_back;
        reading_list readings = measure_batch(&plan, COUNT_IF_FINISHED, &fell_back);
        FOR_EACH (found, &readings) {
            check_reading(search, &mazes[done].maze, found);
            costs[done++] = metric_get(&found->metrics, search->plan->cost);
        }
        if (fell_back && !has_failed(search))
            search->result->keeps_state = true;
        readings_free(&readings);
    }
}
