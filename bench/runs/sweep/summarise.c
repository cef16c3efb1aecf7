/* The last stage: from samples to the rows of runs.csv and summary.csv. */
#include "bench/runs/sweep/point.h"

#include <math.h>
#include <stdlib.h>

#define FIGURE(field) offsetof(sample, field)

/* One value for each round and maze: the median of its samples, or NaN. The caller frees it. */
static double *tabulate(const sweep_point *point, const sample_list *samples, size_t rounds,
                        size_t figure) {
    size_t cell_count = rounds * point->pool_size;
    numbers *cells = alloc_zeroed(cell_count, sizeof *cells);
    for (size_t i = 0; i < samples->taken.count; i++) {
        const sample *taken = &samples->taken.items[i];
        if (taken->round < rounds)
            APPEND(&cells[taken->round * point->pool_size + taken->maze],
                   *(const double *)((const char *)taken + figure));
    }
    double *values = alloc_zeroed(cell_count, sizeof *values);
    for (size_t cell = 0; cell < cell_count; cell++)
        values[cell] = take_median(&cells[cell]);
    free(cells);
    return values;
}

/* Sets one metric of each row to its maze's median over the rounds. */
static void set_medians(const sweep_point *point, solver_samples *solver,
                        const sample_list *samples, size_t figure, const char *name) {
    double *values = tabulate(point, samples, samples->rounds, figure);
    for (size_t i = 0; i < solver->row_count; i++) {
        bool has_time = is_finished(solver->rows[i].status) && samples->rounds > 0;
        double value = has_time ? median(values + i, samples->rounds, point->pool_size) : NAN;
        metric_set(&solver->rows[i].metrics, metric_find(name), value);
    }
    free(values);
}

static void set_ranges(const sweep_point *point, solver_samples *solver) {
    double *times = tabulate(point, &solver->warm, solver->warm.rounds, FIGURE(time_ns));
    for (size_t i = 0; i < solver->row_count; i++) {
        metrics *figures = &solver->rows[i].metrics;
        for (size_t round = 0; round < solver->warm.rounds && is_finished(solver->rows[i].status);
             round++) {
            figures->time_min_ns = fmin(figures->time_min_ns, times[round * point->pool_size + i]);
            figures->time_max_ns = fmax(figures->time_max_ns, times[round * point->pool_size + i]);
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
    for (size_t i = 0; i < solver->row_count; i++) /* each of its turns failed on another maze */
        if (is_finished(solver->rows[i].status) && isnan(solver->rows[i].metrics.repeats))
            solver->rows[i].status = STATUS_SKIPPED;
}

/* A solver that remembers its answers has no warm time: only its cold solves are true. */
static void finish_rows(const sweep_point *point, solver_samples *solver) {
    count_repeats(solver);
    if (solver->remembers) {
        solver->warm.taken.count = 0;
        solver->warm.rounds = 0;
        solver->setup_ns = NAN;
        for (size_t i = 0; i < solver->row_count; i++)
            solver->rows[i].metrics.repeats = 0;
    }
    set_medians(point, solver, &solver->warm, FIGURE(time_ns), "time_ns");
    set_medians(point, solver, &solver->warm, FIGURE(cpu_ns), "cpu_ns");
    set_medians(point, solver, &solver->warm, FIGURE(calibration_ns), "calibration_ns");
    set_medians(point, solver, &solver->cold, FIGURE(time_ns), "cold_ns");
    set_ranges(point, solver);
}

static run_status worst_status(const solver_samples *solver) {
    run_status worst = STATUS_NO_PATH;
    for (size_t i = 0; i < solver->row_count; i++)
        if (solver->rows[i].status < worst)
            worst = solver->rows[i].status;
    return worst;
}

/* The median over mazes of a metric, or of its quotient by another. NaN if a maze that failed
 * lacks it: a median of the survivors would flatter the solver. */
static double median_over_mazes(const solver_samples *solver, const metric *which,
                                const metric *divisor) {
    numbers values = {0};
    bool is_whole = true;
    for (size_t i = 0; i < solver->row_count; i++) {
        const sweep_row *row = &solver->rows[i];
        double value = metric_get(&row->metrics, which);
        if (divisor)
            value /= metric_get(&row->metrics, divisor);
        APPEND(&values, value);
        is_whole &= is_finished(row->status) || !isnan(value);
    }
    double result = take_median(&values);
    return is_whole ? result : NAN;
}

static double greatest_over_mazes(const solver_samples *solver, const metric *which) {
    double greatest = NAN;
    for (size_t i = 0; i < solver->row_count; i++)
        greatest = fmax(greatest, metric_get(&solver->rows[i].metrics, which));
    return greatest;
}

sample_grid warm_times(const sweep_point *point, const solver_samples *solver) {
    return (sample_grid){.values =
                             tabulate(point, &solver->warm, solver->warm.rounds, FIGURE(time_ns)),
                         .rounds = solver->warm.rounds,
                         .mazes = point->pool_size,
                         .batches = point->batch_count};
}

/* From the pairs that share a maze and a round. */
static estimate paired_ratio(const sweep_point *point, const sample_list *samples,
                             const sample_list *baseline, size_t batches) {
    double *ratios = tabulate(point, samples, samples->rounds, FIGURE(time_ns));
    double *divisors = tabulate(point, baseline, samples->rounds, FIGURE(time_ns));
    for (size_t cell = 0; cell < samples->rounds * point->pool_size; cell++)
        ratios[cell] /= divisors[cell];
    sample_grid grid = {
        .values = ratios, .rounds = samples->rounds, .mazes = point->pool_size, .batches = batches};
    estimate ratio = balanced_ratio(grid, LAYOUT_COUNT);
    free(ratios);
    free(divisors);
    return ratio;
}

estimate ratio_of(const sweep_point *point, const solver_samples *solver,
                  const solver_samples *baseline) {
    return paired_ratio(point, &solver->warm, &baseline->warm, point->batch_count);
}

static double noise_of(const sweep_point *point, const solver_samples *solver) {
    if (solver->warm.rounds < 2)
        return NAN;
    double *times = tabulate(point, &solver->warm, solver->warm.rounds, FIGURE(time_ns));
    numbers distances = {0};
    for (size_t round = 0; round < solver->warm.rounds; round++)
        for (size_t i = 0; i < solver->row_count; i++) {
            double relative = times[round * point->pool_size + i] / solver->rows[i].metrics.time_ns;
            APPEND(&distances, fabs(relative - 1));
        }
    free(times);
    return take_median(&distances);
}

static double disturbed_share(const sample_list *samples) {
    double disturbed = 0;
    for (size_t i = 0; i < samples->taken.count; i++)
        disturbed += samples->taken.items[i].disturbed;
    return disturbed / (double)samples->taken.count;
}

static double layouts_used(const sample_list *samples) {
    bool used[LAYOUT_COUNT] = {0};
    double count = 0;
    for (size_t i = 0; i < samples->taken.count; i++) {
        count += !used[samples->taken.items[i].layout];
        used[samples->taken.items[i].layout] = true;
    }
    return count;
}

static void add_times(const sweep_point *point, const solver_samples *solver, metrics *out) {
    sample_grid times = warm_times(point, solver);
    set_estimate(out, "time_ns", two_way_estimate(times));
    free((void *)times.values);
    out->setup_ns = solver->setup_ns;
    out->rounds = (double)solver->warm.rounds;
    out->noise = noise_of(point, solver);
    out->layouts = layouts_used(solver->warm.taken.count > 0 ? &solver->warm : &solver->cold);
    out->disturbed = fmax(disturbed_share(&solver->warm), disturbed_share(&solver->cold));
}

/* Sets PREFIXratio and PREFIXcold_ratio. Returns false if the other solver did not finish. Each
 * cold solve has a process of its own, and so is a batch. */
static bool add_ratios(const sweep_point *point, const solver_samples *solver,
                       const solver_samples *other, const char *prefix, metrics *out) {
    if (!other || !is_finished(worst_status(other)))
        return false;
    double startup_stack = solver == other ? 0 : PLACEMENT_ERROR;
    estimate warm = ratio_of(point, solver, other);
    estimate cold = paired_ratio(point, &solver->cold, &other->cold, point->pool_size);
    set_estimate(out, intern_format("%sratio", prefix), with_allowance(warm, startup_stack));
    set_estimate(out, intern_format("%scold_ratio", prefix), with_allowance(cold, startup_stack));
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

static void summarise_solver(const sweep_point *point, const solver_samples *solver,
                             sweep_row *row) {
    row->maze = point->workload->maze;
    row->rows = point->workload->size.rows;
    row->cols = point->workload->size.cols;
    row->solver = solver->about->info.label;
    row->status = worst_status(solver);
    row->source = intern(point->workload->file ? "file" : "generated");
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
    add_times(point, solver, out);
    out->remembers = solver->remembers;
    if (add_ratios(point, solver, point->solvers, "", out))
        add_spread(solver, point->solvers, out);
    if (add_ratios(point, solver, twin_of(point, solver), "twin_", out))
        row->twin = twin_of(point, solver)->about->info.label;
}

static void list_samples(const solver_samples *solver, const sample_list *samples, size_t batches,
                         table *out) {
    for (size_t i = 0; i < samples->taken.count; i++) {
        const sample *taken = &samples->taken.items[i];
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

void summarise_point(sweep_point *point, run_record *results) {
    for (size_t i = 0; i < point->solver_count; i++)
        finish_rows(point, &point->solvers[i]);
    for (size_t i = 0; i < point->solver_count; i++) {
        const solver_samples *solver = &point->solvers[i];
        for (size_t maze = 0; maze < solver->row_count; maze++)
            table_add(run_table(results, &runs_format), &solver->rows[maze]);
        summarise_solver(point, solver, table_add(run_table(results, &summary_format), NULL));
        list_samples(solver, &solver->warm, point->batch_count,
                     run_table(results, &samples_format));
        list_samples(solver, &solver->cold, point->pool_size,
                     run_table(results, &cold_samples_format));
    }
}
