/* How the user named a solver on the command line, so that we can print a command that runs the
 * same solver again. */
#ifndef BENCH_MEASURE_SOLVER_COMMAND_H
#define BENCH_MEASURE_SOLVER_COMMAND_H

#include "bench/support/support.h"

struct solver_info;

/* All text is interned, and is NULL where it was not given. A built-in solver has none of it. */
typedef struct {
    const char *file;       /* a plug-in's file or a program's command; "" if a run does not say */
    const char *given_name; /* from --name */
    const char *cc, *cxx;   /* $CC or $CXX, if it chose the compiler */
    const char *cflags;     /* from --cflags, with variables expanded */
    const char *typed_cflags;   /* the same before expansion; a record never holds these */
    const char *protocol_words; /* --answer, --input and the like, each after a space */
    bool has_input_filter;

    /* Where a record hides part of the text above, these still tell one text from another. */
    const char *fingerprint;       /* of a program's command or a plug-in's `cflags` */
    const char *typed_fingerprint; /* of `typed_cflags`, if expanding changed them */
} solver_command;

/* Returns " --OPTION VALUE" for a shell, or "" if the value is NULL. */
const char *option_words(const char *option, const char *value);

/* Returns the shell words that name a solver: --solver NAME, or --plugin or --program with the
 * options that belong to it. */
const char *solver_words(const struct solver_info *solver);

/* Returns "mazebench WORDS" and the solver's words, after any CC= that its build needs. */
const char *command_for(const struct solver_info *solver, const char *words);

#endif
