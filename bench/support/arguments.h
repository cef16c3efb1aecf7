/* Options by name, as they were typed, or as a preset or an earlier run gives them. */
#ifndef BENCH_SUPPORT_ARGUMENTS_H
#define BENCH_SUPPORT_ARGUMENTS_H

#include "bench/support/support.h"

/* All strings are interned. */
typedef struct {
    strings operands;
    strings names, values;           /* the options, in the order given */
    strings words;                   /* as typed, from the command's name on */
    const struct option_spec *table; /* the command's, by which it reads the values */
} arguments;

typedef struct {
    const char *name, *value;
} default_option;

void add_option(arguments *args, const char *name, const char *value);

/* Adds to `settings` each option of `from` that it does not have yet. */
void add_missing(arguments *settings, const arguments *from);

/* add_missing from a list that ends with a NULL name. */
void add_defaults(arguments *settings, const default_option *defaults);
void add_default(arguments *settings, const char *name, const char *value);

/* The last value given, or NULL. A switch has the value "". */
const char *option_text(const arguments *args, const char *name);

/* Every value given, with lists split at commas if `split`. */
strings option_list(const arguments *args, const char *name, bool split);

#endif
