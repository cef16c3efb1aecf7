/* This file manages the folder charts/ of a report. Charts are drawn elsewhere and copied in one by
 * one, so that a failure leaves the old files whole. The folder may come from anyone, so no
 * symbolic link in it is followed and no script in it is run. */
#include "bench/report/chart.h"

#include "bench/support/safe_file.h"
#include "bench/support/tool.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define CHECKSUM_LINE "# By this checksum, `mazebench report` sees an edit and keeps it: %.16s\n"

/* Returns the contents of a text file, or an empty string if the file cannot be read. The caller
 * frees the result. */
static char *read_text(const char *path) {
    char *text = NULL;
    size_t capacity = 0;
    FILE *stream = fopen(path, "re");
    bool is_read = stream && getdelim(&text, &capacity, '\0', stream) >= 0;
    if (stream)
        fclose(stream);
    if (is_read)
        return text;
    free(text);
    return check_alloc(strdup(""));
}

static const char *checksum_line(const char *text) {
    return intern_format(CHECKSUM_LINE, sha256_of_text(text));
}

void append_checksum(const char *path) {
    char *text = read_text(path);
    FILE *stream = fopen(path, "ae");
    if (stream)
        fputs(checksum_line(text), stream);
    free(text);
    if (!close_written(stream))
        THROW("cannot write %s: %m", path);
}

/* Cuts the last line off a text, and returns that line. */
static const char *remove_last_line(char *text) {
    size_t length = strlen(text);
    char *previous_end = length > 0 ? memrchr(text, '\n', length - 1) : NULL;
    char *start = previous_end ? previous_end + 1 : text;
    const char *line = intern(start);
    *start = '\0';
    return line;
}

/* Returns whether the user may have edited a file. A file with no checksum counts as edited, unless
 * its replacement has the same text. */
static bool holds_edits(const char *path, const char *replacement_path) {
    struct stat info;
    if (lstat(path, &info) != 0 || !S_ISREG(info.st_mode))
        return false;
    char *text = read_text(path);
    char *replacement = read_text(replacement_path);
    remove_last_line(replacement);
    bool says_the_same = same_text(text, replacement);
    const char *last_line = remove_last_line(text);
    bool is_as_written = same_text(last_line, checksum_line(text));
    free(text);
    free(replacement);
    return !says_the_same && !is_as_written;
}

static bool exists(const char *path) {
    struct stat info;
    return lstat(path, &info) == 0;
}

/* Renames time.gp to time.edited.gp, or to time.edited-2.gp if that name is taken, and returns the
 * new path. The script stays beside the files that it loads, so that it still runs. */
static const char *rename_edited(const char *path) {
    const char *ending = strrchr(path, '.');
    int stem_length = (int)(ending - path);
    const char *kept = intern_format("%.*s.edited%s", stem_length, path, ending);
    for (int copy = 2; exists(kept); copy++)
        kept = intern_format("%.*s.edited-%d%s", stem_length, path, copy, ending);
    if (rename(path, kept) != 0)
        THROW("cannot keep the edited %s as %s: %m", path, kept);
    return kept;
}

static void copy_file(const char *from, const char *to) {
    safe_file copy = safe_file_replace(to);
    FILE *original = fopen(from, "re");
    if (!original) {
        safe_file_close(&copy, FAIL(&last_error, MB_ERROR_IO, "cannot read %s: %m", from));
        return;
    }
    char block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, original)) > 0;)
        fwrite(block, 1, size, copy.stream);
    fclose(original);
    safe_file_close(&copy, MB_OK);
}

static strings files_in(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing)
        THROW("cannot read %s: %m", folder);
    strings names = {0};
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (entry->d_name[0] != '.')
            strings_add(&names, entry->d_name);
    closedir(listing);
    return names;
}

static const char *make_chart_folder(const char *report_folder) {
    const char *folder = intern_format("%s/charts", report_folder);
    struct stat info;
    if (lstat(folder, &info) == 0 && S_ISLNK(info.st_mode) && unlink(folder) != 0)
        THROW("cannot replace the link %s with a folder: %m", folder);
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        THROW("cannot make %s: %m", folder);
    return folder;
}

bool would_lose_a_picture(const char *report_folder, const chart_list *charts) {
    FOR_EACH (each, charts) {
        const chart *figure = *each;
        if (!figure->drawn &&
            exists(intern_format("%s/charts/%s.png", report_folder, figure->name)))
            return true;
    }
    return false;
}

void install_charts(const char *scratch, const char *report_folder, bool keep_old,
                    strings *notices) {
    const char *folder = make_chart_folder(report_folder);
    strings names = files_in(scratch);
    FOR_EACH (name, &names) {
        const char *from = intern_format("%s/%s", scratch, *name);
        const char *to = intern_format("%s/%s", folder, *name);
        const char *ending = strrchr(*name, '.');
        if (keep_old && exists(to) && !same_text(ending, ".log"))
            continue;
        bool is_editable = same_text(ending, ".gp") || same_text(ending, ".data");
        if (is_editable && holds_edits(to, from))
            strings_add(notices, intern_format("%s may hold your edits, so it is kept as %s", to,
                                               rename_edited(to)));
        copy_file(from, to);
        if (same_text(ending, ".png")) /* the log of an earlier failure is out of date */
            unlink(intern_format("%s/%s.log", folder, text_before(*name, ".")));
    }
}
