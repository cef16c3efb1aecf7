/* `mazebench compare` compares two runs and prints what changed. The commands that take --from
 * print their findings with the same code. */
#include "cli/measuring.h"

#include "bench/gate/gate.h"
#include "bench/report/report.h"
#include "bench/support/terminal.h"
#include "bench/support/units.h"

enum {
    MOST_LISTED = 10
};

static void print_first_few(FILE *stream, const char *kind, const strings *lines) {
    for (size_t i = 0; i < lines->count && i < MOST_LISTED; i++)
        fprintf(stream, "%s: %s\n", kind, on_one_line(lines->items[i]));
    if (lines->count > MOST_LISTED)
        fprintf(stream, "%s: and %zu more\n", kind, lines->count - MOST_LISTED);
}

void print_findings(const comparison *result, gate_rules rules) {
    fflush(stdout);
    if (rules.strict)
        print_first_few(stdout, "fails --strict", &result->warnings);
    else
        print_first_few(stderr, "mazebench: warning", &result->warnings);
    print_first_few(stderr, "mazebench: warning: not judged", &result->obstacles);
    if (rules.allows_missing)
        print_first_few(stderr, "mazebench: warning", &result->missing);
    else
        print_first_few(stdout, "lost", &result->missing);
    print_first_few(stdout, "lost", &result->losses);
    if (!rules.allows_missing && result->missing.count > 0 && result->losses.count == 0)
        puts("If these rows are missing on purpose, pass --allow-missing.");
    print_first_few(stdout, "changed answer", &result->changed_answers);
    print_first_few(stdout, "new failure", &result->new_failures);
    if (result->finished == 0)
        return;
    if (result->changed_answers.count == 0)
        printf("Every length, step count and depth is identical on the %zu rows that finished in "
               "both runs.\n",
               result->finished);
    if (result->unpaired > 0 && !rules.typed)
        printf("%zu rows are in one run only, and were not compared.\n", result->unpaired);
}

static const char *show_change(judged_ratio ratio, const metric *figure) {
    if (!is_count(figure))
        return show_interval(show_figure, ratio.value, ratio.low, ratio.high);
    return ratio.value == 1 ? "0" : intern_format("%+.2f%%", 100 * (ratio.value - 1));
}

static void print_changes(const run_record *after, const comparison *result, const metric *figure) {
    static const struct {
        const char *for_time, *for_count;
    } verdicts[] = {
        [CHANGE_NONE] = {"no clear change", "identical"},
        [CHANGE_FALL] = {"faster", "fewer"},
        [CHANGE_RISE] = {"slower", "more"},
        [CHANGE_PAST_THRESHOLD] = {"slower, past the threshold", "more, past the threshold"},
        [CHANGE_NOT_JUDGED] = {"not judged", "not judged"}};
    text_table listing = {.alignment = "llrrll"};
    TEXT_TABLE_ROW(&listing, "maze", "solver", "sizes", "at size",
                   is_count(figure) ? figure->name : "total time, new over old", "verdict");
    const figure_change *worst = NULL;
    FOR_EACH (change, &result->changes) {
        const sweep_row *row = change->worst;
        TEXT_TABLE_ROW(&listing, row->maze, row->solver, show_count((double)change->sizes),
                       change->is_pooled ? "all" : show_size(row->rows, row->cols),
                       show_change(change->ratio, figure),
                       is_count(figure) ? verdicts[change->verdict].for_count
                                        : verdicts[change->verdict].for_time);
        if (change->verdict == CHANGE_PAST_THRESHOLD &&
            (!worst || change->ratio.low > worst->ratio.low))
            worst = change;
    }
    text_table_print(&listing, stdout);
    putchar('\n');
    if (worst && *worst->worst->seed)
        printf("This measures the maze that rose most at the worst size:\n  %s%s\n",
               on_one_line(command_for_maze(after, worst->worst, NULL)),
               is_count(figure) ? " --instructions" : "");
    if (!is_count(figure))
        printf("The calibration loop took %s times as long in the new run; the ratios allow for "
               "that.\n"
               "A typical size by itself needs a ratio of %s to fail. bench --fail-if-slower can "
               "detect smaller changes.\n",
               show_figure(result->drift), show_figure(result->resolution));
}

gate_rules get_gate_rules(const arguments *typed) {
    return (gate_rules){.strict = option_text(typed, "strict"),
                        .allows_missing = option_text(typed, "allow-missing")};
}

exit_code exit_code_of_gate(gate_verdict verdict, const mb_error *why_not_compared) {
    if (verdict == GATE_NOT_COMPARED)
        THROW("%s", why_not_compared->message);
    if (verdict == GATE_UNDECIDED)
        return EXIT_UNDECIDED;
    return verdict == GATE_FAILED ? EXIT_NEGATIVE : EXIT_DONE;
}

static exit_code run_compare(const arguments *args) {
    gate_rules rules = get_gate_rules(args);
    rules.figure = value_of(args, "metric").figure;
    rules.threshold = value_of(args, "threshold").share;
    const run_record *before = load_record(args->operands.items[0], NULL);
    const run_record *after = load_record(args->operands.items[1], NULL);
    comparison result;
    mb_error why_not_compared = {0};
    gate_verdict verdict = compare_runs(before, after, rules, &result, &why_not_compared);
    if (result.changes.count > 0)
        print_changes(after, &result, rules.figure);
    print_findings(&result, rules);
    return exit_code_of_gate(verdict, &why_not_compared);
}

static const option_spec options[] = {
    {"metric", "NAME", GATE_FIGURE, .by_default = "time",
     .help = "time, or instructions or another count of Callgrind's"},
    {"threshold", "PERCENT", PERCENTAGE, .by_default = "10",
     .help = "exit 1 if the metric clearly rises by more than this"},
    GATE_OPTIONS,
    {0}};

const command compare_command = {
    .name = "compare",
    .operands = "OLD_DIR NEW_DIR",
    .operand_count = 2,
    .summary = "Compare the answers, and the times or instructions, of two runs.",
    .options = options,
    .examples = "  mazebench compare results/before results/latest --threshold 5\n"
                "  mazebench compare old new --metric instructions --threshold 1\n",
    .run = run_compare};
