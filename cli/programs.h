/* The options that make whole programs into solvers. */
#ifndef CLI_PROGRAMS_H
#define CLI_PROGRAMS_H

#include "bench/measure/lineup.h"
#include "cli/command.h"

// clang-format off
#define PROGRAM_OPTIONS \
    {.heading = "Programs in any language"}, \
    {"program", "COMMAND", .help = "a solver of your own; the maze is its input, or the file {}"}, \
    {"input", "FORM", .help = "what programs read: judge (the default), text or matrix"}, \
    {"symbols", "CHARS", .help = "their characters for open, wall, start and goal, such as '.#AB'"}, \
    {"header", "TEMPLATE", .help = "their first line, such as '{rows} {cols} {start_row} {start_col}'"}, \
    {"base", "N", WHOLE(0, 1), .help = "1: positions in the header and the answer count from 1"}, \
    {"input-filter", "COMMAND", .help = "gets the maze as they would, and prints what they are to read"}, \
    {"match", "REGEX", .help = "their answer is the first group of its last match; for yes-no, a yes"}, \
    {"no-path", "REGEX", .help = "what they print when there is no path"}
// clang-format on

/* Refuses an option that is about programs where there is no --program. */
bool check_program_options(const arguments *args, mb_error *error);

/* One --program, under the options that apply to all. */
bool get_program(const arguments *args, const char *command_text, answer_form answer,
                 bench_solver *solver, mb_error *error);

/* Refuses a maze file that is too large, or whose start or goals some program could not be told. */
bool check_programs_can_take(const lineup *solvers, const char *path, const mb_maze *maze,
                             mb_error *error);

/* Likewise for a family, given by its canonical name. */
bool check_programs_can_take_family(const lineup *solvers, const char *family, mb_error *error);

#endif
