#include "bench/runs/sweep/doubts.h"

#include "bench/report/digest.h"
#include "bench/support/statistics.h"
#include "bench/support/units.h"

#include <math.h>

/* How far one layout has been seen to lie from the average of all; docs/method.md has the figures.
 */
#define LAYOUT_EFFECT 1.3

/* A median stands up to a few disturbed samples. */
#define TOLERABLE_DISTURBED_SHARE 0.2

/* Runs from before there were layouts do not say, and had one. */
static double layout_allowance(const sweep_row *row) {
    return row->metrics.layouts > 1 ? 1 : LAYOUT_EFFECT;
}

ratio_verdict judge_ratio(const sweep_row *row, const sweep_row *baseline) {
    const metrics *found = &row->metrics;
    if (isnan(found->ratio_low))
        return RATIO_TOO_FEW_SAMPLES;
    if (found->ratio_low <= 1 && found->ratio_high >= 1)
        return RATIO_UNCLEAR;
    double difference = fmax(found->ratio, 1 / found->ratio);
    if (difference < layout_allowance(row) * layout_allowance(baseline))
        return RATIO_WITHIN_LAYOUT;
    return RATIO_CLEAR;
}

const char *how_to_get_an_interval(const sweep_row *row) {
    bool lacks_mazes = row->metrics.mazes > 1 && row->metrics.mazes < LEAST_FOR_INTERVAL;
    return intern_format("%s %d or more gives one", lacks_mazes ? "--mazes" : "--rounds",
                         LEAST_FOR_INTERVAL);
}

static void warn_of_busy_machine(const table *summary, strings *warnings) {
    size_t timed = 0;
    size_t disturbed = 0;
    FOR_ROWS (sweep_row, row, summary) {
        timed += is_finished(row->status);
        disturbed += row->metrics.disturbed > TOLERABLE_DISTURBED_SHARE;
    }
    if (disturbed > 0)
        SAY(warnings,
            "The machine was busy: in %zu of %zu times, samples lost the processor to other work "
            "even when taken again, so those times are too long. cpu_ns leaves the loss out. Close "
            "other programs and run it again.",
            disturbed, timed);
}

static void warn_of_habit(const table *summary, const char *metric_name, const char *sentence,
                          strings *warnings) {
    FOR_ROWS (sweep_row, row, summary)
        if (metric_get(&row->metrics, metric_find(metric_name)) > 0)
            strings_place(warnings, intern_format("%s %s", row->solver, sentence));
}

void warn_of_doubts(const run *results, strings *warnings) {
    const table *summary = table_in(results, &summary_format);
    warn_of_busy_machine(summary, warnings);
    warn_of_habit(summary, "writes_maze",
                  "writes to the maze. Each solve got a clean one, outside the clock, so it saves "
                  "the copy that the built-in solvers pay for, in time and in memory.",
                  warnings);
    warn_of_habit(
        summary, "remembers",
        "is far quicker on a maze that it has seen, so it seems to remember its answers. "
        "Its warm times and ratios are left empty from there on; its cold times are true.",
        warnings);
    warn_of_habit(summary, "uses_threads",
                  "starts threads. They were timed on one processor, and cpu_ns and the heap cover "
                  "them all. stack_bytes and touched_bytes are empty, because a thread's own stack "
                  "is not measured.",
                  warnings);
}
