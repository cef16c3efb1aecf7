#include "bench/measure/plugin/sanitized.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ADDRESS_ERROR "ERROR: AddressSanitizer: "

static const char *line_around(const char *log, const char *inside) {
    while (inside > log && inside[-1] != '\n')
        inside--;
    return text_before(inside, "\n");
}

/* The sources of the C library and of the sanitizer are named too, but are not on this machine. */
static bool is_users_file(const char *path, const char *program) {
    size_t folder_length = (size_t)(basename(program) - program);
    return access(path, F_OK) == 0 && strncmp(path, program, folder_length) != 0 &&
           !starts_with(path, "/usr/");
}

/* The first frame in the user's code, as "FILE:LINE: "; "" if there is none. */
static const char *place_in(const char *report, const char *program) {
    for (const char *frame = strstr(report, FRAME_MARK); frame;
         frame = strstr(frame + 1, FRAME_MARK)) {
        char *after;
        long line = strtol(frame + strlen(FRAME_MARK), &after, 10);
        if (line == 0 || !starts_with(after, " of "))
            continue;
        const char *path = text_before(after + strlen(" of "), "\n");
        if (is_users_file(path, program))
            return intern_format("%s:%ld: ", basename(path), line);
    }
    return "";
}

static const char *summarise_address_error(const char *report, const char *program) {
    const char *kind = text_before(report + strlen(ADDRESS_ERROR), "\n");
    const char *address = strstr(kind, " on ");
    int length = (int)(address ? (size_t)(address - kind) : strcspn(kind, ":("));
    const char *access = "";
    if (strstr(report, "READ "))
        access = ", in a read";
    else if (strstr(report, "WRITE "))
        access = ", in a write";
    return intern_format("%s%.*s%s", place_in(report, program), length, kind, access);
}

static const char *summarise_log(const char *log, const char *program) {
    const char *undefined = strstr(log, ": runtime error: ");
    if (undefined)
        return line_around(log, undefined);
    const char *speaker = intern_format("%s: ", basename(program));
    const char *assertion = strstr(log, speaker);
    if (assertion && strstr(text_before(assertion, "\n"), "Assertion"))
        return text_before(assertion + strlen(speaker), "\n");
    const char *report = strstr(log, ADDRESS_ERROR);
    if (!report)
        return NULL;
    const char *exception = uncaught_exception(span_of(log));
    if (exception)
        return intern_format("%s%s", place_in(report, program), exception);
    const char *misuse =
        strstr(log, ": Assertion '") ? strstr(log, ": Assertion '") : strstr(log, ": assertion ");
    if (misuse)
        return intern_format("%sin the standard library%s", place_in(report, program),
                             text_before(misuse, "\n"));
    return summarise_address_error(report, program);
}

const char *summarise_report(span errors, const char *program) {
    char *log = must(strndup(errors.begin, span_size(errors)));
    const char *summary = summarise_log(log, program);
    free(log);
    return summary;
}
