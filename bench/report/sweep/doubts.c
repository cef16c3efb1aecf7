#include "bench/report/sweep/doubts.h"

#include "bench/report/sweep/processes.h"
#include "bench/report/sweep/wording.h"
#include "bench/runs/sweep/point.h"
#include "bench/support/units.h"

#include <math.h>

/* How far one layout has been seen to lie from the average of all; docs/method.md has the figures.
 */
#define LAYOUT_EFFECT 1.3

/* A median stands up to a few disturbed samples. */
#define TOLERABLE_DISTURBED_SHARE 0.2

#define NOISE_LIMIT 0.10

/* Runs from before there were layouts do not say, and had one. */
static double layout_allowance(const sweep_row *row) {
    return row->metrics.layouts > 1 ? 1 : LAYOUT_EFFECT;
}

/* Of a solver that is left out we know nothing, so it may have one layout. */
static double pair_allowance(const sweep_row *row, const sweep_row *other) {
    return layout_allowance(row) * (other ? layout_allowance(other) : LAYOUT_EFFECT);
}

static ratio_verdict judge(estimate ratio, double allowance) {
    if (isnan(ratio.low))
        return RATIO_TOO_FEW_SAMPLES;
    if (ratio.low <= 1 && ratio.high >= 1)
        return RATIO_UNCLEAR;
    if (fmax(ratio.value, 1 / ratio.value) < allowance)
        return RATIO_WITHIN_LAYOUT;
    return RATIO_CLEAR;
}

ratio_verdict judge_ratio(const sweep_row *row, const sweep_row *baseline) {
    const metrics *found = &row->metrics;
    estimate ratio = {.value = found->ratio, .low = found->ratio_low, .high = found->ratio_high};
    return judge(ratio, pair_allowance(row, baseline));
}

ratio_verdict judge_cold_ratio(const sweep_row *row, const sweep_row *baseline) {
    const metrics *found = &row->metrics;
    estimate ratio = {
        .value = found->cold_ratio, .low = found->cold_ratio_low, .high = found->cold_ratio_high};
    return judge(ratio, pair_allowance(row, baseline));
}

const char *how_to_get_an_interval(const sweep_row *row) {
    bool lacks_mazes = row->metrics.mazes > 1 && row->metrics.mazes < (double)LEAST_FOR_INTERVAL;
    return intern_format("%s %d or more gives one", lacks_mazes ? "--mazes" : "--rounds",
                         LEAST_FOR_INTERVAL);
}

const char *doubt_in_words(ratio_verdict verdict, const sweep_row *row) {
    switch (verdict) {
    case RATIO_TOO_FEW_SAMPLES:
        return intern_format("too few samples for a confidence interval; %s",
                             how_to_get_an_interval(row));
    case RATIO_UNCLEAR:
        return "no clear difference";
    case RATIO_WITHIN_LAYOUT:
        if (isnan(row->metrics.layouts))
            return "code layout alone can explain it, as this run had only one";
        return "code layout alone can explain it, as a ready-built solver has only one";
    default:
        break;
    }
    return "";
}

bool is_clearly_quicker(const survey *sweep, const sweep_row *one, const sweep_row *other) {
    const metrics *quick = &one->metrics;
    const metrics *slow = &other->metrics;
    if (!are_timed_alike(one, other))
        return false;
    if (same_text(one->solver, sweep->baseline))
        return slow->ratio > 1 && judge_ratio(other, one) == RATIO_CLEAR;
    if (same_text(other->solver, sweep->baseline))
        return quick->ratio < 1 && judge_ratio(one, other) == RATIO_CLEAR;
    double allowance = pair_allowance(one, other);
    if (isnan(quick->ratio)) /* the baseline failed */
        return quick->time_high_ns < slow->time_low_ns &&
               quick->time_ns * allowance < slow->time_ns;
    return quick->ratio_high < slow->ratio_low && quick->ratio * allowance < slow->ratio;
}

/* The release timed set-up with the goal at the start, where a flood fill that never stops early
 * does its whole search. In its runs we believe that time only of a search seen to be short. */
static double setup_share(const sweep_row *row) {
    bool is_from_release = isnan(row->metrics.layouts);
    bool is_short_search = row->metrics.steps < tiles_of(row) / 10;
    if (is_from_release && !is_short_search)
        return NAN;
    return row->metrics.setup_ns / row->metrics.time_ns;
}

bool is_mostly_setup(const sweep_row *row) {
    return setup_share(row) > 0.5;
}

bool is_swayed_by_setup(const sweep_row *row) {
    if (!row)
        return false;
    bool skips_nearly_all = row->metrics.steps < tiles_of(row) / 100;
    return is_mostly_setup(row) || (skips_nearly_all && setup_share(row) > 0.1);
}

static strings *list_for(digest *out, bool touches_answer) {
    return touches_answer ? &out->warnings : &out->caveats;
}

static size_t count_timed(const survey *sweep) {
    size_t timed = 0;
    FOR_ROWS (sweep_row, row, &sweep->summary)
        timed += is_finished(row->status);
    return timed;
}

static void warn_of_busy_machine(const survey *sweep, digest *out) {
    size_t disturbed = 0;
    bool touches_answer = false;
    FOR_ROWS (sweep_row, row, &sweep->summary)
        if (row->metrics.disturbed > TOLERABLE_DISTURBED_SHARE) {
            disturbed++;
            touches_answer |= is_in_answer(sweep, row);
        }
    if (disturbed > 0)
        SAY(list_for(out, touches_answer),
            "The machine was busy: in %zu of %zu times, samples lost the processor to other work "
            "even when taken again, so those times are too long. cpu_ns leaves the loss out. Close "
            "other programs and run it again.",
            disturbed, count_timed(sweep));
}

/* The intervals allow for noise. So it is never more than a caveat: the answer marks each ratio
 * that noise has left in doubt. */
static void warn_of_noise(const survey *sweep, digest *out) {
    size_t noisy = 0;
    FOR_ROWS (sweep_row, row, &sweep->summary)
        noisy += row->metrics.noise > NOISE_LIMIT;
    const sweep_row *worst = row_with_most(sweep, NULL, "noise");
    if (noisy > 0 && worst)
        SAY(&out->caveats,
            "%zu of %zu times are noisy: their samples typically differ from the median by over "
            "%.0f%%. The worst is %s on %s, at %.0f%%. Close other programs, or raise --budget.",
            noisy, count_timed(sweep), 100 * NOISE_LIMIT, worst->solver, place_of(worst),
            100 * worst->metrics.noise);
}

static void warn_of_learnable_files(const survey *sweep, digest *out) {
    bool has_one = false;
    bool touches_answer = false;
    FOR_ROWS (sweep_row, row, &sweep->summary)
        if (is_file(row) && !is_process_row(row) && tiles_of(row) < UNLEARNABLE_TILES &&
            !isnan(row->metrics.time_ns)) {
            has_one = true;
            touches_answer |= is_in_answer(sweep, row);
        }
    if (has_one)
        SAY(list_for(out, touches_answer),
            "The branch predictor can learn a file of under %s tiles, so its warm times may be too "
            "low. Each first solve has a fresh process.",
            show_count(UNLEARNABLE_TILES));
}

static void warn_of_habit(const survey *sweep, const char *metric_name, const char *sentence,
                          digest *out) {
    for (size_t i = 0; i < sweep->solvers.count; i++) {
        const char *solver = sweep->solvers.items[i];
        if (row_with_most(sweep, solver, metric_name))
            SAY(list_for(out, is_featured(sweep, solver)), "%s %s", solver, sentence);
    }
}

void warn_of_doubts(const survey *sweep, digest *out) {
    warn_of_processes(sweep, out);
    warn_of_busy_machine(sweep, out);
    warn_of_habit(sweep, "writes_maze",
                  "writes to the maze. Each solve got a clean one, outside the clock, so it saves "
                  "the copy that the built-in solvers pay for, in time and in memory.",
                  out);
    warn_of_habit(
        sweep, "remembers",
        "is far quicker on a maze that it has seen, so it seems to remember its answers. "
        "Its warm times and ratios are left empty from there on; its cold times are true.",
        out);
    warn_of_habit(sweep, "uses_threads",
                  "starts threads. They were timed on one processor, and cpu_ns and the heap cover "
                  "them all. stack_bytes and touched_bytes are empty, because a thread's own stack "
                  "is not measured.",
                  out);
    warn_of_learnable_files(sweep, out);
    warn_of_noise(sweep, out);
}
