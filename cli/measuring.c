#include "cli/measuring.h"

#include "bench/report/report.h"

exit_code run_and_report(const run_request *request, run *results, mb_error *error) {
    bool draws = !option_text(request->typed, "no-charts");
    if (!perform_run(request, results, error) ||
        !report_run(results, request->kind->digest, draws, error))
        return EXIT_TROUBLE;
    fprintf(stderr, "mazebench: the results are in %s\n", results->folder);
    return request->kind->has_fault(results) ? EXIT_NEGATIVE : EXIT_DONE;
}
