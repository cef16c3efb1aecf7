/* Reading how many cores, how much memory and how many processes are available. */
#include "bench/support/resources.h"

#include "bench/support/cgroup.h"
#include "bench/support/support.h"

#include <glob.h>
#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    LINE_BYTES = 256
};

/* Reads the first line that starts with `key` into `line`. Returns the value that follows the key
 * there, or NULL if there is no such line. */
static const char *read_value(const char *path, const char *key, char line[LINE_BYTES]) {
    FILE *stream = fopen(path, "re");
    if (!stream)
        return NULL;
    const char *after_key = NULL;
    while (!after_key && fgets(line, LINE_BYTES, stream))
        if (starts_with(line, key))
            after_key = line + strlen(key);
    fclose(stream);
    return after_key ? after_key + strspn(after_key, "\t :") : NULL;
}

const char *system_fact(const char *path, const char *key) {
    char line[LINE_BYTES];
    const char *value = read_value(path, key, line);
    return value ? text_before(value, "\n") : "unknown";
}

/* This is called again and again for numbers that change, so it interns nothing. */
double system_number(const char *path, const char *key) {
    char line[LINE_BYTES];
    const char *value = read_value(path, key, line);
    if (!value)
        return NAN;
    char *end;
    double number = strtod(value, &end);
    return end == value ? NAN : number;
}

static cgroup_limits own_cgroup_limits(void) {
    return read_cgroup_limits("/proc/self/cgroup", "/sys/fs/cgroup");
}

size_t usable_cores(void) {
    static _Atomic size_t known;
    cpu_set_t allowed;
    if (known == 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        known = (size_t)fmin(CPU_COUNT(&allowed), own_cgroup_limits().cores);
    return known > 0 ? known : 1;
}

double available_memory_bytes(void) {
    double on_machine = 1024 * system_number("/proc/meminfo", "MemAvailable");
    return fmin(fmin(on_machine, own_cgroup_limits().spare_memory_bytes), INFINITY);
}

/* The fourth field of the file is RUNNING/ALL. */
static double threads_on_machine(void) {
    char line[LINE_BYTES];
    const char *fields = read_value("/proc/loadavg", "", line);
    const char *slash = fields ? strchr(fields, '/') : NULL;
    return slash ? strtod(slash + 1, NULL) : INFINITY;
}

static double threads_of_user(void) {
    glob_t processes = {0};
    glob("/proc/[0-9]*/status", GLOB_NOSORT, NULL, &processes);
    double threads = 0;
    for (size_t i = 0; i < processes.gl_pathc; i++)
        if (system_number(processes.gl_pathv[i], "Uid") == getuid())
            threads += fmax(system_number(processes.gl_pathv[i], "Threads"), 0);
    globfree(&processes);
    return threads;
}

bool can_start_processes(size_t count) {
    if (own_cgroup_limits().spare_processes < (double)count)
        return false;
    struct rlimit limit;
    getrlimit(RLIMIT_NPROC, &limit);
    double most_in_use = (double)limit.rlim_cur - (double)count;
    /* ulimit -u does not apply to root. Counting the machine's threads is much quicker than
     * counting the user's, so that is tried first. */
    return getuid() == 0 || threads_on_machine() <= most_in_use || threads_of_user() <= most_in_use;
}
