/* This file holds the steps that all measuring commands share: they build a request, perform the
 * run, report on it and judge it. */
#include "cli/measuring.h"

#include "bench/gate/claims.h"
#include "bench/report/report.h"
#include "bench/support/terminal.h"

#include <mazebench/generate.h>
#include <signal.h>

static void insert_size(size_list *sizes, maze_size size) {
    for (size_t i = 0; i < sizes->count; i++)
        if (same_size(sizes->items[i], size))
            return;
    size_t place = sizes->count++;
    while (place > 0 && tiles_in(sizes->items[place - 1]) > tiles_in(size)) {
        sizes->items[place] = sizes->items[place - 1];
        place--;
    }
    sizes->items[place] = size;
}

size_list get_sizes(const arguments *settings) {
    option_values given = values_of(settings, "sizes");
    size_list sizes = {0};
    maze_size most = value_of(settings, "max-size").size;
    FOR_EACH (each, &given)
        insert_size(&sizes, most.rows ? clamp_size(each->size, most) : each->size);
    return sizes;
}

strings get_families(const arguments *settings) {
    strings given = option_list(settings, "maze", false);
    strings families = {0};
    FOR_EACH (text, &given) {
        mb_family family = family_named(*text);
        strings_find_or_add(&families, family.name);
    }
    return families;
}

bool get_brief(const arguments *typed) {
    if (option_text(typed, "brief") && option_text(typed, "table"))
        THROW("--brief leaves out the table that --table asks for; give one");
    return !option_text(typed, "table");
}

/* This handler does nothing. Unlike SIG_IGN, it is not inherited by the programs that we start. */
static void ignore_signal(int signal_number) {
    (void)signal_number;
}

/* Progress may go to a pipe, as in `2>&1 | head`. The run must go on if the reader closes that
 * pipe. */
static run_record *perform_despite_closed_pipe(run_request *request, run_work *work, void *plan) {
    const struct sigaction ignoring = {.sa_handler = ignore_signal, .sa_flags = SA_RESTART};
    struct sigaction before;
    sigaction(SIGPIPE, &ignoring, &before);
    run_record *results = perform_run(request, work, plan);
    sigaction(SIGPIPE, &before, NULL);
    return results;
}

/* Applies every gate, and returns the most severe verdict. If a gate could not compare what it was
 * asked to, `error` says why. */
static gate_verdict judge_request(const run_request *request, const run_record *results,
                                  mb_error *error) {
    gate_rules rules = get_gate_rules(request->typed);
    rules.typed = request->typed;
    gate_verdict verdict = judge_counting(request->earlier, results, rules, error);
    verdict = more_severe(verdict, judge_run(results, error));
    if (!request->earlier)
        return verdict;
    comparison found;
    verdict = more_severe(verdict, judge_repeat(request->earlier, results, rules, &found, error));
    print_findings(&found, rules);
    return verdict;
}

exit_code run_and_report(run_request *request, run_work *work, void *plan) {
    const run_record *earlier = request->earlier;
    report_options options = {.no_charts = option_text(request->typed, "no-charts") != NULL,
                              .brief = get_brief(request->typed)};
    run_record *results = perform_despite_closed_pipe(request, work, plan);
    if (earlier)
        add_claims(earlier, results);
    report_run(results, &options);
    bool report_named_folder = options.brief && !options.no_charts;
    if (!report_named_folder)
        fprintf(stderr, "mazebench: the results are in %s\n", on_one_line(results->folder));
    mb_error why_not_compared = {0};
    gate_verdict verdict = judge_request(request, results, &why_not_compared);
    return exit_code_of_gate(verdict, &why_not_compared);
}

run_request begin_request(run_kind kind, const arguments *typed) {
    const char *from = option_text(typed, "from");
    if (option_text(typed, "strict") && !from)
        THROW("--strict is about the run that --from names, and there is none");
    if (option_text(typed, "allow-missing") && !from && !option_text(typed, "instructions"))
        THROW("--allow-missing is about --from%s, and there is none",
              kind == RUN_SWEEP ? " or --instructions" : "");
    run_request request = {.kind = kind,
                           .typed = typed,
                           .settings.table = typed->table,
                           .earlier = from ? load_record(from, NULL) : NULL};
    add_missing(&request.settings, typed);
    return request;
}

void complete_request(run_request *request) {
    complete_settings(&request->settings);
    request->seed = value_of(&request->settings, "seed").whole;
    /* A default size is reduced to --max-size, but a size that the user typed is never changed. */
    option_values asked = values_of(request->typed, "sizes");
    maze_size most = value_of(&request->settings, "max-size").size;
    FOR_EACH (each, &asked)
        if (most.rows && (each->size.rows > most.rows || each->size.cols > most.cols))
            THROW("--sizes: %ux%u is larger than --max-size %s", each->size.rows, each->size.cols,
                  option_text(&request->settings, "max-size"));
}
