/* A command of the program: its options, its help and its function. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "bench/support/jobs.h"
#include "cli/options.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_NEGATIVE = 1, /* no path, a wrong or crashed solver, a regression */
    EXIT_ERROR = 2,    /* a command gave up: bad usage, bad input or a failed write */
    EXIT_LIMIT = 3,    /* solve hit a stack, time or memory limit */
    EXIT_UNDECIDED = 4 /* bench --fail-if-slower could not tell */
} exit_code;

typedef struct {
    const char *name;
    const char *operands;
    size_t operand_count;
    const char *summary;
    const option_spec *options;
    const char *examples;
    exit_code (*run)(const arguments *args);
} command;

/* main reads it, for whichever command has it. */
#define JOBS_OPTION                                                                                \
    {                                                                                              \
        "jobs", "N", WHOLE(1, MOST_JOBS),                                                          \
            .help = "untimed work at once (default: every core, but programs one by one)"          \
    }

/* argv[0] is the command's name. Unless help is asked for, this checks every value. */
arguments parse_arguments(const command *which, int argc, char **argv);

void print_help(const command *which);

/* overwriting.c: refuses an --output that would replace something that the command reads. */
void refuse_output_over_input(const arguments *args);

#endif
