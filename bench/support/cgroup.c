/* Reading the limits of control groups. Version 2 has one tree of groups. Version 1 has a tree for
 * each controller, in a folder named after the controller. A file that is missing or says "max" is
 * read as NaN, which fmin ignores. */
#include "bench/support/cgroup.h"

#include "bench/support/resources.h"
#include "bench/support/support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static double number_in(const char *group, const char *file, const char *key) {
    return system_number(intern_format("%s/%s", group, file), key);
}

/* The page cache is left out, since the kernel gives it up when memory is wanted. */
static double memory_used_in(const char *group, const char *private_key, const char *shared_key) {
    return fmax(number_in(group, "memory.stat", private_key), 0) +
           fmax(number_in(group, "memory.stat", shared_key), 0);
}

static double spare_processes_in(const char *group) {
    return number_in(group, "pids.max", "") - number_in(group, "pids.current", "");
}

static cgroup_limits version_2_limits(const char *group) {
    /* Past memory.high nothing is killed, but every process is slowed severely. */
    double memory = fmin(number_in(group, "memory.max", ""), number_in(group, "memory.high", ""));
    const char *after_quota = strchr(system_fact(intern_format("%s/cpu.max", group), ""), ' ');
    double period = after_quota ? strtod(after_quota, NULL) : NAN;
    return (cgroup_limits){.cores = ceil(number_in(group, "cpu.max", "") / period),
                           .spare_memory_bytes = memory - memory_used_in(group, "anon ", "shmem "),
                           .spare_processes = spare_processes_in(group)};
}

static cgroup_limits version_1_limits(const char *group) {
    /* hierarchical_memory_limit also covers the groups above a container's own, which cannot be
     * seen from inside the container. */
    double memory = fmin(number_in(group, "memory.limit_in_bytes", ""),
                         number_in(group, "memory.stat", "hierarchical_memory_limit "));
    double quota = number_in(group, "cpu.cfs_quota_us", ""); /* -1 for none */
    return (cgroup_limits){
        .cores = quota > 0 ? ceil(quota / number_in(group, "cpu.cfs_period_us", "")) : NAN,
        .spare_memory_bytes = memory - memory_used_in(group, "total_rss ", "total_shmem "),
        .spare_processes = spare_processes_in(group)};
}

/* A container may have its own group mounted as the top of the tree, while its path is still given
 * from the machine's top. This drops the leading groups that are not there. */
static const char *visible_part(const char *tree, const char *path) {
    while (*path && access(intern_format("%s%s", tree, path), F_OK) != 0)
        path = strchrnul(path + 1, '/');
    return path;
}

/* Lowers `least` to the limits of each group from the top of the tree down to `full_path`. */
static void tighten_along(const char *tree, const char *full_path,
                          cgroup_limits (*limits_in)(const char *group), cgroup_limits *least) {
    const char *path = same_text(full_path, "/") ? "" : visible_part(tree, full_path);
    for (size_t length = 0; length <= strlen(path); length++) {
        if (path[length] != '/' && path[length] != '\0')
            continue;
        cgroup_limits own = limits_in(intern_format("%s%.*s", tree, (int)length, path));
        least->cores = fmin(least->cores, own.cores);
        least->spare_memory_bytes = fmin(least->spare_memory_bytes, own.spare_memory_bytes);
        least->spare_processes = fmin(least->spare_processes, own.spare_processes);
    }
}

/* The line is NUMBER:CONTROLLERS:PATH. Version 2 names no controllers. */
static void tighten_by_line(char *line, const char *mount, cgroup_limits *least) {
    static const char *const limiting[] = {"cpu", "memory", "pids"};
    strsep(&line, ":");
    char *controllers = strsep(&line, ":");
    const char *path = strsep(&line, "\n");
    if (!path)
        return;
    if (!*controllers)
        tighten_along(mount, path, version_2_limits, least);
    for (const char *name; (name = strsep(&controllers, ","));)
        for (size_t i = 0; i < COUNT_OF(limiting); i++)
            if (same_text(name, limiting[i]))
                tighten_along(intern_format("%s/%s", mount, name), path, version_1_limits, least);
}

cgroup_limits read_cgroup_limits(const char *membership, const char *mount) {
    cgroup_limits least = {.cores = NAN, .spare_memory_bytes = NAN, .spare_processes = NAN};
    FILE *stream = fopen(membership, "re");
    if (!stream)
        return least;
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, stream) > 0)
        tighten_by_line(line, mount, &least);
    free(line);
    fclose(stream);
    return least;
}
