/* mazebench report */
#include "bench/report/report.h"

#include "cli/command.h"

static exit_code run_report(const arguments *args, mb_error *error) {
    run results;
    bool ok =
        run_load(&results, args->operands.items[0], error) && report_run(&results, true, error);
    run_free(&results);
    return ok ? EXIT_DONE : EXIT_TROUBLE;
}

static const option_spec options[] = {{0}};

const command report_command = {"report",  "DIR",
                                1,         "Redraw a run's charts and report from its CSV files.",
                                options,   "  mazebench report results/latest\n",
                                run_report};
