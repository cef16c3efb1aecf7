/* The limits that Linux's control groups put on a process, in either version. */
#ifndef BENCH_SUPPORT_CGROUP_H
#define BENCH_SUPPORT_CGROUP_H

/* A field is NaN if there is no such limit. */
typedef struct {
    double cores;
    double spare_memory_bytes;
    double spare_processes; /* a thread counts as one */
} cgroup_limits;

/* Returns the tightest limits of a process's groups and of all the groups above them. `membership`
 * is the process's file /proc/PID/cgroup, and `mount` is /sys/fs/cgroup. */
cgroup_limits read_cgroup_limits(const char *membership, const char *mount);

#endif
