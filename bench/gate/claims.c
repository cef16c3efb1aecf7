#include "bench/gate/claims.h"

#include "bench/support/units.h"

#include <math.h>
#include <string.h>

/* Ratios this close are one finding: no run's interval covers the state of another day's machine.
 */
#define RATIO_TOLERANCE 1.05

#define IDENTICAL "identical"
#define DIFFERS "differs"
#define OTHER_BUILD "another build"
#define AGREES "agrees"
#define SAME_WAY "same way, another size"
#define CONTRADICTED "contradicted"
#define NOT_MEASURED "not measured"

LIST_COLUMNS(claim_columns, claim_row, CLAIM_COLUMNS)

const table_format claims_format = {
    .file = "claims.csv", .row_size = sizeof(claim_row), .list_columns = claim_columns};

void tally_add(tally *total, double earlier, double now) {
    if (isnan(earlier) || isnan(now))
        return;
    total->earlier += earlier;
    total->now += now;
    total->figures++;
    total->differs |= earlier != now;
}

static claim_row *add_claim(run_folder *results, const char *claim, const char *metric_name) {
    claim_row *row = table_add(run_table(results, &claims_format), NULL);
    row->claim = intern(claim);
    row->metric = intern(metric_name);
    row->verdict = intern(NOT_MEASURED);
    return row;
}

void claim_count(run_folder *results, const char *claim, const char *metric_name, tally total,
                 const char *excuse) {
    claim_row *row = add_claim(results, claim, metric_name);
    if (total.figures == 0)
        return;
    row->earlier_count = total.earlier;
    row->count = total.now;
    if (!total.differs) {
        row->verdict = intern(IDENTICAL);
    } else if (excuse) {
        row->verdict = intern(OTHER_BUILD);
        row->note = intern_format("Instructions and frames need not be equal, as %s.", excuse);
    } else {
        row->verdict = intern(DIFFERS);
    }
}

static estimate with_bounds(estimate ratio) {
    if (isnan(ratio.low)) {
        ratio.low = ratio.value / RATIO_TOLERANCE;
        ratio.high = ratio.value * RATIO_TOLERANCE;
    }
    return ratio;
}

/* 1 if clearly above 1, -1 if clearly below, or else 0. */
static int direction_of(estimate ratio) {
    return (ratio.low > 1) - (ratio.high < 1);
}

static const char *judge_ratios(estimate earlier, estimate now) {
    int agreement = direction_of(earlier) * direction_of(now);
    bool overlap =
        now.low <= earlier.high * RATIO_TOLERANCE && earlier.low <= now.high * RATIO_TOLERANCE;
    if (overlap && agreement >= 0)
        return AGREES;
    return agreement > 0 ? SAME_WAY : CONTRADICTED;
}

void claim_ratio(run_folder *results, const char *claim, const char *metric_name, estimate earlier,
                 estimate now, const char *note) {
    claim_row *row = add_claim(results, claim, metric_name);
    row->earlier_ratio = earlier.value;
    row->earlier_ratio_low = earlier.low;
    row->earlier_ratio_high = earlier.high;
    row->ratio = now.value;
    row->ratio_low = now.low;
    row->ratio_high = now.high;
    if (!isnan(now.value))
        row->verdict = intern(judge_ratios(with_bounds(earlier), with_bounds(now)));
    if (note)
        row->note = intern(note);
}

static size_t count_verdicts(const run_folder *results, const char *verdict) {
    size_t count = 0;
    FOR_ROWS (claim_row, row, table_in(results, &claims_format))
        count += strcmp(row->verdict, verdict) == 0;
    return count;
}

bool has_broken_claim(const run_folder *results) {
    return count_verdicts(results, DIFFERS) > 0;
}

static const char *show_claimed(double count, double ratio) {
    return isnan(ratio) ? show_count(count) : show_figure(ratio);
}

static void sum_up(const run_folder *results, strings *sentences) {
    static const char *const verdicts[] = {IDENTICAL,    AGREES,       SAME_WAY, OTHER_BUILD,
                                           NOT_MEASURED, CONTRADICTED, DIFFERS};
    strings parts = {0};
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        if (count_verdicts(results, verdicts[i]) > 0)
            SAY(&parts, "%s: %zu", verdicts[i], count_verdicts(results, verdicts[i]));
    SAY(sentences, "Claims by verdict: %s.", strings_join(&parts, "; "));
    strings_free(&parts);
}

void digest_claims(const run_folder *results, digest *out) {
    const table *claims = table_in(results, &claims_format);
    if (claims->count == 0)
        return;
    sheet *listing = add_sheet(&out->verdict, "The claims of the earlier run", "lrrl");
    SHEET_ROW(listing, "claim", "earlier", "yours", "verdict");
    sum_up(results, &out->verdict.sentences);
    FOR_ROWS (claim_row, row, claims) {
        SHEET_ROW(listing, row->claim, show_claimed(row->earlier_count, row->earlier_ratio),
                  show_claimed(row->count, row->ratio), row->verdict);
        if (*row->note)
            strings_place(&out->verdict.sentences, row->note);
    }
}
