/* A command as the user typed it, and its words. */
#ifndef BENCH_MEASURE_PROGRAM_WORDS_H
#define BENCH_MEASURE_PROGRAM_WORDS_H

#include "bench/support/support.h"

#define PATH_PLACEHOLDER "{}"

/* Splits as a shell would, at spaces and by its quotes and backslashes, but expands nothing. Fails
 * on an open quote, or if there is no word. The caller frees `words` in any case. */
bool split_words(const char *option, const char *command, strings *words, mb_error *error);

/* The word with `path` in place of each placeholder. */
const char *fill_in_path(const char *word, const char *path);

/* The first word that seems meant for a shell, such as a pipe or a variable; or NULL. */
const char *word_for_a_shell(const strings *words);

/* What to call a program: mine for `python3 src/mine.py`, and Maze for `java -cp out Maze`. */
const char *name_for_command(const strings *words);

#endif
