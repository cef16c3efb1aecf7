/* mazebench report */
#include "bench/report/report.h"

#include "bench/runs/kind.h"
#include "cli/command.h"

static exit_code run_report(const arguments *args, mb_error *error) {
    run results;
    const run_kind *kind;
    bool ok = load_run(args->operands.items[0], &results, &kind, error) &&
              report_run(&results, kind->digest, true, error);
    run_free(&results);
    return ok ? EXIT_DONE : EXIT_TROUBLE;
}

static const option_spec options[] = {{0}};

const command report_command = {.name = "report",
                                .operands = "DIR",
                                .operand_count = 1,
                                .summary = "Redraw a run's charts and report from its CSV files.",
                                .options = options,
                                .examples = "  mazebench report results/latest\n",
                                .run = run_report};
