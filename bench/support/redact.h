/* Making text fit to publish. People commit result folders and hand out reports, so these hold no
 * secret value (secrets.h), and no absolute path that would give away the user's name.
 *
 * Each function gives NULL for NULL, and leaves alone what it has already been through. */
#ifndef BENCH_SUPPORT_REDACT_H
#define BENCH_SUPPORT_REDACT_H

#include "bench/support/secrets.h"
#include "bench/support/shell_words.h"

/* Any text, with its secret values hidden and its paths written as public_path writes them. */
const char *redacted(const char *text);

/* A path under the current folder starts with ".", and one under the home folder with "~". The
 * nearer of the two is used. Any other path stays as it is. */
const char *public_path(const char *path);

/* A path that opens the file which a public_path names. */
const char *path_to_open(const char *path);

/* As shell_word, for redacted text: the shell puts the home folder back in place of each "~/". */
const char *shell_word_from_home(const char *text);

/* A short code that tells texts apart where `redacted` makes them alike. It comes from a password
 * hash, so that every guess at a hidden value is slow and needs much memory. */
const char *fingerprint_of(const char *text);

#endif
