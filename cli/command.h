/* A command of the program has a table of options, a help text and a function that runs it. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "bench/support/jobs.h"
#include "cli/options.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_NEGATIVE = 1, /* no path, a wrong or crashed solver, a regression */
    EXIT_ERROR = 2,    /* bad usage, bad input or a failed write */
    EXIT_LIMIT = 3,    /* solve hit a stack, time or memory limit */
    EXIT_UNDECIDED = 4 /* bench --fail-if-slower could not tell */
} exit_code;

typedef struct {
    const char *name;
    const char *operands;
    size_t operand_count;
    size_t optional_operands; /* how many more it may take */
    const char *summary;
    const option_spec *options;
    const char *examples;
    exit_code (*run)(const arguments *args);
} command;

/* main applies --jobs for every command that has this option. */
#define JOBS_OPTION                                                                                \
    {                                                                                              \
        "jobs", "N", WHOLE(1, MOST_JOBS),                                                          \
            .help = "untimed jobs in parallel (default: one per core; programs run singly)"        \
    }

/* Parses a command line whose argv[0] is the command's name. Unless help is asked for, it also
 * checks every value. */
arguments parse_arguments(const command *cmd, int argc, char **argv);

void print_help(const command *cmd);

/* overwriting.c: refuses an --output that would replace something that the command reads. */
void refuse_output_over_input(const arguments *args);

#endif
