/* The options that choose solvers. */
#ifndef CLI_SOLVERS_H
#define CLI_SOLVERS_H

#include "bench/measure/lineup.h"
#include "bench/measure/plugin/plugin.h"
#include "cli/command.h"

// clang-format off
#define OWN_SOLVER_OPTIONS \
    {.heading = "Your own solvers"}, \
    {"plugin", "FILE", .help = "a solver of your own, as .c, .cpp or .so; may be repeated"}, \
    {"name", "LABEL", .help = "after a --plugin or --program: what to call it"}, \
    {"cflags", "FLAGS", .help = "for compiling each source; between plug-ins, for the one before"}, \
    {"answer", "WHAT", .help = "moves (the default), tiles, length, tile-count, yes-no, area, components or none"}, \
    {"shortest", .help = "hold programs, or else plug-ins, to the shortest length"}, \
    {"max-size", "N", SIZE, .help = "or ROWSxCOLS: no maze is larger, as for arrays of a fixed size"}
// clang-format on

/* Each --solver, which may name a plug-in, and then each --plugin or --program that was not named.
 * A source is compiled in the builds that `purpose` needs. */
bool get_lineup(const arguments *args, build_purpose purpose, lineup *solvers, mb_error *error);

/* The same, but a plug-in that cannot be compiled or loaded joins it too, with its `flaw`. */
bool get_lineup_with_flaws(const arguments *args, build_purpose purpose, lineup *solvers,
                           mb_error *error);

#endif
