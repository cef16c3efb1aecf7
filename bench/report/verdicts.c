/* The verdicts of gates, in tables and words. */
#include "bench/gate/claims.h"
#include "bench/report/digest.h"
#include "bench/runs/sweep/race.h"
#include "bench/support/units.h"

static const char *say_verdict(race_verdict verdict, const race_row *row) {
    const char *margin =
        intern_format("more than %g%% slower than %s", 100 * row->threshold, row->baseline);
    switch (verdict) {
    case RACE_SLOWER:
        return intern_format("Slower: %s is %s.", row->solver, margin);
    case RACE_UNDECIDED:
        return intern_format("The race could not tell whether %s is %s.", row->solver, margin);
    case RACE_NOT_SLOWER:
        return intern_format("Not slower: on no maze that was raced is %s %s.", row->solver,
                             margin);
    case RACE_NOT_RUN:
        break;
    }
    return intern_format("There was no race: %s and %s finished no size together.", row->baseline,
                         row->solver);
}

static const char *show_ratio(double ratio) {
    return isnan(ratio) ? "-" : intern_format("%.3f", ratio);
}

void digest_race(const run_record *results, digest *out) {
    const table *race = table_in(results, &race_format);
    if (race->count == 0)
        return;
    const race_row *first = race->rows;
    const char *title = intern_format("The race: %s against %s", first->solver, first->baseline);
    sheet *listing = add_sheet(&out->verdict, title, "lrrll");
    SHEET_ROW(listing, "maze", "sizes", "rounds", "time ratio (interval)", "verdict");
    strings *sentences = &out->verdict.sentences;
    FOR_ROWS (race_row, row, race) {
        SHEET_ROW(listing, row->maze, show_count(row->sizes), show_count(row->rounds),
                  show_interval(show_ratio, row->ratio, row->ratio_low, row->ratio_high),
                  row->verdict);
        if (*row->note)
            strings_place(sentences, row->note);
    }
    FOR_ROWS (sweep_row, row, table_in(results, &summary_format))
        if (row->metrics.layouts == 1)
            strings_place(sentences,
                          intern_format("%s came ready-built, in one code layout, so the verdict "
                                        "holds for that build alone. Give its source instead.",
                                        row->solver));
    strings_add(sentences, say_verdict(verdict_of_race(results), first));
}

static const char *show_claimed(double count, double ratio) {
    return isnan(ratio) ? show_count(count) : show_figure(ratio);
}

static void sum_up(const run_record *results, strings *sentences) {
    static const char *const verdicts[] = {IDENTICAL,    AGREES,       SAME_WAY, OTHER_BUILD,
                                           NOT_MEASURED, CONTRADICTED, DIFFERS};
    strings parts = {0};
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        if (count_verdicts(results, verdicts[i]) > 0)
            SAY(&parts, "%s: %zu", verdicts[i], count_verdicts(results, verdicts[i]));
    SAY(sentences, "Claims by verdict: %s.", strings_join(&parts, "; "));
    strings_free(&parts);
}

void digest_claims(const run_record *results, digest *out) {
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
