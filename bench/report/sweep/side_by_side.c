/* This file makes the content of a report that shows several sweeps on the same charts. It names
 * the runs and says how they differ, but it judges nothing. */
#include "bench/measure/rules.h"
#include "bench/report/sweep/charted.h"
#include "bench/support/redact.h"

#include <string.h>

static const char *processor_of(const run_record *run) {
    return run->environment.facts.cpu;
}

/* A run calls gcc "GNU", as CMake does. */
static const char *compiler_of(const run_record *run) {
    const char *compiler = run->environment.facts.compiler;
    return starts_with(compiler, "GNU ") ? intern_format("gcc%s", compiler + strlen("GNU"))
                                         : compiler;
}

static const char *folder_of(const run_record *run) {
    return public_path(run->folder);
}

static size_t count_distinct(const strings *texts) {
    strings distinct = {0};
    FOR_EACH (text, texts)
        strings_find_or_add(&distinct, *text);
    return distinct.count;
}

/* Adds a fact to each run's name, if all the runs record that fact and some differ in it. */
static void add_if_different(const record_list *records, const char *(*fact_of)(const run_record *),
                             strings *names) {
    strings facts = {0};
    FOR_EACH (run, records)
        strings_add(&facts, fact_of(*run));
    if (strings_has(&facts, "") || count_distinct(&facts) == 1)
        return;
    size_t run = 0;
    FOR_EACH (fact, &facts) {
        const char *name = names->items[run];
        names->items[run++] = intern_format("%s%s%s", name, *name ? ", " : "", *fact);
    }
}

/* Names the runs by their processors and compilers, and by their folders if that is not enough. */
static strings name_runs(const record_list *records) {
    strings names = {0};
    for (size_t i = 0; i < records->count; i++)
        strings_add(&names, "");
    add_if_different(records, processor_of, &names);
    add_if_different(records, compiler_of, &names);
    if (count_distinct(&names) < names.count)
        add_if_different(records, folder_of, &names);
    if (count_distinct(&names) < names.count)
        THROW("a folder is named twice; give each run once");
    return names;
}

static bool have_other_file(const run_environment *one, const run_environment *other) {
    FOR_EACH (file, &one->maze_files.all)
        if (holds_other_maze(&other->maze_files, file))
            return true;
    return false;
}

/* Lines that share a panel look as if they came from the same mazes and the same search, so the
 * chart must say where they do not. */
static void caution_if_unlike(const run_environment *first, const run_environment *other,
                              char letter, strings *cautions) {
    if (difference_in_rules(&first->settings, &other->settings))
        SAY(cautions, "The mazes of A and %c obey different rules: A has%s, and %c has%s.", letter,
            *rule_words(&first->settings) ? rule_words(&first->settings) : " none", letter,
            *rule_words(&other->settings) ? rule_words(&other->settings) : " none");
    static const char *const options[] = {"seed", "order"};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (!same_text(option_text(&first->settings, options[i]),
                       option_text(&other->settings, options[i])))
            SAY(cautions, "A and %c differ in --%s, so their searches are not the same.", letter,
                options[i]);
    if (have_other_file(first, other))
        SAY(cautions, "A file with the same name holds different mazes in A and %c.", letter);
}

static void caution_of_run(const record_list *records, size_t run, strings *cautions) {
    const run_environment *environment = &records->items[run]->environment;
    if (!environment->complete)
        SAY(cautions, "Run %c was cut short.", run_letter(run));
    if (!environment->optimised)
        SAY(cautions, "The build of %c is unoptimised or sanitized.", run_letter(run));
    if (run > 0)
        caution_if_unlike(&records->items[0]->environment, environment, run_letter(run), cautions);
}

static double largest_side(const run_record *run) {
    double tiles = 0;
    FOR_EACH (result, &run->sweep.results)
        if (!is_file(result->summary))
            tiles = fmax(tiles, tiles_of(result->summary));
    return round(sqrt(tiles));
}

/* Says why the lines of some runs stop before the others. */
static void say_shorter_runs(const record_list *records, strings *notes) {
    double largest = 0;
    FOR_EACH (run, records)
        largest = fmax(largest, largest_side(*run));
    for (size_t run = 0; run < records->count; run++) {
        double side = largest_side(records->items[run]);
        if (side > 0 && side < largest)
            SAY(notes, "%c was measured only up to side %.0f.", run_letter(run), side);
    }
}

static void tabulate_runs(const record_list *records, section *answer) {
    text_table *listing = add_text_table(
        answer,
        "These runs are drawn on the same charts. Times depend on the machine, so they are shown "
        "and not judged. `mazebench compare` gives a verdict.",
        "lllll");
    TEXT_TABLE_ROW(listing, "run", "folder", "processor", "compiler", "date");
    for (size_t i = 0; i < records->count; i++) {
        const run_record *run = records->items[i];
        TEXT_TABLE_ROW(listing, intern_format("%c", run_letter(i)), folder_of(run),
                       processor_of(run), compiler_of(run),
                       text_before(run->environment.facts.started, "T"));
    }
}

/* A run's own report warns of doubts about its times, and they hold here as well. */
static void pass_on_warnings(const sweep_index *sweep, size_t run, strings *warnings) {
    report_content own = {0};
    warn_of_doubts(sweep, &own);
    FOR_EACH (warning, &own.warnings)
        SAY(warnings, "In %c: %s", run_letter(run), *warning);
}

void add_side_by_side_content(const record_list *records, report_content *out) {
    FOR_EACH (run, records)
        if ((*run)->kind != RUN_SWEEP || (*run)->sweep.results.count == 0)
            THROW("%s holds no results of `mazebench bench`, and only those can be drawn side by "
                  "side",
                  (*run)->folder);
    strings names = name_runs(records);
    charted_runs runs = {0};
    for (size_t run = 0; run < records->count; run++) {
        chart_run(&runs, records->items[run], names.items[run]);
        caution_of_run(records, run, &runs.cautions);
        pass_on_warnings(&records->items[run]->sweep, run, &out->warnings);
    }
    FOR_EACH (caution, &runs.cautions)
        strings_add(&out->warnings, *caution);
    say_shorter_runs(records, &runs.cautions);
    out->title = intern_format("%zu runs side by side", records->count);
    tabulate_runs(records, &out->answer);
    chart_headline(&runs, &out->answer);
    add_charts(&runs, out);
    tabulate_summary(&runs, out);
    APPEND(&out->full.text_tables, &out->summary);
}
