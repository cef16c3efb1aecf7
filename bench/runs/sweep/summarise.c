/* The last stage of a sweep turns samples into the rows of runs.csv and summary.csv. */
#include "bench/runs/sweep/samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FIGURE(field) offsetof(sample, field)

/* Returns an array with a value for each round and for each of the first `mazes` mazes: the median
 * of those samples, or NaN if there are none. `figure` is an offset in `sample`. The caller frees
 * the array. */
static double *tabulate(const sample_list *list, size_t rounds, size_t mazes, size_t figure) {
    numbers *slots = alloc_zeroed(rounds * mazes, sizeof *slots);
    FOR_EACH (taken, &list->taken)
        if (taken->round < rounds && taken->maze < mazes)
            APPEND(&slots[taken->round * mazes + taken->maze],
                   *(const double *)((const char *)taken + figure));
    double *values = alloc_zeroed(rounds * mazes, sizeof *values);
    for (size_t slot = 0; slot < rounds * mazes; slot++)
        values[slot] = take_median(&slots[slot]);
    free(slots);
    return values;
}

static double *first_maze_figures(const workload_samples *samples, const sample_list *list,
                                  size_t figure) {
    return tabulate(list, list->rounds, samples->first_count, figure);
}

/* Sets one metric of each row to its maze's median over the rounds. */
static void set_medians(const workload_samples *samples, solver_samples *solver,
                        const sample_list *list, size_t figure, const char *name) {
    double *values = first_maze_figures(samples, list, figure);
    for (size_t i = 0; i < solver->row_count; i++) {
        bool has_time = is_finished(solver->rows[i].status) && list->rounds > 0;
        double value = has_time ? median(values + i, list->rounds, samples->first_count) : NAN;
        metric_set(&solver->rows[i].metrics, metric_find(name), value);
    }
    free(values);
}

static void set_ranges(const workload_samples *samples, solver_samples *solver) {
    double *times = first_maze_figures(samples, &solver->warm, FIGURE(time_ns));
    for (size_t i = 0; i < solver->row_count; i++) {
        metrics *figures = &solver->rows[i].metrics;
        for (size_t round = 0; round < solver->warm.rounds && is_finished(solver->rows[i].status);
             round++) {
            figures->time_min_ns =
                fmin(figures->time_min_ns, times[round * samples->first_count + i]);
            figures->time_max_ns =
                fmax(figures->time_max_ns, times[round * samples->first_count + i]);
        }
    }
    free(times);
}

static void count_repeats(const workload_samples *samples, solver_samples *solver) {
    for (size_t i = 0; i < solver->row_count; i++)
        solver->rows[i].metrics.repeats = NAN;
    FOR_EACH (taken, &solver->warm.taken) {
        if (taken->maze >= samples->first_count)
            continue;
        sweep_row *row = &solver->rows[taken->maze];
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
    if (solver->remembers) {
        solver->warm.taken.count = 0;
        solver->warm.rounds = 0;
        solver->setup_ns = NAN;
        for (size_t i = 0; i < solver->row_count; i++)
            solver->rows[i].metrics.repeats = 0;
    } else {
        count_repeats(samples, solver);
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
    return (sample_grid){.values = first_maze_figures(samples, &solver->warm, FIGURE(time_ns)),
                         .rounds = solver->warm.rounds,
                         .mazes = samples->first_count,
                         .batches = samples->batch_count};
}

/* Estimates a ratio of times from the pairs of samples that share a maze and a round. */
static estimate ratio_in(const workload_samples *samples, pass_kind pass,
                         const solver_samples *solver, const solver_samples *other) {
    size_t rounds = samples_in(solver, pass)->rounds;
    size_t mazes = pass == PASS_COLD ? samples->next_cold_maze : samples->next_warm_maze;
    double *times = tabulate(samples_in(solver, pass), rounds, mazes, FIGURE(time_ns));
    double *divisors = tabulate(samples_in(other, pass), rounds, mazes, FIGURE(time_ns));
    paired_ratio *pairs = alloc_zeroed(rounds * mazes, sizeof *pairs);
    for (size_t slot = 0; slot < rounds * mazes; slot++)
        pairs[slot] = (paired_ratio){.ratio = times[slot] / divisors[slot],
                                     .round = slot / mazes,
                                     .batch = batch_of(samples, pass, slot % mazes)};
    estimate ratio = balanced_ratio(pairs, rounds * mazes, LAYOUT_COUNT);
    free(pairs);
    free(times);
    free(divisors);
    return ratio;
}

estimate ratio_of(const workload_samples *samples, const solver_samples *solver,
                  const solver_samples *baseline) {
    return ratio_in(samples, PASS_TIMED, solver, baseline);
}

/* Returns the median relative distance of a round's time from the median time of its maze. */
static double noise_of(const workload_samples *samples, const solver_samples *solver) {
    if (solver->warm.rounds < 2)
        return NAN;
    double *times = first_maze_figures(samples, &solver->warm, FIGURE(time_ns));
    numbers distances = {0};
    for (size_t round = 0; round < solver->warm.rounds; round++)
        for (size_t i = 0; i < solver->row_count; i++) {
            double relative =
                times[round * samples->first_count + i] / solver->rows[i].metrics.time_ns;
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

static sweep_row *summary_of(const run_record *results, const solver_samples *solver) {
    return (sweep_row *)run_table(results, &summary_format)->rows + solver->summary_place;
}

/* Sets the metrics "ratio" and "cold_ratio", with `prefix` before each name. Returns false if the
 * other solver is missing or did not finish. */
static bool add_ratios(const workload_samples *samples, const solver_samples *solver,
                       const solver_samples *other, const char *prefix, run_record *results) {
    if (!other || !has_finished_all(other))
        return false;
    metrics *out = &summary_of(results, solver)->metrics;
    const pass_kind passes[] = {PASS_TIMED, PASS_COLD};
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        estimate ratio = ratio_in(samples, passes[i], solver, other);
        if (solver != other)
            ratio = with_added_error(ratio, drift_between(out, &summary_of(results, other)->metrics,
                                                          passes[i], &results->environment.caches));
        const char *name = passes[i] == PASS_COLD ? "cold_ratio" : "ratio";
        set_estimate(out, intern_format("%s%s", prefix, name), ratio);
    }
    return true;
}

/* Takes each maze's own time, which is its median over the rounds, and drops no outlier. */
static void add_spread(const workload_samples *samples, const solver_samples *solver,
                       metrics *out) {
    const sample_list *baseline = &samples->solvers[0].warm;
    size_t mazes = samples->next_warm_maze;
    double *own = tabulate(&solver->warm, solver->warm.rounds, mazes, FIGURE(time_ns));
    double *other = tabulate(baseline, baseline->rounds, mazes, FIGURE(time_ns));
    time_spread spread = no_spread();
    for (size_t maze = 0; maze < mazes; maze++)
        add_to_spread(&spread, median(own + maze, solver->warm.rounds, mazes),
                      median(other + maze, baseline->rounds, mazes));
    free(own);
    free(other);
    out->total_ratio = spread.total;
    out->ratio_min = spread.least;
    out->ratio_max = spread.most;
}

static void summarise_solver(const workload_samples *samples, const solver_samples *solver,
                             sweep_row *row) {
    row_clear(&summary_format, row);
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
    out->warm_mazes = out->mazes + (double)solver->warm.further_count;
    out->cold_mazes = out->mazes + (double)solver->cold.further_count;
    out->step_ns = median_over_mazes(solver, metric_find("time_ns"), metric_find("steps"));
    out->length_ratio =
        median_over_mazes(solver, metric_find("length"), metric_find("shortest_length"));
    if (!is_finished(row->status))
        return;
    add_times(samples, solver, out);
    out->remembers = solver->remembers;
}

/* The drift of a ratio depends on both summaries, so this follows summarise_solver for all. */
static void compare_solver(const workload_samples *samples, const solver_samples *solver,
                           run_record *results) {
    if (!has_finished_all(solver))
        return;
    sweep_row *row = summary_of(results, solver);
    if (add_ratios(samples, solver, samples->solvers, "", results))
        add_spread(samples, solver, &row->metrics);
    if (add_ratios(samples, solver, twin_of(samples, solver), "twin_", results))
        row->twin = twin_of(samples, solver)->runnable->info.label;
}

static void list_new_samples(const workload_samples *samples, solver_samples *solver,
                             pass_kind pass, table *out) {
    sample_list *list = pass == PASS_COLD ? &solver->cold : &solver->warm;
    const sweep_row *any_row = solver->rows;
    for (; list->saved_count < list->taken.count; list->saved_count++) {
        const sample *taken = &list->taken.items[list->saved_count];
        bool is_further = taken->maze >= samples->first_count;
        if (!is_further && !is_finished(solver->rows[taken->maze].status))
            continue;
        table_add(out, &(sample_row){.maze = any_row->maze,
                                     .rows = any_row->rows,
                                     .cols = any_row->cols,
                                     .seed = seed_text(samples, taken->maze),
                                     .solver = any_row->solver,
                                     .round = (double)taken->round,
                                     .layout = (double)taken->layout,
                                     .time_ns = taken->time_ns,
                                     .cpu_ns = taken->cpu_ns,
                                     .batch = (double)batch_of(samples, pass, taken->maze)});
    }
}

/* Makes room for the solver's rows in the tables, unless an earlier summary did. */
static void reserve_rows(solver_samples *solver, table *runs, table *summary) {
    if (solver->saved_row_count > 0)
        return;
    solver->summary_place = summary->count;
    table_add(summary, NULL);
    solver->runs_place = runs->count;
    for (; solver->saved_row_count < solver->row_count; solver->saved_row_count++)
        table_add(runs, NULL);
}

void summarise_workload(workload_samples *samples, run_record *results) {
    table *runs = run_table(results, &runs_format);
    table *summary = run_table(results, &summary_format);
    for (size_t i = 0; i < samples->solver_count; i++)
        finish_rows(samples, &samples->solvers[i]);
    for (size_t i = 0; i < samples->solver_count; i++) {
        solver_samples *solver = &samples->solvers[i];
        reserve_rows(solver, runs, summary);
        memcpy((sweep_row *)runs->rows + solver->runs_place, solver->rows,
               solver->saved_row_count * sizeof *solver->rows);
        while (solver->saved_row_count < solver->row_count) /* a new failure on a further maze */
            table_add(runs, &solver->rows[solver->saved_row_count++]);
        summarise_solver(samples, solver, summary_of(results, solver));
        list_new_samples(samples, solver, PASS_TIMED, run_table(results, &samples_format));
        list_new_samples(samples, solver, PASS_COLD, run_table(results, &cold_samples_format));
    }
    for (size_t i = 0; i < samples->solver_count; i++)
        compare_solver(samples, &samples->solvers[i], results);
}
