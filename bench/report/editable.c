/* This file keeps a user's edits from being overwritten by a later report. */
#include "bench/report/editable.h"

#include "bench/support/tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *read_text(const char *path) {
    char *buffer = NULL;
    size_t capacity = 0;
    FILE *stream = fopen(path, "re");
    bool is_read = stream && getdelim(&buffer, &capacity, '\0', stream) >= 0;
    if (stream)
        fclose(stream);
    const char *text = intern(is_read ? buffer : "");
    free(buffer);
    return text;
}

const char *with_checksum(const char *path, const char *text) {
    const char *comment =
        intern_format("By this checksum, `mazebench report` sees an edit and keeps it: %.16s",
                      sha256_of_text(text));
    if (same_text(strrchr(path, '.'), ".md"))
        return intern_format("%s<!-- %s -->\n", text, comment);
    return intern_format("%s# %s\n", text, comment);
}

static const char *without_last_line(const char *text) {
    size_t length = strlen(text);
    const char *previous_end = length > 0 ? memrchr(text, '\n', length - 1) : NULL;
    return previous_end ? intern_format("%.*s\n", (int)(previous_end - text), text) : "";
}

/* Returns whether the user may have edited a file. A file with no checksum counts as edited, unless
 * its replacement has the same text. */
static bool holds_edits(const char *path, const char *replacement) {
    struct stat info;
    if (lstat(path, &info) != 0 || !S_ISREG(info.st_mode))
        return false;
    const char *text = read_text(path);
    bool says_the_same = same_text(text, without_last_line(replacement));
    bool is_as_written = same_text(text, with_checksum(path, without_last_line(text)));
    return !says_the_same && !is_as_written;
}

/* Renames time.gp to time.edited.gp, or to time.edited-2.gp if that name is taken, and returns the
 * new path. The script stays beside its data, so that it still runs. */
static const char *rename_edited(const char *path) {
    const char *ending = strrchr(path, '.');
    int stem_length = (int)(ending - path);
    const char *kept = intern_format("%.*s.edited%s", stem_length, path, ending);
    struct stat info;
    for (int copy = 2; lstat(kept, &info) == 0; copy++)
        kept = intern_format("%.*s.edited-%d%s", stem_length, path, copy, ending);
    if (rename(path, kept) != 0)
        THROW("cannot keep the edited %s as %s: %m", path, kept);
    return kept;
}

void keep_if_edited(const char *path, const char *replacement, strings *notices) {
    if (holds_edits(path, replacement))
        strings_add(notices, intern_format("%s may hold your edits, so it is kept as %s", path,
                                           rename_edited(path)));
}
