/* Splitting text into words as a shell does, and quoting words so that a shell reads them back.
 *
 * No shell is run. So the shell's operators, such as ( ) ; and |, are ordinary characters here. */
#ifndef BENCH_SUPPORT_SHELL_WORDS_H
#define BENCH_SUPPORT_SHELL_WORDS_H

#include "bench/support/support.h"

/* How a quoted command refers to the home folder without naming it. */
#define HOME_IN_A_SHELL "\"$HOME\""

/* Splits the text at blanks, obeying quotes and backslashes, and adds the words to the list.
 * Nothing is expanded. Returns the quote character that was left open, or '\0' if there is none. */
char split_shell_words(strings *words, const char *text);

/* Splits a command that this program quoted with shell_word or shell_word_from_home. Each
 * HOME_IN_A_SHELL that stands outside quotes becomes "~" again. */
strings split_recorded_command(const char *command);

/* Expands variables, ~ and file patterns, and returns the words quoted for split_shell_words. Text
 * with nothing to expand is returned unchanged. Returns NULL if the expansion fails, as it does for
 * a command substitution, which is never run. */
const char *expand_shell_words(const char *text);

/* Expands the text, splits it, and adds the words to the list. Returns false if the expansion fails
 * or a quote is left open. */
bool add_expanded_words(strings *words, const char *text);

/* Returns the text as one word of a shell command, in quotes only if it needs them. */
const char *shell_word(const char *text);

/* Returns the text as it must be written between single quotes. */
const char *escape_single_quotes(const char *text);

#endif
