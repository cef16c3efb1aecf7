#include "bench/runs/sweep/race.h"

#include "bench/support/units.h"

#include <math.h>
#include <string.h>

/* Each look at the samples is one more chance to stop on a fluke. So a race looks only when they
 * have doubled, and widens each 95% interval to about 99%. */
#define WIDENING_FOR_LOOKS 1.3

enum {
    FIRST_LOOK = 2, /* cycles of the layouts */
    MOST_CYCLES = 128
};

static const char *const verdict_names[] = {[RACE_SLOWER] = "slower",
                                            [RACE_UNDECIDED] = "could not tell",
                                            [RACE_NOT_SLOWER] = "not slower",
                                            [RACE_NOT_RUN] = "not raced"};


bool settle_race_options(const arguments *typed, const run_record *earlier, arguments *settings,
                         mb_error *error) {
    static const default_option defaults[] = {{"sizes", "64,128,256"}, {"budget", "10"}, {0}};
    if (earlier)
        return settle_sweep_options(typed, earlier, settings, error);
    arguments given = {0};
    arguments settled = {0};
    add_missing(&given, typed);
    if (!option_text(typed, "preset"))
        add_defaults(&given, defaults);
    bool ok = settle_sweep_options(&given, NULL, &settled, error);
    for (size_t i = 0; i < settled.names.count; i++)
        if (strcmp(settled.names.items[i], "solver") != 0 || option_text(typed, "solver"))
            add_option(settings, settled.names.items[i], settled.values.items[i]);
    arguments_free(&given);
    arguments_free(&settled);
    return ok;
}

bool check_race_plan(const sweep_plan *plan, mb_error *error) {
    if (plan->solvers.count != 2)
        return REFUSE(error,
                      "--fail-if-slower races two solvers, the old and then the new, and got %zu; "
                      "give --plugin old.c --plugin new.c",
                      plan->solvers.count);
    if (plan->rounds)
        return REFUSE(error, "--fail-if-slower takes as many rounds as it needs; give --budget, "
                             "not --rounds");
    if (plan->mazes > 1 && plan->mazes < LEAST_FOR_INTERVAL)
        return REFUSE(error, "--fail-if-slower needs an interval; give --mazes %d or more",
                      LEAST_FOR_INTERVAL);
    return true;
}

/* The first row that did not finish, or NULL. */
static const sweep_row *first_failure(const solver_samples *solver) {
    for (size_t i = 0; i < solver->row_count; i++)
        if (!is_finished(solver->rows[i].status))
            return &solver->rows[i];
    return NULL;
}

static bool is_raced(const sweep_point *point) {
    return !first_failure(&point->solvers[0]) && !first_failure(&point->solvers[1]);
}

/* Why the new solver must not pass, whatever the other sizes say; NULL if nothing bars it. */
static const char *bar_to_passing(const sweep_point *point) {
    for (size_t i = 0; i < point->solver_count; i++)
        if (point->solvers[i].remembers)
            return intern_format("%s remembers its answers, so its warm times say nothing.",
                                 point->solvers[i].about->label);
    const sweep_row *failure = first_failure(&point->solvers[1]);
    if (!failure || first_failure(&point->solvers[0]))
        return NULL;
    return intern_format("The new solver ended as %s on %s at size %s, where the old one finished.",
                         status_name(failure->status), failure->maze,
                         show_size(failure->rows, failure->cols));
}

/* The geometric mean of the sizes' ratios. No two sizes share a maze or a process. */
static void pool_sizes(const sweep_point *points, size_t count, race_row *row) {
    double log_sum = 0;
    double squares = 0;
    for (const sweep_point *point = points; point < points + count; point++) {
        if (!is_raced(point) || point->solvers[0].remembers || point->solvers[1].remembers)
            continue;
        estimate ratio = ratio_of(point, &point->solvers[1], &point->solvers[0]);
        log_sum += log(ratio.value);
        squares += pow(log(ratio.high / ratio.low) / 2, 2);
        row->sizes++;
        row->rounds = fmax(row->rounds, (double)point->solvers[1].warm.rounds);
    }
    double half_width = WIDENING_FOR_LOOKS * sqrt(squares) / row->sizes;
    estimate pooled = ratio_from_log(log_sum / row->sizes, half_width);
    pooled = with_allowance(pooled, PLACEMENT_ALLOWANCE); /* the sizes share it */
    row->ratio = pooled.value;
    row->ratio_low = pooled.low;
    row->ratio_high = pooled.high;
}

static race_verdict verdict_on_times(const race_row *row) {
    if (row->sizes == 0)
        return RACE_NOT_RUN;
    if (row->ratio_low > 1 + row->threshold)
        return RACE_SLOWER;
    return row->ratio_high <= 1 + row->threshold ? RACE_NOT_SLOWER : RACE_UNDECIDED;
}

static const char *advice_on_tie(double threshold) {
    if (threshold <= PLACEMENT_ALLOWANCE)
        return intern_format("Where code lies in memory can move its time by %g%%, so no race can "
                             "resolve less. Raise the threshold, or gate on counts with "
                             "compare --metric instructions.",
                             100 * PLACEMENT_ALLOWANCE);
    return intern("Where the interval still holds the threshold, raise --budget or --mazes, or use "
                  "a quieter machine.");
}

race_row judge_family(const sweep_point *points, size_t count) {
    race_row row = {.maze = points->subject->maze,
                    .solver = points->solvers[1].about->label,
                    .baseline = points->solvers[0].about->label,
                    .threshold = points->plan->race_threshold,
                    .note = intern("")};
    pool_sizes(points, count, &row);
    race_verdict verdict = verdict_on_times(&row);
    if (verdict == RACE_UNDECIDED)
        row.note = advice_on_tie(row.threshold);
    for (size_t i = 0; i < count && verdict != RACE_SLOWER; i++) {
        const char *bar = bar_to_passing(&points[i]);
        if (bar) {
            verdict = RACE_UNDECIDED;
            row.note = bar;
            break;
        }
    }
    row.verdict = intern(verdict_names[verdict]);
    return row;
}

static bool time_cycle(sweep_point *point, size_t cycle, mb_error *error) {
    /* A size that is out of the race still needs times for its rows. */
    if (cycle > 0 && !is_raced(point))
        return true;
    size_t rounds = rounds_per_cycle(point);
    for (size_t round = cycle * rounds; round < (cycle + 1) * rounds; round++)
        if (!time_round(point, round, error))
            return false;
    return true;
}

bool race_family(sweep_point *points, size_t count, mb_error *error) {
    int64_t (*now_ns)(void) = points->machine.now_ns;
    int64_t deadline_ns = now_ns() + points->plan->budget_ns * (int64_t)count;
    size_t next_look = FIRST_LOOK;
    for (size_t cycles = 1; cycles <= MOST_CYCLES; cycles++) {
        for (size_t i = 0; i < count; i++)
            if (!time_cycle(&points[i], cycles - 1, error))
                return false;
        if (now_ns() >= deadline_ns)
            break;
        if (cycles < next_look)
            continue;
        race_row so_far = judge_family(points, count);
        if (verdict_on_times(&so_far) != RACE_UNDECIDED)
            break;
        next_look *= 2;
    }
    return true;
}

race_verdict verdict_of_race(const run_record *results) {
    for (race_verdict verdict = RACE_SLOWER; verdict < RACE_NOT_RUN; verdict++)
        FOR_ROWS (race_row, row, table_in(results, &race_format))
            if (strcmp(row->verdict, verdict_names[verdict]) == 0)
                return verdict;
    return RACE_NOT_RUN;
}

