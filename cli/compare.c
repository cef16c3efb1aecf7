/* mazebench compare */
#include "cli/compare.h"

#include "bench/report/sheet.h"
#include "bench/support/units.h"

enum {
    MOST_LISTED = 10
};

static void print_some(FILE *stream, const char *kind, const strings *lines) {
    for (size_t i = 0; i < lines->count && i < MOST_LISTED; i++)
        fprintf(stream, "%s: %s\n", kind, lines->items[i]);
    if (lines->count > MOST_LISTED)
        fprintf(stream, "%s: and %zu more\n", kind, lines->count - MOST_LISTED);
}

static void print_answers(const comparison *result, gate_rules rules) {
    fflush(stdout);
    print_some(stderr, "mazebench: warning", &result->warnings);
    print_some(stderr, "mazebench: warning: not judged", &result->obstacles);
    if (rules.strict)
        print_some(stdout, "lost", &result->losses);
    else
        print_some(stderr, "mazebench: warning", &result->losses);
    print_some(stdout, "changed answer", &result->changed_answers);
    print_some(stdout, "new failure", &result->new_failures);
    if (result->finished == 0)
        return;
    if (result->changed_answers.count == 0)
        printf("Every length, step count and depth is identical on the %zu rows that finished in "
               "both runs.\n",
               result->finished);
    if (result->unpaired > 0)
        printf("%zu rows are in one run only, and were not compared.\n", result->unpaired);
}

static void print_times(const comparison *result) {
    static const char *const verdicts[] = {[CHANGE_NONE] = "no clear change",
                                           [CHANGE_FALL] = "faster",
                                           [CHANGE_RISE] = "slower",
                                           [CHANGE_PAST_THRESHOLD] = "slower, past the threshold",
                                           [CHANGE_NOT_JUDGED] = "not judged"};
    sheet listing = {.alignment = "llrll"};
    SHEET_ROW(&listing, "maze", "solver", "sizes", "new time over old (95%)", "verdict");
    for (size_t i = 0; i < result->change_count; i++) {
        const figure_change *change = &result->changes[i];
        estimate ratio = change->ratio;
        SHEET_ROW(&listing, change->maze, change->solver, show_count((double)change->sizes),
                  show_interval(show_figure, ratio.value, ratio.low, ratio.high),
                  verdicts[change->verdict]);
    }
    sheet_print(&listing, stdout);
    printf(
        "\nThe calibration loop took %s times as long in the new run; the ratios allow for that.\n",
        show_figure(result->drift));
    strings_free(&listing.cells);
}

static const char *show_change(double ratio) {
    return ratio == 1 ? "0" : intern_format("%+.2f%%", 100 * (ratio - 1));
}

static void print_counts(const comparison *result, const metric *figure) {
    static const char *const verdicts[] = {[CHANGE_NONE] = "identical",
                                           [CHANGE_FALL] = "fewer",
                                           [CHANGE_RISE] = "more",
                                           [CHANGE_PAST_THRESHOLD] = "more, past the threshold",
                                           [CHANGE_NOT_JUDGED] = "not judged"};
    sheet listing = {.alignment = "llrrrl"};
    SHEET_ROW(&listing, "maze", "solver", "sizes", intern_format("change in %s", figure->name),
              "at the worst size", "verdict");
    for (size_t i = 0; i < result->change_count; i++) {
        const figure_change *change = &result->changes[i];
        SHEET_ROW(&listing, change->maze, change->solver, show_count((double)change->sizes),
                  show_change(change->ratio.value), show_change(change->ratio.high),
                  verdicts[change->verdict]);
    }
    sheet_print(&listing, stdout);
    putchar('\n');
    strings_free(&listing.cells);
}

exit_code run_gate(const run_record *before, const run_record *after, gate_rules rules,
                   mb_error *error) {
    static const exit_code codes[] = {
        [GATE_PASSED] = EXIT_DONE, [GATE_FAILED] = EXIT_NEGATIVE, [GATE_BLIND] = EXIT_TROUBLE};
    comparison result;
    exit_code code = EXIT_TROUBLE;
    if (compare_runs(before, after, rules, &result, error)) {
        if (result.change_count > 0 && is_count(rules.figure))
            print_counts(&result, rules.figure);
        else if (result.change_count > 0)
            print_times(&result);
        print_answers(&result, rules);
        code = codes[judge_comparison(&result, rules, error)];
    }
    comparison_free(&result);
    return code;
}

static exit_code run_compare(const arguments *args, mb_error *error) {
    gate_rules rules = {.threshold = value_of(args, "threshold").share,
                        .strict = option_text(args, "strict")};
    const char *figure = option_text(args, "metric");
    run_record before = {0};
    run_record after = {0};
    exit_code code = EXIT_TROUBLE;
    if (find_gate_figure(figure ? figure : "time", &rules.figure, error) &&
        load_record(args->operands.items[0], NULL, &before, error) &&
        load_record(args->operands.items[1], NULL, &after, error))
        code = run_gate(&before, &after, rules, error);
    record_free(&before);
    record_free(&after);
    return code;
}

static const option_spec options[] = {
    {"metric", "NAME",
     .help = "time (the default), or instructions or another count of Callgrind's"},
    {"threshold", "PERCENT", PERCENTAGE, .by_default = "10",
     .help = "exit 1 on a rise clearly past this"},
    {"strict", .help = "also fail on a new time-out, a missing row or another build"},
    {0}};

const command compare_command = {
    .name = "compare",
    .operands = "OLD_DIR NEW_DIR",
    .operand_count = 2,
    .summary = "Compare the answers, and the times or instructions, of two runs.",
    .options = options,
    .examples = "  mazebench compare results/before results/latest --threshold 5\n"
                "  mazebench compare old new --metric instructions --threshold 1 --strict\n",
    .run = run_compare};
