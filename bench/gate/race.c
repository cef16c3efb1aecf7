/* This file judges a race between an old and a new solver.
 *
 * A maze's ratio is a trimmed mean over the rounds, as the machine may change speed between the two
 * solvers' timed batches. No maze is trimmed: the total weights each maze by its time. The interval
 * is taken over the rounds, so it covers any noise that the mazes of one round share. */
#include "bench/gate/gate.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* Each time that a race is judged, this is the chance of a false verdict in one direction. Over the
 * ten times that a race can be judged, the chance comes to about 2.5%. */
#define TAIL_PER_LOOK 0.005

/* A total_time is one solver's time over the mazes. `pulls` holds each round's influence on the
 * ratio, weighted by that time; the standard error is computed from these. */
typedef struct {
    double time_ns;
    double *pulls;
} total_time;

static void add_to_total(total_time *total, double time_ns, const double *pulls, size_t rounds) {
    total->time_ns += time_ns;
    for (size_t round = 0; round < rounds; round++)
        total->pulls[round] += time_ns * pulls[round];
}

/* Adds one maze to both totals, and returns its ratio. Returns NaN unless both solvers finished
 * it. */
static double add_maze(const race_size *size, size_t maze, size_t rounds, total_time *before,
                       total_time *after) {
    if (!is_finished(size->before.rows[maze].status) || !is_finished(size->after.rows[maze].status))
        return NAN;
    size_t step = size->before.times.mazes;
    const double *old_ns = size->before.times.values + maze;
    const double *new_ns = size->after.times.values + maze;
    double *logs = alloc_zeroed(rounds, sizeof *logs);
    for (size_t round = 0; round < rounds; round++)
        logs[round] = log(new_ns[round * step] / old_ns[round * step]);
    double ratio = exp(trim_to_deviations(logs, rounds));
    /* The two times are placed evenly about their geometric mean, so that noise in the ratio
     * favours neither solver. */
    double middle_ns = sqrt(median(old_ns, rounds, step) * median(new_ns, rounds, step));
    if (!isnan(ratio)) {
        add_to_total(before, middle_ns / sqrt(ratio), logs, rounds);
        add_to_total(after, middle_ns * sqrt(ratio), logs, rounds);
    }
    free(logs);
    return ratio;
}

static double half_width(double standard_error, size_t rounds, double tail) {
    return hypot(standard_error * critical_value(rounds > 0 ? rounds - 1 : 0, tail),
                 log1p(PLACEMENT_ERROR));
}

/* Fills in the ratio and interval of one size. Any one size can fail a race, so the lower bound is
 * corrected for the number of sizes. A pass needs every size to pass, so the upper bound needs no
 * correction. */
static void measure_size(const race_size *size, size_t size_count, race_row *row) {
    size_t rounds = MIN(size->before.times.rounds, size->after.times.rounds);
    total_time before = {.pulls = alloc_zeroed(rounds, sizeof(double))};
    total_time after = {.pulls = alloc_zeroed(rounds, sizeof(double))};
    for (size_t maze = 0; maze < MIN(size->before.row_count, size->after.row_count); maze++) {
        double ratio = add_maze(size, maze, rounds, &before, &after);
        if (ratio > fmax(row->worst_ratio, 0)) {
            row->worst_ratio = ratio;
            row->worst_seed = size->after.rows[maze].seed;
        }
    }
    double error = 0;
    for (size_t round = 0; round < rounds; round++)
        error = hypot(
            error, (before.pulls[round] / before.time_ns + after.pulls[round] / after.time_ns) / 2);
    free(before.pulls);
    free(after.pulls);
    row->rounds = (double)rounds;
    row->ratio = after.time_ns / before.time_ns;
    row->ratio_low =
        row->ratio / exp(half_width(error, rounds, TAIL_PER_LOOK / (double)size_count));
    row->ratio_high = row->ratio * exp(half_width(error, rounds, TAIL_PER_LOOK));
}

static gate_verdict verdict_on_times(const race_row *row) {
    estimate ratio = {.value = row->ratio, .low = row->ratio_low, .high = row->ratio_high};
    judged_ratio judged = judge_against(ratio, 1 + row->threshold, 1);
    if (is_clear(judged))
        return judged.verdict == RATIO_ABOVE ? GATE_FAILED : GATE_PASSED;
    return judged.verdict == RATIO_MISSING ? GATE_NOT_COMPARED : GATE_UNDECIDED;
}

/* Returns why the new solver must not pass whatever its times are, or NULL if there is no such
 * reason. */
static const char *obstacle_to_passing(const race_size *size) {
    const race_side *before = &size->before;
    const race_side *after = &size->after;
    if (before->remembers || after->remembers)
        return intern_format("%s remembers its answers, so its repeated solves say nothing.",
                             before->remembers ? before->rows->solver : after->rows->solver);
    for (size_t maze = 0; maze < MIN(before->row_count, after->row_count); maze++)
        if (is_finished(before->rows[maze].status) && !is_finished(after->rows[maze].status))
            return intern_format("%s ended as %s, where the old solver finished.",
                                 name_row(&after->rows[maze]),
                                 status_name(after->rows[maze].status));
    return NULL;
}

static const char *advice_on_tie(double threshold) {
    if (threshold <= PLACEMENT_ERROR)
        return intern_format("Where code lies in memory can move its time by %g%%, so no race can "
                             "resolve less. Raise the threshold, or gate on counts with "
                             "compare --metric instructions.",
                             100 * PLACEMENT_ERROR);
    return "Where the interval still holds the threshold, raise --budget or use a quieter machine.";
}

static bool decides_rather_than(const race_row *one, const race_row *other) {
    if (isnan(one->ratio) || isnan(other->ratio))
        return isnan(other->ratio);
    if (verdict_on_times(one) != verdict_on_times(other))
        return more_severe(verdict_on_times(one), verdict_on_times(other)) == verdict_on_times(one);
    return one->ratio > other->ratio;
}

race_row judge_family(const race_size *sizes, size_t count, double threshold, bool *is_open) {
    race_row worst = {.ratio = NAN};
    const char *obstacle = NULL;
    double raced = 0;
    for (size_t i = 0; i < count; i++) {
        const sweep_row *first = sizes[i].after.rows;
        race_row row = {.maze = first->maze,
                        .rows = first->rows,
                        .cols = first->cols,
                        .solver = first->solver,
                        .baseline = sizes[i].before.rows->solver,
                        .threshold = threshold,
                        .note = "",
                        .worst_seed = ""};
        row.ratio = row.ratio_low = row.ratio_high = row.worst_ratio = NAN;
        if (!sizes[i].before.remembers && !sizes[i].after.remembers)
            measure_size(&sizes[i], count, &row);
        is_open[i] = verdict_on_times(&row) == GATE_UNDECIDED;
        if (!isnan(row.ratio))
            raced++;
        if (!obstacle)
            obstacle = obstacle_to_passing(&sizes[i]);
        if (decides_rather_than(&row, &worst))
            worst = row;
    }
    gate_verdict verdict = verdict_on_times(&worst);
    if (verdict == GATE_FAILED) {
        memset(is_open, false, count * sizeof *is_open);
    } else if (obstacle || verdict == GATE_UNDECIDED) {
        verdict = GATE_UNDECIDED;
        worst.note = obstacle ? obstacle : advice_on_tie(threshold);
    }
    worst.sizes = raced;
    worst.verdict = race_verdict_names[verdict];
    return worst;
}
