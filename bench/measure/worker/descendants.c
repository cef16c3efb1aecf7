/* Finding, measuring and killing this process's descendants, by reading /proc. */
#include "bench/measure/worker/child.h"

#include "bench/support/clock.h"
#include "bench/support/resources.h"

#include <dirent.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* How long to wait for a process that cannot be killed, such as another user's. */
#define KILL_TIMEOUT_NS (10 * SECOND)

/* Fields of /proc/PID/stat, counted from 1. */
enum {
    STATE_FIELD = 3,
    PARENT_FIELD = 4,
    CHILDREN_FAULTS_FIELD = 11,
    RSS_FIELD = 24
};

typedef struct {
    pid_t pid, parent;
} process_entry;

typedef ARRAY_OF(process_entry) process_list;

void adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

/* Returns a numeric field of /proc/PID/stat, or 0 if the process has gone. */
static long stat_field(pid_t pid, int wanted) {
    char path[64], line[1024];
    snprintf(path, sizeof path, "/proc/%d/stat", (int)pid);
    FILE *stream = fopen(path, "re");
    if (!stream)
        return 0;
    line[fread(line, 1, sizeof line - 1, stream)] = '\0';
    fclose(stream);
    const char *space = strrchr(line, ')'); /* This ends the name, which may hold spaces. */
    for (int field = STATE_FIELD; space && field <= wanted; field++)
        space = strchr(space + 1, ' ');
    return space ? strtol(space, NULL, 10) : 0;
}

bool has_had_children(pid_t process) {
    return stat_field(process, CHILDREN_FAULTS_FIELD) > 0;
}

/* Lists every process with its parent. Only one file is open at a time, so this works under any
 * limit on files that let a solver start. */
static process_list list_processes(void) {
    process_list all = {0};
    DIR *folder = opendir("/proc");
    if (!folder)
        return all;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 0)
            APPEND(&all, (process_entry){.pid = pid});
    }
    closedir(folder);
    FOR_EACH (process, &all)
        process->parent = (pid_t)stat_field(process->pid, PARENT_FIELD);
    return all;
}

/* The first `*found` items are known descendants. Moves the children of `parent` next to them, and
 * increases `*found`. */
static void gather_children(process_list *all, pid_t parent, size_t *found) {
    for (size_t i = *found; i < all->count; i++) {
        process_entry candidate = all->items[i];
        if (candidate.parent != parent)
            continue;
        all->items[i] = all->items[*found];
        all->items[(*found)++] = candidate;
    }
}

static process_list list_descendants(void) {
    process_list all = list_processes();
    size_t found = 0;
    gather_children(&all, getpid(), &found);
    for (size_t i = 0; i < found; i++)
        gather_children(&all, all.items[i].pid, &found);
    all.count = found;
    return all;
}

/* Reaps the children that have ended. Returns whether any child is left. */
static bool has_living_child(void) {
    pid_t ended;
    do
        ended = waitpid(-1, NULL, WNOHANG);
    while (ended > 0);
    return ended == 0;
}

void end_descendants(void) {
    int64_t deadline = wall_clock_ns() + KILL_TIMEOUT_NS;
    while (has_living_child() && wall_clock_ns() < deadline) {
        process_list left = list_descendants();
        for (size_t i = 0; i < left.count; i++)
            kill(left.items[i].pid, SIGKILL);
        free(left.items);
        nanosleep(&(struct timespec){.tv_nsec = MILLISECOND}, NULL);
    }
}

static double resident_bytes(pid_t pid) {
    return (double)stat_field(pid, RSS_FIELD) * (double)sysconf(_SC_PAGESIZE);
}

/* Returns a process's proportional set size. If the process forbids reading that figure, all its
 * resident pages count. */
static double proportional_bytes(pid_t pid) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/smaps_rollup", (int)pid);
    double kibibytes = system_number(path, "Pss:");
    return isnan(kibibytes) ? resident_bytes(pid) : 1024 * kibibytes;
}

static double total_bytes(const process_list *processes, double (*bytes_of)(pid_t pid)) {
    double total = 0;
    FOR_EACH (process, processes)
        total += bytes_of(process->pid);
    return total;
}

/* The proportional size takes a walk over every page, which slows the program down. So it is read
 * only when the resident size, which is never smaller, is over the limit. */
bool descendants_hold_more_than(size_t bytes) {
    process_list all = list_descendants();
    bool is_over = total_bytes(&all, resident_bytes) > (double)bytes &&
                   total_bytes(&all, proportional_bytes) > (double)bytes;
    free(all.items);
    return is_over;
}
