/* The last stage: from samples to the rows of runs.csv and summary.csv. */
#include "bench/runs/sweep/point.h"

#include <math.h>
#include <stdlib.h>

typedef double sample_figure(const sample *taken);

static double time_of(const sample *taken) {
    return taken->time_ns;
}

static double cpu_time_of(const sample *taken) {
    return taken->cpu_ns;
}

static double calibration_of(const sample *taken) {
    return taken->calibration_ns;
}

/* One value for each round and maze: the median of its samples, or NaN. The caller frees it. */
static double *tabulate(const sweep_point *point, const sample_list *samples, size_t rounds,
                        sample_figure *figure) {
    size_t cell_count = rounds * point->pool_size;
    numbers *cells = zeroed(cell_count, sizeof *cells);
    for (size_t i = 0; i < samples->count; i++) {
        const sample *taken = &samples->items[i];
        if (taken->round < rounds)
            APPEND(&cells[taken->round * point->pool_size + taken->maze], figure(taken));
    }
    double *values = zeroed(cell_count, sizeof *values);
    for (size_t cell = 0; cell < cell_count; cell++)
        values[cell] = take_median(&cells[cell]);
    free(cells);
    return values;
}

/* Sets one metric of each row to its maze's median over the rounds. */
static void set_medians(const sweep_point *point, entry *of, const sample_list *samples,
                        sample_figure *figure, const char *name) {
    double *values = tabulate(point, samples, samples->rounds, figure);
    for (size_t i = 0; i < of->row_count; i++) {
        bool has_time = is_finished(of->rows[i].status) && samples->rounds > 0;
        double value = has_time ? median(values + i, samples->rounds, point->pool_size) : NAN;
        metric_set(&of->rows[i].metrics, metric_find(name), value);
    }
    free(values);
}

static void set_ranges(const sweep_point *point, entry *of) {
    double *times = tabulate(point, &of->warm, of->warm.rounds, time_of);
    for (size_t i = 0; i < of->row_count; i++) {
        metrics *figures = &of->rows[i].metrics;
        for (size_t round = 0; round < of->warm.rounds && is_finished(of->rows[i].status);
             round++) {
            figures->time_min_ns = fmin(figures->time_min_ns, times[round * point->pool_size + i]);
            figures->time_max_ns = fmax(figures->time_max_ns, times[round * point->pool_size + i]);
        }
    }
    free(times);
}

static void count_repeats(entry *of) {
    for (size_t i = 0; i < of->warm.count; i++) {
        sweep_row *row = &of->rows[of->warm.items[i].maze];
        if (is_finished(row->status))
            row->metrics.repeats = fmax(row->metrics.repeats, 0) + 1;
    }
    for (size_t i = 0; i < of->row_count; i++) /* each of its turns failed on another maze */
        if (is_finished(of->rows[i].status) && isnan(of->rows[i].metrics.repeats))
            of->rows[i].status = STATUS_SKIPPED;
}

/* A solver that remembers its answers has no warm time: only its cold solves are true. */
static void finish_rows(const sweep_point *point, entry *of) {
    count_repeats(of);
    if (of->remembers) {
        of->warm.count = 0;
        of->warm.rounds = 0;
        of->setup_ns = NAN;
        for (size_t i = 0; i < of->row_count; i++)
            of->rows[i].metrics.repeats = 0;
    }
    set_medians(point, of, &of->warm, time_of, "time_ns");
    set_medians(point, of, &of->warm, cpu_time_of, "cpu_ns");
    set_medians(point, of, &of->warm, calibration_of, "calibration_ns");
    set_medians(point, of, &of->cold, time_of, "cold_ns");
    set_ranges(point, of);
}

static run_status worst_status(const entry *of) {
    run_status worst = STATUS_NO_PATH;
    for (size_t i = 0; i < of->row_count; i++)
        if (of->rows[i].status < worst)
            worst = of->rows[i].status;
    return worst;
}

/* The median over mazes of a metric, or of its quotient by another. NaN if a maze that failed
 * lacks it: a median of the survivors would flatter the solver. */
static double median_over_mazes(const entry *of, const metric *which, const metric *divisor) {
    numbers values = {0};
    bool is_whole = true;
    for (size_t i = 0; i < of->row_count; i++) {
        const sweep_row *row = &of->rows[i];
        double value = metric_get(&row->metrics, which);
        if (divisor)
            value /= metric_get(&row->metrics, divisor);
        APPEND(&values, value);
        is_whole &= is_finished(row->status) || !isnan(value);
    }
    double result = take_median(&values);
    return is_whole ? result : NAN;
}

static double greatest_over_mazes(const entry *of, const metric *which) {
    double greatest = NAN;
    for (size_t i = 0; i < of->row_count; i++)
        greatest = fmax(greatest, metric_get(&of->rows[i].metrics, which));
    return greatest;
}

static estimate warm_time(const sweep_point *point, const entry *of) {
    double *times = tabulate(point, &of->warm, of->warm.rounds, time_of);
    estimate time = two_way_estimate((sample_grid){.values = times,
                                                   .rounds = of->warm.rounds,
                                                   .mazes = point->pool_size,
                                                   .batches = point->batch_count});
    free(times);
    return time;
}

/* From the pairs that share a maze and a round. */
static estimate paired_ratio(const sweep_point *point, const sample_list *samples,
                             const sample_list *baseline, size_t batches) {
    double *ratios = tabulate(point, samples, samples->rounds, time_of);
    double *divisors = tabulate(point, baseline, samples->rounds, time_of);
    for (size_t cell = 0; cell < samples->rounds * point->pool_size; cell++)
        ratios[cell] /= divisors[cell];
    sample_grid grid = {
        .values = ratios, .rounds = samples->rounds, .mazes = point->pool_size, .batches = batches};
    estimate ratio = balanced_ratio(grid, LAYOUT_COUNT);
    free(ratios);
    free(divisors);
    return ratio;
}

estimate ratio_of(const sweep_point *point, const entry *of, const entry *baseline) {
    return paired_ratio(point, &of->warm, &baseline->warm, point->batch_count);
}

static double noise_of(const sweep_point *point, const entry *of) {
    if (of->warm.rounds < 2)
        return NAN;
    double *times = tabulate(point, &of->warm, of->warm.rounds, time_of);
    numbers distances = {0};
    for (size_t round = 0; round < of->warm.rounds; round++)
        for (size_t i = 0; i < of->row_count; i++) {
            double relative = times[round * point->pool_size + i] / of->rows[i].metrics.time_ns;
            APPEND(&distances, fabs(relative - 1));
        }
    free(times);
    return take_median(&distances);
}

static double disturbed_share(const sample_list *samples) {
    double disturbed = 0;
    for (size_t i = 0; i < samples->count; i++)
        disturbed += samples->items[i].disturbed;
    return disturbed / (double)samples->count;
}

static double layouts_used(const sample_list *samples) {
    bool used[LAYOUT_COUNT] = {0};
    double count = 0;
    for (size_t i = 0; i < samples->count; i++) {
        count += !used[samples->items[i].layout];
        used[samples->items[i].layout] = true;
    }
    return count;
}

static void add_times(const sweep_point *point, const entry *of, metrics *out) {
    estimate time = warm_time(point, of);
    out->time_ns = time.value;
    out->time_low_ns = time.low;
    out->time_high_ns = time.high;
    out->setup_ns = of->setup_ns;
    out->rounds = (double)of->warm.rounds;
    out->noise = noise_of(point, of);
    out->layouts = layouts_used(of->warm.count > 0 ? &of->warm : &of->cold);
    out->disturbed = fmax(disturbed_share(&of->warm), disturbed_share(&of->cold));
}

static void add_ratios(const sweep_point *point, const entry *of, metrics *out) {
    const entry *baseline = &point->entries[0];
    if (!is_finished(worst_status(baseline)))
        return;
    double allowance = of == baseline ? 0 : PLACEMENT_ALLOWANCE;
    estimate warm = with_allowance(ratio_of(point, of, baseline), allowance);
    out->ratio = warm.value;
    out->ratio_low = warm.low;
    out->ratio_high = warm.high;
    /* Each cold solve has a process of its own. */
    estimate cold = paired_ratio(point, &of->cold, &baseline->cold, point->pool_size);
    cold = with_allowance(cold, allowance);
    out->cold_ratio = cold.value;
    out->cold_ratio_low = cold.low;
    out->cold_ratio_high = cold.high;
}

static void summarise_entry(const sweep_point *point, const entry *of, sweep_row *row) {
    row->maze = point->subject->maze;
    row->rows = point->subject->size.rows;
    row->cols = point->subject->size.cols;
    row->solver = of->solver->label;
    row->status = worst_status(of);
    row->source = intern(point->subject->file.tiles ? "file" : "generated");
    metrics *out = &row->metrics;
    for (size_t i = 0; metric_at(i); i++) {
        const metric *which = metric_at(i);
        if (which->summary == SUMMARY_MEDIAN)
            metric_set(out, which, median_over_mazes(of, which, NULL));
        else if (which->summary == SUMMARY_GREATEST)
            metric_set(out, which, greatest_over_mazes(of, which));
    }
    out->mazes = (double)of->row_count;
    out->step_ns = median_over_mazes(of, metric_find("time_ns"), metric_find("steps"));
    out->length_ratio =
        median_over_mazes(of, metric_find("length"), metric_find("shortest_length"));
    if (is_finished(row->status)) {
        add_times(point, of, out);
        add_ratios(point, of, out);
    }
}

static void list_samples(const entry *of, const sample_list *samples, size_t batches, table *out) {
    for (size_t i = 0; i < samples->count; i++) {
        const sample *taken = &samples->items[i];
        const sweep_row *row = &of->rows[taken->maze];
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
    for (size_t i = 0; i < point->entry_count; i++) { /* the baseline first */
        entry *of = &point->entries[i];
        finish_rows(point, of);
        for (size_t maze = 0; maze < of->row_count; maze++)
            table_add(run_table(results, &runs_format), &of->rows[maze]);
        sweep_row *summary = table_add(run_table(results, &summary_format), NULL);
        summarise_entry(point, of, summary);
        if (is_finished(summary->status))
            summary->metrics.remembers = of->remembers;
        list_samples(of, &of->warm, point->batch_count, run_table(results, &samples_format));
        list_samples(of, &of->cold, point->pool_size, run_table(results, &cold_samples_format));
    }
}
