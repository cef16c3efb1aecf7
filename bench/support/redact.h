/* Making text fit to publish. People commit result folders and hand out reports, so these hold no
 * secret value (secrets.h), and no absolute path that would give away the user's name.
 *
 * Each function returns NULL for NULL, and leaves text that is already redacted unchanged. */
#ifndef BENCH_SUPPORT_REDACT_H
#define BENCH_SUPPORT_REDACT_H

#include "bench/support/secrets.h"
#include "bench/support/shell_words.h"

/* Returns the text with its secret values hidden, and its paths written as public_path writes them.
 */
const char *redacted(const char *text);

/* Returns a path with the current folder written as "." or the home folder as "~". If both hold the
 * path, the inner folder is used. Any other path is returned unchanged. */
const char *public_path(const char *path);

/* Returns a path that opens the file which a public_path names. */
const char *path_to_open(const char *path);

/* Quotes redacted text as shell_word does, but so that the shell puts the home folder back in place
 * of each "~/". */
const char *shell_word_from_home(const char *text);

/* Returns a short code that tells apart texts which `redacted` makes alike. The code comes from a
 * password hash, so every guess at a hidden value is slow and needs much memory. */
const char *fingerprint_of(const char *text);

#endif
