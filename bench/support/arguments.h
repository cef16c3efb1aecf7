/* Options by name, as they were typed, or as a preset or an earlier run gives them. */
#ifndef BENCH_SUPPORT_ARGUMENTS_H
#define BENCH_SUPPORT_ARGUMENTS_H

#include "bench/support/support.h"

/* All strings are interned. */
typedef struct {
    strings operands;
    strings names, values;             /* the options, in the order given */
    PERMANENT_ARRAY_OF(size_t) latest; /* for each different name, its last place in `names` */
    strings words;                     /* as typed, from the command's name on */
    const struct option_spec *table;   /* the command's options, which say how to read the values */
} arguments;

typedef struct {
    const char *name, *value;
} default_option;

void add_option(arguments *args, const char *name, const char *value);

/* Adds to `settings` each option of `from` that it does not have yet. */
void add_missing(arguments *settings, const arguments *from);

/* These add options that `settings` does not have yet. The array `defaults` ends with a NULL name.
 */
void add_defaults(arguments *settings, const default_option *defaults);
void add_default(arguments *settings, const char *name, const char *value);

/* Returns the last value given for an option, or NULL if there is none. A switch has the value "".
 */
const char *option_text(const arguments *args, const char *name);

/* Returns every value given for an option. With `split`, each value is also split at commas. */
strings option_list(const arguments *args, const char *name, bool split);

#endif
