/* `mazebench list` prints the built-in solvers and the maze families. */
#include "bench/report/text_table.h"
#include "cli/command.h"
#include "gen/turning.h"

#include <mazebench/generate.h>
#include <mazebench/solve.h>

static exit_code run_list(const arguments *args) {
    (void)args;
    text_table solvers = {.alignment = "llll"};
    text_table families = {.alignment = "lll"};
    TEXT_TABLE_ROW(&solvers, "Solver", "Order", "Path", "Method");
    for (size_t i = 0; mb_solver_at(i); i++) {
        const mb_solver *solver = mb_solver_at(i);
        TEXT_TABLE_ROW(&solvers, solver->name, solver->order,
                       solver->flags & MB_SHORTEST ? "shortest" : "any", solver->summary);
    }
    TEXT_TABLE_ROW(&families, "Family", "Parameters and defaults", "Method");
    for (size_t i = 0; mb_generator_at(i); i++) {
        const mb_generator *generator = mb_generator_at(i);
        const char *own_parameter =
            generator->parameter
                ? intern_format("%s=%g ", generator->parameter, generator->parameter_default)
                : "";
        TEXT_TABLE_ROW(&families, generator->name,
                       intern_format("%s%s%s", generator->takes_cycles ? "braid=0 loops=0 " : "",
                                     own_parameter, takes_turned(generator) ? "turned=0" : ""),
                       generator->summary);
    }
    text_table_print(&solvers, stdout);
    putchar('\n');
    text_table_print(&families, stdout);
    return EXIT_DONE;
}

static const option_spec options[] = {{0}};

const command list_command = {.name = "list",
                              .operands = "",
                              .summary = "List the solvers and the maze families.",
                              .options = options,
                              .examples = "  mazebench list\n",
                              .run = run_list};
