/* The last stage of a sweep turns samples into the rows of runs.csv and summary.csv. */
#include "bench/runs/sweep/samples.h"

#include <math.h>
#include <stdlib.h>

#define FIGURE(field) offsetof(sample, field)

/* Returns an array with a value for each round and maze: the median of those samples, or NaN if
 * there are none. `figure` is an offset in `sample`. The caller frees the array. */
static double *tabulate(const workload_samples *samples, const sample_list *list, size_t rounds,
                        size_t figure) {
    size_t slot_count = rounds * samples->pool_size;
    numbers *slots = alloc_zeroed(slot_count, sizeof *slots);
    for (size_t i = 0; i < list->taken.count; i++) {
        const sample *taken = &list->taken.items[i];
        if (taken->round < rounds)
            APPEND(&slots[taken->round * samples->pool_size + taken->maze],
                   *(const double *)((const char *)taken + figure));
    }
    double *values = alloc_zeroed(slot_count, sizeof *values);
    for (size_t slot = 0; slot < slot_count; slot++)
        values[slot] = take_median(&slots[slot]);
    free(slots);
    return values;
}

/* Sets one metric of each row to its maze's median over the rounds. */
static void set_medians(const workload_samples *samples, solver_samples *solver,
                        const sample_list *list, size_t figure, const char *name) {
    double *values = tabulate(samples, list, list->rounds, figure);
    for (size_t i = 0; i < solver->row_count; i++) {
        bool has_time = is_finished(solver->rows[i].status) && list->rounds > 0;
        double value = has_time ? median(values + i, list->rounds, samples->pool_size) : NAN;
        metric_set(&solver->rows[i].metrics, metric_find(name), value);
    }
    free(values);
}

static void set_ranges(const workload_samples *samples, solver_samples *solver) {
    double *times = tabulate(samples, &solver->warm, solver->warm.rounds, FIGURE(time_ns));
    for (size_t i = 0; i < solver->row_count; i++) {
        metrics *figures = &solver->rows[i].metrics;
        for (size_t round = 0; round < solver->warm.rounds && is_finished(solver->rows[i].status);
             round++) {
            figures->time_min_ns =
                fmin(figures->time_min_ns, times[round * samples->pool_size + i]);
            figures->time_max_ns =
                fmax(figures->time_max_ns, times[round * samples->pool_size + i]);
        }
    }
    free(times);
}

static void count_repeats(solver_samples *solver) {
    for (size_t i = 0; i < solver->warm.taken.count; i++) {
        sweep_row *row = &solver->rows[solver->warm.taken.items[i].maze];
        if (is_finished(row->status))
            row->metrics.repeats = fmax(row->metrics.repeats, 0) + 1;
    }
    /* A maze has no warm time if every batch that held it failed on another maze. */
    for (size_t i = 0; i < solver->row_count; i++)
        if (is_finished(solver->rows[i].status) && isnan(solver->rows[i].metrics.repeats))
            solver->rows[i].status = STATUS_SKIPPED;
}

/* Fills in the times of each row. A solver that caches its answers gets no warm time, because only
 * its cold solves search. */
static void finish_rows(const workload_samples *samples, solver_samples *solver) {
    count_repeats(solver);
    if (solver->remembers) {
        solver->warm.taken.count = 0;
        solver->warm.rounds = 0;
        solver->setup_ns = NAN;
        for (size_t i = 0; i < solver->row_count; i++)
            solver->rows[i].metrics.repeats = 0;
    }
    set_medians(samples, solver, &solver->warm, FIGURE(time_ns), "time_ns");
    set_medians(samples, solver, &solver->warm, FIGURE(cpu_ns), "cpu_ns");
    set_medians(samples, solver, &solver->warm, FIGURE(calibration_ns), "calibration_ns");
    set_medians(samples, solver, &solver->cold, FIGURE(time_ns), "cold_ns");
    set_ranges(samples, solver);
}

static run_status worst_status(const solver_samples *solver) {
    run_status worst = STATUS_NO_PATH;
    for (size_t i = 0; i < solver->row_count; i++)
        if (solver->rows[i].status < worst)
            worst = solver->rows[i].status;
    return worst;
}

/* Returns the median over the mazes of a metric, divided by `divisor` unless that is NULL. Returns
 * NaN if a maze that failed lacks the metric, because a median of the other mazes would flatter the
 * solver. */
static double median_over_mazes(const solver_samples *solver, const metric *which,
                                const metric *divisor) {
    numbers values = {0};
    bool is_complete = true;
    for (size_t i = 0; i < solver->row_count; i++) {
        const sweep_row *row = &solver->rows[i];
        double value = metric_get(&row->metrics, which);
        if (divisor)
            value /= metric_get(&row->metrics, divisor);
        APPEND(&values, value);
        is_complete &= is_finished(row->status) || !isnan(value);
    }
    double result = take_median(&values);
    return is_complete ? result : NAN;
}

static double greatest_over_mazes(const solver_samples *solver, const metric *which) {
    double greatest = NAN;
    for (size_t i = 0; i < solver->row_count; i++)
        greatest = fmax(greatest, metric_get(&solver->rows[i].metrics, which));
    return greatest;
}

sample_grid warm_times(const workload_samples *samples, const solver_samples *solver) {
    return (sample_grid){.values =
                             tabulate(samples, &solver->warm, solver->warm.rounds, FIGURE(time_ns)),
                         .rounds = solver->warm.rounds,
                         .mazes = samples->pool_size,
                         .batches = samples->batch_count};
}

/* Estimates a ratio of times from the pairs of samples that share a maze and a round. */
static estimate paired_ratio(const workload_samples *samples, const sample_list *list,
                             const sample_list *baseline, size_t batches) {
    double *ratios = tabulate(samples, list, list->rounds, FIGURE(time_ns));
    double *divisors = tabulate(samples, baseline, list->rounds, FIGURE(time_ns));
    for (size_t slot = 0; slot < list->rounds * samples->pool_size; slot++)
        ratios[slot] /= divisors[slot];
    sample_grid grid = {
        .values = ratios, .rounds = list->rounds, .mazes = samples->pool_size, .batches = batches};
    estimate ratio = balanced_ratio(grid, LAYOUT_COUNT);
    free(ratios);
    free(divisors);
    return ratio;
}

estimate ratio_of(const workload_samples *samples, const solver_samples *solver,
                  const solver_samples *baseline) {
    return paired_ratio(samples, &solver->warm, &baseline->warm, samples->batch_count);
}

/* Returns the median relative distance of a round's time from the median time of its maze. */
static double noise_of(const workload_samples *samples, const solver_samples *solver) {
    if (solver->warm.rounds < 2)
        return NAN;
    double *times = tabulate(samples, &solver->warm, solver->warm.rounds, FIGURE(time_ns));
    numbers distances = {0};
    for (size_t round = 0; round < solver->warm.rounds; round++)
        for (size_t i = 0; i < solver->row_count; i++) {
            double relative =
                times[round * samples->pool_size + i] / solver->rows[i].metrics.time_ns;
            APPEND(&distances, fabs(relative - 1));
        }
    free(times);
    return take_median(&distances);
}

static double disturbed_share(const sample_list *list) {
    double disturbed = 0;
    for (size_t i = 0; i < list->taken.count; i++)
        disturbed += list->taken.items[i].disturbed;
    return disturbed / (double)list->taken.count;
}

static double layouts_used(const sample_list *list) {
    bool used[LAYOUT_COUNT] = {0};
    double count = 0;
    for (size_t i = 0; i < list->taken.count; i++) {
        count += !used[list->taken.items[i].layout];
        used[list->taken.items[i].layout] = true;
    }
    return count;
}

static void add_times(const workload_samples *samples, const solver_samples *solver, metrics *out) {
    sample_grid times = warm_times(samples, solver);
    set_estimate(out, "time_ns", two_way_estimate(times));
    free((void *)times.values);
    out->setup_ns = solver->setup_ns;
    out->rounds = (double)solver->warm.rounds;
    out->noise = noise_of(samples, solver);
    out->layouts = layouts_used(solver->warm.taken.count > 0 ? &solver->warm : &solver->cold);
    out->disturbed = fmax(disturbed_share(&solver->warm), disturbed_share(&solver->cold));
}

/* Sets the metrics "ratio" and "cold_ratio", with `prefix` before each name. Returns false if the
 * other solver is missing or did not finish. Each cold solve has a process of its own, and so
 * counts as a batch. */
static bool add_ratios(const workload_samples *samples, const solver_samples *solver,
                       const solver_samples *other, const char *prefix, metrics *out) {
    if (!other || !is_finished(worst_status(other)))
        return false;
    double placement_error = solver == other ? 0 : PLACEMENT_ERROR;
    estimate warm = ratio_of(samples, solver, other);
    estimate cold = paired_ratio(samples, &solver->cold, &other->cold, samples->pool_size);
    set_estimate(out, intern_format("%sratio", prefix), with_added_error(warm, placement_error));
    set_estimate(out, intern_format("%scold_ratio", prefix),
                 with_added_error(cold, placement_error));
    return true;
}

static void add_spread(const solver_samples *solver, const solver_samples *baseline, metrics *out) {
    time_spread spread = no_spread();
    for (size_t maze = 0; maze < solver->row_count && maze < baseline->row_count; maze++)
        add_to_spread(&spread, &solver->rows[maze], &baseline->rows[maze]);
    out->total_ratio = spread.total;
    out->ratio_min = spread.least;
    out->ratio_max = spread.most;
}

static void summarise_solver(const workload_samples *samples, const solver_samples *solver,
                             sweep_row *row) {
    row->maze = samples->workload->maze;
    row->rows = samples->workload->size.rows;
    row->cols = samples->workload->size.cols;
    row->solver = solver->runnable->info.label;
    row->status = worst_status(solver);
    row->source = intern(samples->workload->file ? "file" : "generated");
    metrics *out = &row->metrics;
    for (size_t i = 0; metric_at(i); i++) {
        const metric *which = metric_at(i);
        if (which->summary == SUMMARY_MEDIAN)
            metric_set(out, which, median_over_mazes(solver, which, NULL));
        else if (which->summary == SUMMARY_GREATEST)
            metric_set(out, which, greatest_over_mazes(solver, which));
    }
    out->mazes = (double)solver->row_count;
    out->step_ns = median_over_mazes(solver, metric_find("time_ns"), metric_find("steps"));
    out->length_ratio =
        median_over_mazes(solver, metric_find("length"), metric_find("shortest_length"));
    if (!is_finished(row->status))
        return;
    add_times(samples, solver, out);
    out->remembers = solver->remembers;
    if (add_ratios(samples, solver, samples->solvers, "", out))
        add_spread(solver, samples->solvers, out);
    if (add_ratios(samples, solver, twin_of(samples, solver), "twin_", out))
        row->twin = twin_of(samples, solver)->runnable->info.label;
}

static void list_samples(const solver_samples *solver, const sample_list *list, size_t batches,
                         table *out) {
    for (size_t i = 0; i < list->taken.count; i++) {
        const sample *taken = &list->taken.items[i];
        const sweep_row *row = &solver->rows[taken->maze];
        if (is_finished(row->status))
            table_add(out, &(sample_row){.maze = row->maze,
                                         .rows = row->rows,
                                         .cols = row->cols,
                                         .seed = row->seed,
                                         .solver = row->solver,
                                         .round = (double)taken->round,
                                         .layout = (double)taken->layout,
                                         .time_ns = taken->time_ns,
                                         .cpu_ns = taken->cpu_ns,
                                         .batch = (double)(taken->maze % batches)});
    }
}

void summarise_workload(workload_samples *samples, run_record *results) {
    for (size_t i = 0; i < samples->solver_count; i++)
        finish_rows(samples, &samples->solvers[i]);
    for (size_t i = 0; i < samples->solver_count; i++) {
        const solver_samples *solver = &samples->solvers[i];
        for (size_t maze = 0; maze < solver->row_count; maze++)
            table_add(run_table(results, &runs_format), &solver->rows[maze]);
        summarise_solver(samples, solver, table_add(run_table(results, &summary_format), NULL));
        list_samples(solver, &solver->warm, samples->batch_count,
                     run_table(results, &samples_format));
        list_samples(solver, &solver->cold, samples->pool_size,
                     run_table(results, &cold_samples_format));
    }
}
