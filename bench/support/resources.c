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

const char *system_fact(const char *path, const char *key) {
    const char *fact = "unknown";
    FILE *stream = fopen(path, "re");
    if (!stream)
        return fact;
    for (char line[256]; fgets(line, sizeof line, stream);)
        if (strncmp(line, key, strlen(key)) == 0) {
            const char *value = line + strlen(key) + strspn(line + strlen(key), "\t :");
            fact = text_before(value, "\n");
            break;
        }
    fclose(stream);
    return fact;
}

double system_number(const char *path, const char *key) {
    char *end;
    const char *text = system_fact(path, key);
    double number = strtod(text, &end);
    return end == text ? NAN : number;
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
    const char *slash = strchr(system_fact("/proc/loadavg", ""), '/');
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
    /* ulimit -u does not bind root. The machine's count is much quicker to get than the user's. */
    return getuid() == 0 || threads_on_machine() <= most_in_use || threads_of_user() <= most_in_use;
}
