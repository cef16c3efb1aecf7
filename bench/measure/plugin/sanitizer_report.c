/* Reducing the output of a sanitizer or an assert to the one line that a user needs. */
#include "bench/measure/plugin/sanitized.h"

#include <stdlib.h>
#include <string.h>

#define ADDRESS_ERROR "ERROR: AddressSanitizer: "

static const char *line_around(const char *log, const char *inside) {
    while (inside > log && inside[-1] != '\n')
        inside--;
    return text_before(inside, "\n");
}

/* Returns the first stack frame in the user's code as "FILE:LINE: ", or "" if there is none. */
static const char *place_in(const char *report, const bench_solver *solver) {
    for (const char *frame = strstr(report, FRAME_MARK); frame;
         frame = strstr(frame + 1, FRAME_MARK)) {
        char *after;
        long line = strtol(frame + strlen(FRAME_MARK), &after, 10);
        if (line == 0 || !starts_with(after, " of "))
            continue;
        const char *path = text_before(after + strlen(" of "), "\n");
        if (is_users_file(solver, path))
            return intern_format("%s:%ld: ", basename(path), line);
    }
    return "";
}

static const char *summarise_address_error(const char *report, const bench_solver *solver) {
    const char *kind = text_before(report + strlen(ADDRESS_ERROR), "\n");
    const char *address = strstr(kind, " on ");
    int length = (int)(address ? (size_t)(address - kind) : strcspn(kind, ":("));
    const char *access = "";
    if (strstr(report, "READ "))
        access = ", in a read";
    else if (strstr(report, "WRITE "))
        access = ", in a write";
    return intern_format("%s%.*s%s", place_in(report, solver), length, kind, access);
}

/* The report opens with "FILE:LINE:COLUMN", which may be in a library's header. */
static const char *summarise_undefined(const char *log, const char *error,
                                       const bench_solver *solver) {
    const char *line = line_around(log, error);
    const char *place =
        is_users_file(solver, text_before(line, ":")) ? "" : place_in(error, solver);
    return *place ? intern_format("%sin a library%s", place, text_before(error, "\n")) : line;
}

static const char *summarise_log(const char *log, const bench_solver *solver) {
    const char *undefined = strstr(log, ": runtime error: ");
    if (undefined)
        return summarise_undefined(log, undefined, solver);
    const char *program_prefix = intern_format("%s: ", basename(solver->sanitized_program));
    const char *assertion = strstr(log, program_prefix);
    if (assertion && strstr(text_before(assertion, "\n"), "Assertion"))
        return text_before(assertion + strlen(program_prefix), "\n");
    const char *report = strstr(log, ADDRESS_ERROR);
    if (!report)
        return NULL;
    const char *exception = uncaught_exception(span_of(log));
    if (exception)
        return intern_format("%s%s", place_in(report, solver), exception);
    const char *misuse = strstr(log, ": Assertion '");
    if (!misuse)
        misuse = strstr(log, ": assertion ");
    if (misuse)
        return intern_format("%sin the standard library%s", place_in(report, solver),
                             text_before(misuse, "\n"));
    return summarise_address_error(report, solver);
}

const char *summarise_report(span errors, const bench_solver *solver) {
    char *log = check_alloc(strndup(errors.begin, span_size(errors)));
    const char *summary = summarise_log(log, solver);
    free(log);
    return summary;
}
