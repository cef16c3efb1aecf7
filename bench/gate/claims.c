/* This file judges each claim of an earlier run against its repeat, and fills in claims.csv. */
#include "bench/gate/claims.h"
#include "bench/gate/gate.h"

/* Ratios within this factor count as the same finding, because no run's interval covers the state
 * of the machine on another day. */
#define RATIO_TOLERANCE 1.05

void add_counts(paired_count *total, double earlier, double now) {
    if (isnan(earlier) || isnan(now))
        return;
    total->earlier += earlier;
    total->now += now;
    total->figures++;
    total->differs |= earlier != now;
}

static claim_row *add_claim(run_record *results, const char *claim, const char *metric_name) {
    claim_row *row = table_add(run_table(results, &claims_format), NULL);
    row->claim = intern(claim);
    row->metric = intern(metric_name);
    row->verdict = NOT_MEASURED;
    return row;
}

build_difference difference_of(const run_record *earlier, const run_record *results,
                               const char *solver) {
    return (build_difference){.solver = solver,
                              .reason = difference_in_code(earlier, results, solver)};
}

void claim_count(run_record *results, const char *claim, const char *metric_name,
                 paired_count total, build_difference difference) {
    claim_row *row = add_claim(results, claim, metric_name);
    if (total.figures == 0)
        return;
    row->earlier_count = total.earlier;
    row->count = total.now;
    if (!total.differs) {
        row->verdict = IDENTICAL;
    } else if (difference.reason) {
        row->rebuilt_solver = difference.solver;
        row->verdict = OTHER_BUILD;
        row->note =
            intern_format("Instructions and frames need not be equal, as %s.", difference.reason);
    } else {
        row->verdict = DIFFERS;
    }
}

/* Judges a ratio by its interval alone. A ratio that has no interval gets RATIO_TOLERANCE as its
 * interval. */
static judged_ratio with_bounds(judged_ratio ratio) {
    estimate own = {.value = ratio.value, .low = ratio.low, .high = ratio.high};
    return judge_against(
        isnan(own.low) ? ratio_from_log(log(own.value), log(RATIO_TOLERANCE)) : own, 1, 1);
}

static const char *judge_ratios(judged_ratio earlier, judged_ratio now) {
    bool both_clear = is_clear(earlier) && is_clear(now);
    if (both_clear && earlier.verdict != now.verdict)
        return CONTRADICTED;
    bool overlap =
        now.low <= earlier.high * RATIO_TOLERANCE && earlier.low <= now.high * RATIO_TOLERANCE;
    if (overlap)
        return AGREES;
    return both_clear ? SAME_WAY : CONTRADICTED;
}

void claim_ratio(run_record *results, const char *claim, const char *metric_name,
                 judged_ratio earlier, judged_ratio now, const char *note) {
    claim_row *row = add_claim(results, claim, metric_name);
    row->earlier_ratio = earlier.value;
    row->earlier_ratio_low = earlier.low;
    row->earlier_ratio_high = earlier.high;
    row->ratio = now.value;
    row->ratio_low = now.low;
    row->ratio_high = now.high;
    if (!isnan(now.value))
        row->verdict = judge_ratios(with_bounds(earlier), with_bounds(now));
    if (note)
        row->note = intern(note);
}

void add_claims(const run_record *earlier, run_record *results) {
    if (results->kind == RUN_SWEEP)
        claim_sweep(earlier, results);
    else
        claim_stress(earlier, results);
    run_save(results, &claims_format);
    run_close(results, true);
}
