/* Checking the limits on open files and processes, and advising the user how to raise them. */
#include "bench/support/shortage.h"

#include "bench/support/resources.h"
#include "bench/support/support.h"

#include <errno.h>
#include <string.h>
#include <sys/resource.h>

/* These are enough for the runtimes of Java, Node and Go, and for a compiler with its linker. */
enum {
    AMPLE_FILES = 32,
    AMPLE_PROCESSES = 32
};

#define FEW_FILES "too few files may be open"
#define FEW_PROCESSES "too few processes may be started"

bool is_shortage(int error) {
    return error == EMFILE || error == ENFILE || error == EAGAIN || error == ENOMEM;
}

static rlim_t limit_on(int resource) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    return limit.rlim_cur;
}

bool are_processes_scarce(size_t solvers) {
    return !can_start_processes(AMPLE_PROCESSES * solvers);
}

void rule_out_lack_of_processes(const char *name) {
    if (are_processes_scarce(1))
        THROW("cannot tell whether %s is at fault: it failed, but " FEW_PROCESSES, name);
}

void rule_out_lack_of_files(const char *name) {
    if (limit_on(RLIMIT_NOFILE) < AMPLE_FILES)
        THROW("cannot tell whether %s is at fault: it failed, but " FEW_FILES, name);
}

const char *shortage_advice(const char *message) {
    const char *fewer_jobs = "or run less at once with --jobs 1 where the command has that option";
    if (strstr(message, FEW_FILES) || strstr(message, strerror(EMFILE)))
        return intern_format(". Raise ulimit -n, which is %ju, %s",
                             (uintmax_t)limit_on(RLIMIT_NOFILE), fewer_jobs);
    if (strstr(message, FEW_PROCESSES) || strstr(message, strerror(EAGAIN)))
        return intern_format(". Raise ulimit -u or the container's limit on processes, %s",
                             fewer_jobs);
    return "";
}
