/* Where workers come from.
 *
 * A copy of the harness would carry the harness's memory, which grows through a run. So this
 * program is started again as a host, which holds nothing, and forks one worker for each task. A
 * task's request and results lie in a shared block. Nothing that a worker starts outlives this
 * program, however the program dies; see supervisor.c. */
#ifndef BENCH_MEASURE_WORKER_WORKER_HOST_H
#define BENCH_MEASURE_WORKER_WORKER_HOST_H

#include "bench/measure/worker/child.h"
#include "bench/measure/worker/shared.h"

#include <sys/types.h>

#define HOST_ARGUMENT "--worker-host"

typedef enum {
    TASK_TRIAL,
    TASK_DESCRIBE_PLUGIN,
    TASK_GENERATE,
    TASK_LAUNCH,
    TASK_MATCH,
    TASK_READ_START,
    TASK_COUNT
} task_kind;

/* The harness's handle on a host. Set `launcher` and `environment` if they are wanted, and leave
 * the rest zero. The host starts with its first task. */
typedef struct {
    const char *const
        *launcher;            /* a command that starts the host, such as Valgrind; ends with NULL */
    char *const *environment; /* NULL: this process's */
    pid_t supervisor; /* our child, and the host's parent; 0 while the host is not running */
    pid_t pid;
    int socket;
    size_t workers_started;
} worker_host;

/* Any of these options may be left zero. */
typedef struct {
    worker_host *host; /* NULL for this job's usual host */
    bool shows_output; /* as for run_in_child */
    bool pinned;
    int cpu;
} task_options;

/* Runs a task in a worker. Throws if the worker cannot be started, or if the user interrupts. */
child_end run_task(task_options options, task_kind task, const shared_block *block);

/* Gives this job's next workers a new host, and so new addresses for their code and data. */
void renew_usual_host(void);

/* Runs a task on a shared copy of `data`, and then copies the result back into `data`. */
child_end run_small_task(worker_host *host, task_kind task, void *data, size_t size);

/* Ends a host, and waits for it. Another task would start it again. */
void stop_host(worker_host *host);
void stop_usual_hosts(void);

/* Starts this program afresh, and reads how much of its stack is gone by the time that main runs:
 * the environment, the arguments, and a gap that Linux draws at random for each start. */
size_t measure_stack_at_program_start(void);

/* Sets the path of mazebench. A test must call this, because its own executable cannot be a host.
 */
void set_host_program(const char *path);

/* Makes this process a host. main calls this when its one argument is HOST_ARGUMENT. */
_Noreturn void serve_tasks(void);

#endif
