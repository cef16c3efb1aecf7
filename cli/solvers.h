/* These options and functions choose the solvers that a command runs. */
#ifndef CLI_SOLVERS_H
#define CLI_SOLVERS_H

#include "bench/measure/plugin/plugin.h"
#include "bench/measure/program/input.h"
#include "bench/measure/trial.h"
#include "bench/results/record.h"
#include "cli/command.h"

// clang-format off
#define OWN_SOLVER_OPTIONS \
    {.heading = "Your own solvers"}, \
    {"plugin", "FILE", .help = "a solver of your own, as .c, .cpp or .so; may be repeated"}, \
    {"name", "LABEL", .help = "after a --plugin or --program: what to call it"}, \
    {"cflags", "FLAGS", .help = "for compiling each source; between plug-ins, for the one before"}, \
    {"answer", "WHAT", ANSWER, .help = "moves (the default), tiles, length, tile-count, yes-no, area, components or none"}, \
    {"shortest", .help = "require shortest paths; a plug-in beside a program is exempt, except in check"}, \
    {"max-size", "N", SIZE, .help = "or ROWSxCOLS: no maze is larger, as for arrays of a fixed size"}
// clang-format on

/* Returns each --solver, which may name a plug-in, and then each --plugin or --program that was not
 * named. A source file is compiled in the builds that `purpose` needs. FOR_CHECKING also keeps a
 * plug-in that cannot be compiled or loaded, with its `load_error`. `earlier` is the run to repeat,
 * or NULL. */
solver_list get_solvers(const arguments *args, build_purpose purpose, const run_record *earlier);

/* Returns the limits that --stack, --memory, --timeout and --step-limit set. */
solve_limits get_solve_limits(const arguments *args);

/* labels.c: a label always means one file. */

/* Gives each of the user's solvers a unique name and label. The first choice is its --name. The
 * second is the label that its file had in the `earlier` run, which may be NULL. The last is the
 * solver's own name, with #2 and so on added if that name is taken. */
void label_own_solvers(solver_list *own, const run_record *earlier);

/* Returns the name in each --solver. Under --allow-missing, it leaves out a solver of the `earlier`
 * run whose file has not been given again. */
strings solver_names_to_run(const arguments *args, const solver_list *own,
                            const run_record *earlier);

/* Refuses a command or flags that were copied from a report with a secret value still hidden. */
void refuse_hidden_values(const arguments *args);

/* Returns the solver for each name, and then the solvers in `own` that were not named. A repeated
 * name means the next file whose solver has that name or, if there is none, the same solver
 * again. */
solver_list resolve_solver_names(const strings *names, const solver_list *own);

/* programs.c: the options that make whole programs into solvers. */

// clang-format off
#define PROGRAM_OPTIONS \
    {.heading = "Programs in any language"}, \
    {"program", "COMMAND", .help = "a solver of your own; the maze is its input, or the file {}"}, \
    {"input", "FORM", ONE_OF(input_form_names), .help = "what programs read, judge unless given"}, \
    {"symbols", "CHARS", .help = "their characters for open, wall, start and goal, such as '.#AB'"}, \
    {"header", "TEMPLATE", .help = "their first line, such as '{rows} {cols} {start_row} {start_col}'"}, \
    {"base", "N", WHOLE(0, 1), .help = "1: positions in the header and the answer count from 1"}, \
    {"input-filter", "COMMAND", .help = "gets the maze as they would, and prints what they are to read"}, \
    {"match", "REGEX", .help = "their answer is the first group of its last match; for yes-no, a yes"}, \
    {"no-path", "REGEX", .help = "what they print when there is no path"}
// clang-format on

/* Refuses an option that is about programs where there is no --program. */
void check_program_options(const arguments *args);

/* Returns the solver for one --program, with the options that apply to all programs. */
bench_solver get_program(const arguments *args, const char *command_text, answer_form answer);

/* Refuses a maze file that is too large, or whose start or goals some program could not be told. */
void check_programs_can_take(const solver_list *solvers, const char *path, const mb_maze *maze);

/* Makes the same check on all the files and families of a run, and refuses a file that breaks
 * the rules. The families are given by their canonical names. */
void check_workloads(const arguments *settings, const solver_list *solvers, const strings *families,
                     const users_mazes *files);

#endif
