#include "cli/measuring.h"

#include "bench/report/report.h"

#include <signal.h>
#include <unistd.h>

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
static bool perform_despite_closed_pipe(const run_request *request, run_folder *results,
                                        mb_error *error) {
    const struct sigaction surviving = {.sa_handler = carry_on, .sa_flags = SA_RESTART};
    struct sigaction before;
    sigaction(SIGPIPE, &surviving, &before);
    bool ok = perform_run(request, results, error);
    sigaction(SIGPIPE, &before, NULL);
    return ok;
}

exit_code run_and_report(const run_request *request, run_folder *results, mb_error *error) {
    *results = (run_folder){0};
    report_options options = {.no_charts = option_text(request->typed, "no-charts") != NULL};
    if (!get_brief(request->typed, &options.brief, error) ||
        !perform_despite_closed_pipe(request, results, error) ||
        !report_run(results, request->kind->digest, &options, error))
        return EXIT_TROUBLE;
    if (options.no_charts || !options.brief) /* otherwise the report's path has said so */
        fprintf(stderr, "mazebench: the results are in %s\n", results->folder);
    return request->kind->has_fault(results) ? EXIT_NEGATIVE : EXIT_DONE;
}

exit_code measure_or_repeat(measurement *measure, const arguments *typed, mb_error *error) {
    const char *from = option_text(typed, "from");
    if (!from)
        return measure(typed, NULL, error);
    run_folder earlier;
    exit_code code = EXIT_TROUBLE;
    if (load_run(from, &earlier, NULL, error))
        code = measure(typed, &earlier, error);
    run_free(&earlier);
    return code;
}
