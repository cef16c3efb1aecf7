/* This file puts the verdicts of gates into tables and words. */
#include "bench/report/report.h"
#include "bench/support/units.h"

static const char *say_verdict(gate_verdict verdict, const race_row *row) {
    const char *margin = intern_format("%g%% slower than %s", 100 * row->threshold, row->baseline);
    if (verdict == GATE_FAILED)
        return intern_format("Slower: %s is more than %s.", row->solver, margin);
    if (verdict == GATE_UNDECIDED)
        return intern_format("The race could not tell whether %s is more than %s.", row->solver,
                             margin);
    if (verdict == GATE_PASSED)
        return intern_format("Not slower: no ratio in the table makes %s more than %s.",
                             row->solver, margin);
    return intern_format("There was no race: %s and %s finished no maze together.", row->baseline,
                         row->solver);
}

static const char *show_thousandths(double ratio) {
    return isnan(ratio) ? "-" : intern_format("%.3f", ratio);
}

static const char *show_deciding_size(const race_row *row) {
    if (row->sizes == 0)
        return "-";
    return isnan(row->rows) ? "all, pooled" : show_size(row->rows, row->cols);
}

const char *command_for_maze(const run_record *record, const sweep_row *row, const char *baseline) {
    text_buffer words = {0};
    text_add(&words, "bench --maze %s --sizes %s --seed %s --mazes 1%s", shell_word(row->maze),
             show_size(row->rows, row->cols), shell_word(row->seed),
             option_words("order", option_text(&record->environment.settings, "order")));
    if (baseline && solver_in(record, baseline))
        text_add(&words, " %s", solver_words(solver_in(record, baseline)));
    return command_for(solver_in(record, row->solver), text_finish(&words));
}

static void show_worst_maze(const run_record *results, const race_row *row, section *verdict) {
    const sweep_row maze = {.maze = row->maze,
                            .rows = row->rows,
                            .cols = row->cols,
                            .seed = row->worst_seed,
                            .solver = row->solver};
    SAY(&verdict->sentences,
        "It takes %s times as long on %s at size %s with seed %s, as this shows:",
        show_figure(row->worst_ratio), row->maze, show_size(row->rows, row->cols), row->worst_seed);
    strings_add(&verdict->commands, command_for_maze(results, &maze, row->baseline));
}

void add_race_content(const run_record *results, report_content *out) {
    const table *race = run_table(results, &race_format);
    if (race->count == 0)
        return;
    const race_row *worst = race->rows;
    const char *title = intern_format("The race: %s against %s", worst->solver, worst->baseline);
    text_table *listing = add_text_table(&out->verdict, title, "lrrrll");
    TEXT_TABLE_ROW(listing, "maze", "sizes", "worst size", "rounds", "time ratio (interval)",
                   "verdict");
    strings *sentences = &out->verdict.sentences;
    strings_add(sentences, say_verdict(verdict_of_race(race), worst));
    FOR_ROWS (race_row, row, race) {
        TEXT_TABLE_ROW(listing, row->maze, show_count(row->sizes), show_deciding_size(row),
                       show_count(row->rounds),
                       show_interval(show_thousandths, row->ratio, row->ratio_low, row->ratio_high),
                       row->verdict);
        if (*row->note)
            strings_find_or_add(sentences, row->note);
        if (row->ratio_low > fmax(worst->ratio_low, 0))
            worst = row;
    }
    FOR_EACH (result, &results->sweep.results)
        if (result->summary->metrics.layouts == 1 && !is_program(result->solver))
            strings_find_or_add(
                sentences, intern_format("%s came ready-built, in one code layout, so the verdict "
                                         "holds for that build alone. Give its source instead.",
                                         result->solver->label));
    if (verdict_of_race(race) == GATE_FAILED && *worst->worst_seed)
        show_worst_maze(results, worst, &out->verdict);
}

static const char *show_claimed(double count, double ratio) {
    return isnan(ratio) ? show_count(count) : show_figure(ratio);
}

static void sum_up(const table *claims, strings *sentences) {
    static const char *const verdicts[] = {IDENTICAL,    AGREES,       SAME_WAY, OTHER_BUILD,
                                           NOT_MEASURED, CONTRADICTED, DIFFERS};
    strings parts = {0};
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        if (count_verdicts(claims, verdicts[i]) > 0)
            SAY(&parts, "%s: %zu", verdicts[i], count_verdicts(claims, verdicts[i]));
    SAY(sentences, "Claims by verdict: %s.", strings_join(&parts, "; "));
}

void add_claims_content(const run_record *results, report_content *out) {
    const table *claims = run_table(results, &claims_format);
    if (claims->count == 0)
        return;
    text_table *listing = add_text_table(&out->verdict, "The claims of the earlier run", "lrrl");
    TEXT_TABLE_ROW(listing, "claim", "earlier", "yours", "verdict");
    sum_up(claims, &out->verdict.sentences);
    FOR_ROWS (claim_row, row, claims) {
        TEXT_TABLE_ROW(listing, row->claim, show_claimed(row->earlier_count, row->earlier_ratio),
                       show_claimed(row->count, row->ratio), row->verdict);
        if (*row->note)
            strings_find_or_add(&out->verdict.sentences, row->note);
    }
}
