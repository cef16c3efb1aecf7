/* mazebench list */
#include "bench/report/sheet.h"
#include "cli/command.h"
#include "gen/turning.h"

#include <mazebench/generate.h>
#include <mazebench/solve.h>

static exit_code run_list(const arguments *args) {
    (void)args;
    sheet solvers = {.alignment = "llll"};
    sheet families = {.alignment = "lll"};
    SHEET_ROW(&solvers, "Solver", "Order", "Path", "Method");
    for (size_t i = 0; mb_solver_at(i); i++) {
        const mb_solver *solver = mb_solver_at(i);
        SHEET_ROW(&solvers, solver->name, solver->order,
                  solver->flags & MB_SHORTEST ? "shortest" : "any", solver->summary);
    }
    SHEET_ROW(&families, "Family", "Parameters and defaults", "Method");
    for (size_t i = 0; mb_generator_at(i); i++) {
        const mb_generator *about = mb_generator_at(i);
        const char *own = about->parameter
                              ? intern_format("%s=%g ", about->parameter, about->parameter_default)
                              : "";
        SHEET_ROW(&families, about->name,
                  intern_format("%s%s%s", about->takes_cycles ? "braid=0 loops=0 " : "", own,
                                takes_turned(about) ? "turned=0" : ""),
                  about->summary);
    }
    sheet_print(&solvers, stdout);
    putchar('\n');
    sheet_print(&families, stdout);
    return EXIT_DONE;
}

static const option_spec options[] = {{0}};

const command list_command = {.name = "list",
                              .operands = "",
                              .summary = "List the solvers and the maze families.",
                              .options = options,
                              .examples = "  mazebench list\n",
                              .run = run_list};
