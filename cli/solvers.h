/* The options that choose solvers. */
#ifndef CLI_SOLVERS_H
#define CLI_SOLVERS_H

#include "bench/measure/lineup.h"
#include "cli/command.h"

// clang-format off
#define OWN_SOLVER_OPTIONS \
    {"plugin", "FILE.so", "a solver of your own; may be repeated"}
// clang-format on

/* Each --solver, which may name a plug-in, and then each --plugin that was not named. */
bool get_lineup(const arguments *args, lineup *solvers, mb_error *error);

#endif
