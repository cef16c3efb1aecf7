/* Hiding secrets. A secret is the value of a name that has KEY, TOKEN, SECRET or PASS in it, in
 * upper or lower case.
 *
 * A value is recognised beside its name, as in NAME=value, --name value or "name": "value". Once a
 * value is known, from a command or from the environment, it is also recognised alone, as when a
 * program prints it. */
#ifndef BENCH_SUPPORT_SECRETS_H
#define BENCH_SUPPORT_SECRETS_H

#include "bench/support/support.h"

#define HIDDEN "<hidden>"

/* Remembers the secret values in a command or in a compiler's flags. `command` may be NULL. */
void learn_secrets(const char *command);

/* Returns the text with HIDDEN in place of each secret value. */
const char *hide_secrets(const char *text);

/* Returns the first word of a command, and each later word that holds no secret. */
strings words_without_secrets(const strings *words);

/* Returns whether the text, which may be NULL, holds HIDDEN. */
bool has_hidden_value(const char *text);

/* If the text starts with at least `least` bytes of `whole` and then "...", as where a long line
 * was cut, returns how many bytes of `whole` it has. Otherwise returns 0. */
size_t length_before_cut(const char *text, const char *whole, size_t least);

#endif
