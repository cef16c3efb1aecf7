#include "cli/measuring.h"

#include "bench/gate/claims.h"
#include "bench/report/report.h"

#include <mazebench/generate.h>
#include <signal.h>
#include <unistd.h>

static void insert_size(size_list *sizes, maze_size size) {
    for (size_t i = 0; i < sizes->count; i++)
        if (sizes->items[i].rows == size.rows && sizes->items[i].cols == size.cols)
            return;
    size_t place = sizes->count++;
    while (place > 0 && tiles_in(sizes->items[place - 1]) > tiles_in(size)) {
        sizes->items[place] = sizes->items[place - 1];
        place--;
    }
    sizes->items[place] = size;
}

size_list get_sizes(const arguments *settings) {
    option_value given[MAX_SIZES];
    size_t count = values_of(settings, "sizes", given);
    size_list sizes = {0};
    maze_size most = value_of(settings, "max-size").size;
    for (size_t i = 0; i < count; i++)
        insert_size(&sizes, most.rows ? cut_to(given[i].size, most) : given[i].size);
    return sizes;
}

bool get_families(const arguments *settings, strings *families, mb_error *error) {
    strings given = option_list(settings, "maze", false);
    bool ok = true;
    for (size_t i = 0; ok && i < given.count; i++) {
        mb_family family;
        ok = mb_family_parse(given.items[i], &family, error) == MB_OK;
        if (ok)
            strings_place(families, family.name);
    }
    strings_free(&given);
    return ok;
}

bool get_brief(const arguments *typed, bool *brief, mb_error *error) {
    if (option_text(typed, "brief") && option_text(typed, "table"))
        return REFUSE(error, "--brief leaves out the table that --table asks for; give one");
    *brief = option_text(typed, "brief") || (!option_text(typed, "table") && isatty(STDOUT_FILENO));
    return true;
}

/* Unlike SIG_IGN, a handler is not passed on to the programs that we start. */
static void carry_on(int signal_number) {
    (void)signal_number;
}

/* Progress may go to a pipe, as in `2>&1 | head`. Its closing must not end the run. */
static bool perform_despite_closed_pipe(const run_request *request, run_record *results,
                                        mb_error *error) {
    const struct sigaction surviving = {.sa_handler = carry_on, .sa_flags = SA_RESTART};
    struct sigaction before;
    sigaction(SIGPIPE, &surviving, &before);
    bool ok = perform_run(request, results, error);
    sigaction(SIGPIPE, &before, NULL);
    return ok;
}

static exit_code run_into(const run_request *request, run_record *results, mb_error *error) {
    report_options options = {.no_charts = option_text(request->typed, "no-charts") != NULL};
    if (!get_brief(request->typed, &options.brief, error) ||
        !perform_despite_closed_pipe(request, results, error) ||
        (request->earlier && !add_claims(request->earlier, results, error)) ||
        !report_run(results, &options, error))
        return EXIT_TROUBLE;
    if (options.no_charts || !options.brief) /* otherwise the report's path has said so */
        fprintf(stderr, "mazebench: the results are in %s\n", results->folder);
    gate_verdict verdict = judge_run(results, error);
    if (request->earlier)
        warn_of_differences(request->earlier, results, NULL);
    if (request->earlier && results->kind == RUN_SWEEP)
        verdict = graver(verdict, run_gate(request->earlier, results, (gate_rules){0}, error));
    return exit_code_of_gate(verdict);
}

exit_code run_and_report(const run_request *request, mb_error *error) {
    run_record results = {0};
    exit_code code = run_into(request, &results, error);
    record_free(&results);
    return code;
}

/* A default size is cut down to --max-size, but one that was asked for must be had. */
static bool check_typed_sizes(const arguments *typed, const arguments *settings, mb_error *error) {
    option_value given[MAX_SIZES];
    size_t count = option_text(typed, "sizes") ? values_of(typed, "sizes", given) : 0;
    maze_size most = value_of(settings, "max-size").size;
    for (size_t i = 0; most.rows && i < count; i++)
        if (given[i].size.rows > most.rows || given[i].size.cols > most.cols)
            return REFUSE(error, "--sizes: %ux%u is larger than --max-size %s", given[i].size.rows,
                          given[i].size.cols, option_text(settings, "max-size"));
    return true;
}

exit_code settle_and_measure(settle_fn *settle, measure_fn *measure, const arguments *typed,
                             mb_error *error) {
    const char *from = option_text(typed, "from");
    run_record loaded = {0};
    arguments settings = {0};
    run_request request = {.typed = typed, .settings = &settings, .earlier = from ? &loaded : NULL};
    exit_code code = EXIT_TROUBLE;
    if ((!from || load_record(from, NULL, &loaded, error)) &&
        settle(typed, request.earlier, &settings, error) &&
        complete_settings(typed, &settings, error) && check_typed_sizes(typed, &settings, error))
        code = measure(request, error);
    arguments_free(&settings);
    record_free(&loaded);
    return code;
}
