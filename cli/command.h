/* A command of the program: its options, its help and its function. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "bench/support/support.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_NEGATIVE = 1, /* no path, a wrong or crashed solver, a regression */
    EXIT_TROUBLE = 2,  /* bad usage, bad input or a failed write */
    EXIT_LIMIT = 3     /* solve hit a stack, time or memory limit */
} exit_code;

typedef struct {
    const char *name;
    const char *value; /* what the help calls its value; NULL for a switch */
    const char *help;
} option_spec;

/* A parsed command line. All strings are interned. */
typedef struct {
    strings operands;
    strings names, values; /* the options, in the order given */
    strings words;         /* as typed, from the command's name on */
} arguments;

typedef struct {
    const char *name;
    const char *operands;
    size_t operand_count;
    const char *summary;
    const option_spec *options; /* ends with a NULL name */
    const char *examples;
    /* main prints `error` if, and only if, this returns EXIT_TROUBLE. */
    exit_code (*run)(const arguments *args, mb_error *error);
} command;

extern const command gen_command, solve_command, stats_command, bench_command, stress_command,
    bench_generators_command, report_command, compare_command, check_command, list_command;

#define TROUBLE(error, ...) (describe_error(error, __VA_ARGS__), EXIT_TROUBLE)

/* argv[0] is the command's name. */
bool parse_arguments(const command *which, int argc, char **argv, arguments *args, mb_error *error);
void arguments_free(arguments *args);

void add_option(arguments *args, const char *name, const char *value);

/* The last value given, or NULL. A switch has the value "". */
const char *option_text(const arguments *args, const char *name);

/* Every value given, with lists split at commas if `split`. The caller frees it. */
strings option_list(const arguments *args, const char *name, bool split);

#endif
