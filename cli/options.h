/* A command's table of options. A row says what its value is, and what it is by default:
 *
 *     {"mazes", "N", WHOLE(1, 1000), .by_default = "5", .help = "mazes per size"}
 *
 * Every value is checked against its row before the command runs, so reading one cannot fail. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "bench/measure/mazes.h"
#include "bench/measure/metrics.h"
#include "bench/measure/worker/guarded_stack.h"
#include "bench/support/arguments.h"

typedef union {
    uint64_t whole;  /* WHOLE, SEED, BYTES and STACK */
    unsigned choice; /* the index of the choice */
    int64_t nanoseconds;
    double share;
    maze_size size;
    const metric *figure;
} option_value;

typedef PERMANENT_ARRAY_OF(option_value) option_values;

typedef struct option_spec option_spec;

/* Parses an option's value. If the text is not valid, it throws an error that says what is
 * allowed. */
typedef option_value value_parser(const option_spec *spec, const char *text);

struct option_spec {
    const char *name;
    const char *placeholder; /* what the help calls its value; NULL for a switch */
    value_parser *parse;     /* NULL for a switch, or for text of any kind */
    uint64_t least, most;
    const char *const *choices; /* a NULL entry cannot be chosen */
    size_t choice_count;
    size_t most_items;      /* for a list, which is split at commas or repeated; otherwise 0 */
    const char *by_default; /* as it would be typed; NULL if there is no fixed default */
    const char *help;
    const char *heading; /* a row with only a heading starts a group in the help */
};

value_parser as_whole, as_whole_or_none, as_bytes, as_stack, as_seconds, as_percentage, as_size,
    as_order, as_answer, as_gate_figure, as_choice;

#define WHOLE(from, to) .parse = as_whole, .least = (from), .most = (to)
#define WHOLE_OR_NONE(from, to) .parse = as_whole_or_none, .least = (from), .most = (to)
#define SEED WHOLE(0, UINT64_MAX)
#define BYTES(from) .parse = as_bytes, .least = (from)
#define STACK .parse = as_stack, .least = LEAST_STACK_BYTES /* bytes that can be mapped here */
#define SECONDS .parse = as_seconds
#define PERCENTAGE .parse = as_percentage
#define SIZE .parse = as_size
#define ORDER .parse = as_order
#define ANSWER .parse = as_answer
#define GATE_FIGURE .parse = as_gate_figure
#define ONE_OF(names) .parse = as_choice, .choices = (names), .choice_count = COUNT_OF(names)

/* A table ends with {0}. */
#define FOR_OPTIONS(spec, table)                                                                   \
    for (const option_spec *(spec) = (table); (spec)->name || (spec)->heading; (spec)++)

/* Checks the values in force: each item of a list, and the last of any other option. */
void check_options(const arguments *args);

/* Completes the settings that a preset or an earlier run has filled in. It adds the missing
 * defaults, so that they are recorded too, and then checks every value. */
void complete_settings(arguments *settings);

/* Returns the option's choices as text, such as "a, b, c". */
const char *show_choices(const option_spec *spec);

/* Returns the last value given, or else the row's default. The result is 0 if there is neither, or
 * if the command has no such row. To tell whether the option was given, use option_text. */
option_value value_of(const arguments *args, const char *name);

/* Returns the items of a list. There are no more than the row's most_items. */
option_values values_of(const arguments *args, const char *name);

#endif
