/* mazebench compare */
#include "cli/compare.h"

#include "bench/report/sheet.h"
#include "bench/runs/kind.h"
#include "bench/support/units.h"
#include "cli/command.h"
#include "src/number.h"

#include <string.h>

enum {
    MOST_LISTED = 10
};

static void print_some(FILE *stream, const char *kind, const strings *lines) {
    for (size_t i = 0; i < lines->count && i < MOST_LISTED; i++)
        fprintf(stream, "%s: %s\n", kind, lines->items[i]);
    if (lines->count > MOST_LISTED)
        fprintf(stream, "%s: and %zu more\n", kind, lines->count - MOST_LISTED);
}

bool print_answer_changes(const comparison *changes) {
    print_some(stderr, "mazebench: warning", &changes->warnings);
    print_some(stdout, "changed answer", &changes->changed_answers);
    print_some(stdout, "new failure", &changes->new_failures);
    if (changes->changed_answers.count == 0)
        printf("Every length, step count and depth is identical on the %zu rows that finished in "
               "both runs.\n",
               changes->paired);
    if (changes->unpaired > 0)
        printf("%zu rows are in one run only, and were not compared.\n", changes->unpaired);
    return changes->changed_answers.count + changes->new_failures.count == 0;
}

static const char *verdict_on(estimate ratio, double threshold) {
    if (ratio.low > 1 + threshold)
        return "slower, past the threshold";
    if (ratio.low > 1)
        return "slower";
    return ratio.high < 1 ? "faster" : "no clear change";
}

/* Returns how many are past the threshold. */
static size_t print_times(const comparison *changes, double threshold) {
    size_t regressions = 0;
    sheet listing = {.alignment = "llrll"};
    SHEET_ROW(&listing, "maze", "solver", "sizes", "new time over old (95%)", "verdict");
    for (const time_change *change = changes->times; change < changes->times + changes->time_count;
         change++) {
        estimate ratio = change->ratio;
        regressions += ratio.low > 1 + threshold;
        SHEET_ROW(&listing, change->maze, change->solver, show_count((double)change->sizes),
                  show_interval(show_figure, ratio.value, ratio.low, ratio.high),
                  verdict_on(ratio, threshold));
    }
    sheet_print(&listing, stdout);
    printf(
        "\nThe calibration loop took %s times as long in the new run; the ratios allow for that.\n",
        show_figure(changes->drift));
    strings_free(&listing.cells);
    return regressions;
}

static exit_code run_compare(const arguments *args, mb_error *error) {
    const char *text = option_text(args, "threshold");
    double percent = 10;
    size_t length = text ? strlen(text) : 0;
    bool has_sign = length > 0 && text[length - 1] == '%';
    if (text && (!parse_decimal(text, length - has_sign, &percent) || percent < 0))
        return TROUBLE(
            error, "--threshold '%s': give a percentage of 0 or more, such as 10 or 2.5%%", text);
    if (!has_sign && percent > 0 && percent < 1)
        return TROUBLE(error,
                       "--threshold '%s' could be a share or a percentage: write %g%% or %g%%",
                       text, 100 * percent, percent);
    run before = {0}, after = {0};
    comparison changes = {0};
    exit_code code = EXIT_TROUBLE;
    if (load_run(args->operands.items[0], &before, NULL, error) &&
        load_run(args->operands.items[1], &after, NULL, error) &&
        compare_runs(&before, &after, &changes, error)) {
        size_t regressions = print_times(&changes, percent / 100);
        code = print_answer_changes(&changes) && regressions == 0 ? EXIT_DONE : EXIT_NEGATIVE;
    }
    comparison_free(&changes);
    run_free(&before);
    run_free(&after);
    return code;
}

static const option_spec options[] = {
    {"threshold", "PERCENT", "exit 1 on a slow-down clearly past this (default: 10)"}, {0}};

const command compare_command = {
    .name = "compare",
    .operands = "OLD_DIR NEW_DIR",
    .operand_count = 2,
    .summary = "Compare the answers and times of two runs.",
    .options = options,
    .examples = "  mazebench compare results/before results/latest --threshold 5\n",
    .run = run_compare};
