#include "cli/measuring.h"

#include "bench/measure/child.h"
#include "bench/report/report.h"

#include <string.h>

void add_missing(arguments *settings, const arguments *from) {
    strings had = settings->names;
    for (size_t i = 0; i < from->names.count; i++) {
        had.items = settings->names.items; /* it may have moved */
        if (strings_find(&had, from->names.items[i]) == had.count)
            add_option(settings, from->names.items[i], from->values.items[i]);
    }
}

void add_defaults(arguments *settings, const char *const *pairs) {
    arguments defaults = {0};
    for (; *pairs; pairs += 2)
        add_option(&defaults, pairs[0], pairs[1]);
    add_missing(settings, &defaults);
    arguments_free(&defaults);
}

/* A plug-in is recorded by its name alone, so that repeating a run never loads code unasked. */
static strings recorded_settings(const arguments *settings, const lineup *solvers) {
    static const char *const left_out[] = {"out",    "no-charts", "from",
                                           "preset", "plugin",    "solver"};
    strings words = {0};
    for (size_t i = 0; i < settings->names.count; i++) {
        bool wanted = true;
        for (size_t k = 0; k < COUNT_OF(left_out); k++)
            wanted &= strcmp(settings->names.items[i], left_out[k]) != 0;
        if (wanted)
            strings_add(&words, intern_format("--%s=%s", settings->names.items[i],
                                              settings->values.items[i]));
    }
    for (size_t i = 0; solvers && i < solvers->count; i++)
        strings_add(&words, intern_format("--solver=%s", solvers->items[i].solver->name));
    return words;
}

bool begin_run(const arguments *typed, const arguments *settings, const lineup *solvers,
               run *results, mb_error *error) {
    *results = (run){0};
    strings words = recorded_settings(settings, solvers);
    json_t *environment;
    bool ok =
        describe_environment(typed->words.items[0], &typed->words, &words, &environment, error) &&
        run_create(results, option_text(typed, "out"), environment, error);
    strings_free(&words);
    if (ok)
        catch_interrupts();
    return ok;
}

static bool has_fault(const run *results) {
    bool fault = false;
    FOR_ROWS (run_row, row, &results->runs)
        fault |= is_fault(row->status);
    FOR_ROWS (limit_row, row, &results->limits)
        fault |= is_fault(row->status);
    FOR_ROWS (overflow_row, row, &results->overflow)
        fault |= row->faulty > 0;
    FOR_ROWS (generator_row, row, &results->generators)
        fault |= is_fault(row->status);
    return fault;
}

exit_code end_run(const arguments *typed, run *results, bool measured, mb_error *error) {
    if (!measured) {
        mb_error second_error;
        run_close(results, false, &second_error);
        return TROUBLE(error, "%s; the rows finished so far are in %s", error->message,
                       results->folder);
    }
    if (!run_close(results, true, error))
        return EXIT_TROUBLE;
    /* The report is made from the files, so that `mazebench report` makes the very same one. */
    run saved;
    bool ok = run_load(&saved, results->folder, error) &&
              report_run(&saved, !option_text(typed, "no-charts"), error);
    run_free(&saved);
    if (!ok)
        return EXIT_TROUBLE;
    fprintf(stderr, "mazebench: the results are in %s\n", results->folder);
    return has_fault(results) ? EXIT_NEGATIVE : EXIT_DONE;
}
