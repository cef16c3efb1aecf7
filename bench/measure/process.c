#include "bench/measure/process.h"

#include <fcntl.h>
#include <malloc.h>
#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* Without stdio, which would allocate. */
static double status_bytes(const char *field) {
    char text[4096];
    int file = open("/proc/self/status", O_RDONLY);
    if (file < 0)
        return NAN;
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    const char *found = strstr(text, field);
    return found ? 1024 * (double)strtoll(found + strlen(field), NULL, 10) : NAN;
}

double peak_rss_bytes(void) {
    return status_bytes("VmHWM:");
}

double page_faults(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)(usage.ru_minflt + usage.ru_majflt);
}

void keep_heap_lean(void) {
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    malloc_trim(0);
}

void keep_heap_warm(void) {
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
}

void limit_memory(size_t more_bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_AS, &limit);
    double wanted = status_bytes("VmSize:") + (double)more_bytes;
    if (wanted < (double)limit.rlim_cur)
        limit.rlim_cur = (rlim_t)wanted;
    setrlimit(RLIMIT_AS, &limit);
}

int current_cpu(void) {
    return sched_getcpu();
}

void pin_to_cpu(int cpu) {
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(cpu, &only);
    sched_setaffinity(0, sizeof only, &only);
}

size_t user_stack_limit(void) {
    struct rlimit limit;
    return getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur
                                                                                   : 0;
}
