/* This file puts the verdicts of gates into tables and words. */
#include "bench/measure/rules.h"
#include "bench/report/report.h"
#include "bench/support/units.h"

#include <string.h>
#include <sys/param.h>

static const char *say_verdict(gate_verdict verdict, const race_row *row) {
    const char *margin = intern_format("%g%% slower than %s", 100 * row->threshold, row->baseline);
    if (verdict == GATE_FAILED)
        return intern_format("Slower: %s is more than %s.", row->solver, margin);
    if (verdict == GATE_UNDECIDED)
        return intern_format("The race could not tell whether %s is more than %s.", row->solver,
                             margin);
    if (verdict == GATE_PASSED)
        return intern_format("Not slower by more than %g%%: %s passes the race against %s.",
                             100 * row->threshold, row->solver, row->baseline);
    return intern_format("There was no race: %s and %s finished no maze together.", row->baseline,
                         row->solver);
}

static const char *show_thousandths(double ratio) {
    return isnan(ratio) ? "-" : intern_format("%.3f", ratio);
}

static const char *show_deciding_size(const race_row *row) {
    if (row->sizes == 0)
        return "-";
    return isnan(row->rows) ? "all" : show_size(row->rows, row->cols);
}

const char *command_for_maze(const run_record *record, const sweep_row *row, const char *baseline) {
    text_buffer words = {0};
    text_add(&words, "bench --maze %s --sizes %s --seed %s --mazes 1%s", shell_word(row->maze),
             show_size(row->rows, row->cols), shell_word(row->seed),
             option_words("order", option_text(&record->environment.settings, "order")));
    text_add(&words, "%s", rule_words(&record->environment.settings));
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
        "%s takes %s times as long on %s at size %s with seed %s, as this shows:", row->solver,
        show_figure(row->worst_ratio), row->maze, show_size(row->rows, row->cols), row->worst_seed);
    strings_add(&verdict->commands, command_for_maze(results, &maze, row->baseline));
}

/* These are the two solvers' results at the size that decided a row. Either is NULL if a selection
 * left it out, or if the row pools several sizes. */
typedef struct {
    const solver_result *before, *after;
} race_results;

static race_results results_of(const run_record *results, const race_row *row) {
    const workload_results *size = find_size(&results->sweep, row->maze, row->rows, row->cols);
    return (race_results){.before = size ? size->baseline : NULL,
                          .after = result_at(size, row->solver)};
}

/* Returns how many mazes a row's ratio comes from, such as "1 of 8". Adds a sentence if that is
 * only some of them. */
static const char *count_raced_mazes(race_results both, const race_row *row, strings *sentences) {
    if (!both.before || !both.after)
        return "-";
    size_t tried = MAX(both.before->runs.count, both.after->runs.count);
    size_t finished = 0;
    FOR_EACH (run, &both.before->runs) {
        const sweep_row *other = run_on_seed(both.after, (*run)->seed);
        finished += is_finished((*run)->status) && other && is_finished(other->status);
    }
    if (finished > 0 && finished < tried)
        SAY(sentences,
            "The ratio on %s comes from only %zu of %zu mazes, as one solver or both "
            "did not finish the rest.",
            row->maze, finished, tried);
    return intern_format("%zu of %zu", finished, tried);
}

/* Returns the solver that is clearly faster in a row, or NULL if neither is. */
static const char *faster_in(race_results both, const race_row *row) {
    if (differs_by_setup(both.before, both.after))
        return NULL;
    if (row->ratio_high < 1)
        return row->solver;
    return row->ratio_low > 1 ? row->baseline : NULL;
}

static void say_which_is_faster(const run_record *results, const table *race, strings *sentences) {
    const race_row *first = race->rows;
    const char *const winners[] = {first->solver, first->baseline, NULL};
    strings parts = {0};
    for (size_t i = 0; i < COUNT_OF(winners); i++) {
        strings mazes = {0};
        FOR_ROWS (race_row, row, race) {
            const char *faster = faster_in(results_of(results, row), row);
            bool matches =
                faster && winners[i] ? same_text(faster, winners[i]) : faster == winners[i];
            if (matches && !isnan(row->ratio))
                strings_add(&mazes, row->maze);
        }
        if (mazes.count == 0)
            continue;
        bool are_all = mazes.count > 1 && mazes.count == race->count;
        SAY(&parts, "%s faster %s",
            winners[i] ? intern_format("%s is", winners[i]) : "neither is clearly",
            are_all ? "in every row" : intern_format("on %s", in_words(&mazes)));
    }
    if (parts.count > 0)
        SAY(sentences, "In the table, %s.", strings_join(&parts, "; "));
}

static void tabulate_race(const run_record *results, const table *race, section *verdict) {
    const race_row *first = race->rows;
    const char *title = intern_format(
        "The race: a ratio is the total time of %s divided by that of %s, on the mazes that both "
        "finished. Each row shows the size that decided it.",
        first->solver, first->baseline);
    text_table *listing = add_text_table(verdict, title, "lrrrll");
    TEXT_TABLE_ROW(listing, "maze", "size", "mazes", "rounds", "ratio (99% interval)", "verdict");
    strings set_up = {0};
    FOR_ROWS (race_row, row, race) {
        race_results both = results_of(results, row);
        TEXT_TABLE_ROW(listing, row->maze, show_deciding_size(row),
                       count_raced_mazes(both, row, &verdict->sentences), show_count(row->rounds),
                       show_interval(show_thousandths, row->ratio, row->ratio_low, row->ratio_high),
                       row->verdict);
        if (*row->note)
            strings_find_or_add(&verdict->sentences, row->note);
        if (differs_by_setup(both.before, both.after))
            strings_add(&set_up, row->maze);
    }
    if (set_up.count > 0)
        SAY(&verdict->sentences,
            "On %s the slower time is mostly set-up, so the ratio says little about the searches.",
            in_words(&set_up));
}

void add_race_content(const run_record *results, report_content *out) {
    const table *race = run_table(results, &race_format);
    if (race->count == 0)
        return;
    const race_row *worst = race->rows;
    strings *sentences = &out->verdict.sentences;
    strings_add(sentences, say_verdict(verdict_of_race(race), worst));
    say_which_is_faster(results, race, sentences);
    tabulate_race(results, race, &out->verdict);
    FOR_EACH (result, &results->sweep.results)
        if (result->summary->metrics.layouts == 1 && !is_program(result->solver))
            strings_find_or_add(
                sentences, intern_format("%s came ready-built, so the verdict holds for that build "
                                         "alone. Give its source instead.",
                                         result->solver->label));
    FOR_ROWS (race_row, row, race)
        if (row->ratio_low > fmax(worst->ratio_low, 0))
            worst = row;
    if (verdict_of_race(race) == GATE_FAILED && *worst->worst_seed)
        show_worst_maze(results, worst, &out->verdict);
}

/* claims.csv keeps its older words for the two solves, because scripts may look for them. */
static const char *show_claim(const char *claim) {
    if (starts_with(claim, "warm time"))
        return intern_format("repeated solve%s", claim + strlen("warm time"));
    if (starts_with(claim, "cold time"))
        return intern_format("first solve%s", claim + strlen("cold time"));
    return claim;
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
    listing->keeps_first_column = true; /* two claims may differ only in their first words */
    TEXT_TABLE_ROW(listing, "claim", "earlier", "yours", "verdict");
    sum_up(claims, &out->verdict.sentences);
    FOR_ROWS (claim_row, row, claims) {
        TEXT_TABLE_ROW(listing, show_claim(row->claim),
                       show_claimed(row->earlier_count, row->earlier_ratio),
                       show_claimed(row->count, row->ratio), row->verdict);
        if (*row->note)
            strings_find_or_add(&out->verdict.sentences, row->note);
    }
}
