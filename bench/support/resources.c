#include "bench/support/resources.h"

#include "bench/support/support.h"

#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CGROUPS "/sys/fs/cgroup"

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

/* NaN for "max", or where there is no such file, and fmin passes over that. */
static double number_in(const char *folder, const char *file, const char *key) {
    char *end;
    const char *text = system_fact(intern_format("%s/%s", folder, file), key);
    double number = strtod(text, &end);
    return end == text ? NAN : number;
}

static double memory_left_in(const char *group) {
    double used =
        number_in(group, "memory.stat", "anon ") + number_in(group, "memory.stat", "shmem ");
    return number_in(group, "memory.max", "") - used;
}

/* The file holds a quota and its period. */
static double cores_allowed_in(const char *group) {
    const char *period = strchr(system_fact(intern_format("%s/cpu.max", group), ""), ' ');
    return period ? ceil(number_in(group, "cpu.max", "") / strtod(period, NULL)) : NAN;
}

/* A control group is held to the limits of all those above it. */
static double least_over_groups(double (*limit_in)(const char *group)) {
    const char *path = system_fact("/proc/self/cgroup", "0::");
    double least = limit_in(CGROUPS);
    for (size_t length = 2; *path == '/' && length <= strlen(path); length++)
        if (path[length] == '/' || path[length] == '\0')
            least = fmin(least, limit_in(intern_format(CGROUPS "%.*s", (int)length, path)));
    return least;
}

size_t usable_cores(void) {
    static _Atomic size_t known;
    cpu_set_t allowed;
    if (known == 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        known = (size_t)fmin(CPU_COUNT(&allowed), least_over_groups(cores_allowed_in));
    return known > 0 ? known : 1;
}

double available_memory_bytes(void) {
    double on_machine = 1024 * number_in("/proc", "meminfo", "MemAvailable");
    double in_older_group = number_in(CGROUPS, "memory/memory.limit_in_bytes", "") -
                            number_in(CGROUPS, "memory/memory.stat", "total_rss ");
    double in_group = fmin(least_over_groups(memory_left_in), in_older_group);
    return fmin(fmin(on_machine, in_group), INFINITY);
}
