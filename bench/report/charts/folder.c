/* This file manages the folder charts/ of a report. Charts are drawn elsewhere and copied in one by
 * one, so that a failure leaves the old files whole. The folder may come from anyone, so no
 * symbolic link in it is followed and no script in it is run. */
#include "bench/report/charts/drawing.h"

#include "bench/report/editable.h"
#include "bench/support/safe_file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool exists(const char *path) {
    struct stat info;
    return lstat(path, &info) == 0;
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
        if (is_editable)
            keep_if_edited(to, read_text(from), notices);
        copy_file(from, to);
        if (same_text(ending, ".png")) /* the log of an earlier failure is out of date */
            unlink(intern_format("%s/%s.log", folder, text_before(*name, ".")));
    }
}
