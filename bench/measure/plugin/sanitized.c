#include "bench/measure/plugin/sanitized.h"

#include "bench/measure/plugin/driver/driver.h"
#include "bench/measure/plugin/sanitizer_report.h"
#include "bench/support/clock.h"
#include "bench/support/tool.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define STACK_BYTES ((rlim_t)256 << 20) /* sanitized frames are many times larger */
#define SPARE_NS (20 * SECOND)          /* to start, and to write a report */

/* A leak spoils no answer, and the search for leaks needs ptrace. */
#define ASAN_OPTIONS                                                                               \
    "detect_leaks=0:allocator_may_return_null=1:hard_rss_limit_mb=2048:quarantine_size_mb=16:"     \
    "handle_abort=1:color=never:stack_trace_format='" FRAME_FORMAT "'"

typedef struct {
    const char *program;
    driver_orders *orders; /* the start of the block */
    size_t size;
    int block_file, log_file;
} driver_run;

static size_t block_size(const trial *plan) {
    size_t size = sizeof(driver_orders) + plan->maze_count * sizeof(driver_maze);
    for (size_t i = 0; i < plan->maze_count; i++) {
        const mb_maze *maze = &plan->mazes[i].maze;
        size += mb_grid_size(maze) + maze->goal_count * sizeof *maze->goals;
    }
    return size;
}

static void post_orders(const trial *plan, driver_orders *orders) {
    *orders = (driver_orders){.maze_count = plan->maze_count,
                              .repeats = plan->repeats,
                              .timeout_us = (uint64_t)plan->limits.timeout_ns / 1000};
    snprintf(orders->order, sizeof orders->order, "%s", plan->order ? plan->order : "");
    char *block = (char *)orders;
    driver_maze *packed = (driver_maze *)(orders + 1);
    size_t end = sizeof *orders + plan->maze_count * sizeof *packed;
    for (size_t i = 0; i < plan->maze_count; i++) {
        const mb_maze *maze = &plan->mazes[i].maze;
        size_t goal_bytes = maze->goal_count * sizeof *maze->goals;
        packed[i] = (driver_maze){.rows = maze->rows,
                                  .cols = maze->cols,
                                  .start = maze->start,
                                  .goal_count = (uint32_t)maze->goal_count,
                                  .goals_offset = end,
                                  .tiles_offset = end + goal_bytes};
        if (goal_bytes > 0)
            memcpy(block + packed[i].goals_offset, maze->goals, goal_bytes);
        memcpy(block + packed[i].tiles_offset, maze->tiles, mb_grid_size(maze));
        end += goal_bytes + mb_grid_size(maze);
    }
}

static void become_driver(void *context) {
    const driver_run *job = context;
    const driver_orders *orders = job->orders;
    /* The driver times each solve. This is for a solver that has taken its alarm away. */
    double solves = (double)(orders->maze_count * (orders->repeats + 1));
    double most_ns = solves * 1000 * (double)orders->timeout_us;
    set_deadline(most_ns < (double)INT64_MAX / 2 ? SPARE_NS + (int64_t)most_ns : 0);
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max < STACK_BYTES ? stack.rlim_max : STACK_BYTES;
    setrlimit(RLIMIT_STACK, &stack);
    personality(ADDR_NO_RANDOMIZE); /* older sanitizers cannot cope with every random layout */
    setenv("ASAN_OPTIONS", ASAN_OPTIONS, 1);
    setenv("UBSAN_OPTIONS", "color=never", 1);
    setenv("LC_ALL", "C", 1);
    dup2(job->log_file, STDERR_FILENO);
    dup2(job->block_file, DRIVER_BLOCK_FILE);
    fcntl(DRIVER_BLOCK_FILE, F_SETFD, 0);
    execl(job->program, job->program, intern_format("%zu", job->size), (char *)NULL);
    _exit(EXIT_FAILURE);
}

/* run_in_child ends every child of its caller's, and ours include the workers' host. So a copy of
 * this process calls it. */
static bool supervise(driver_run *job, child_end *end, mb_error *error) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return REFUSE(error, "cannot start the sanitized build: %m");
    fflush(NULL);
    pid_t supervisor = fork();
    if (supervisor == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        bool sent = run_in_child(become_driver, job, false, end, error) &&
                    write(ends[1], end, sizeof *end) == sizeof *end;
        _exit(sent ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[1]);
    bool heard = read(ends[0], end, sizeof *end) == sizeof *end;
    close(ends[0]);
    if (supervisor > 0)
        waitpid(supervisor, NULL, 0);
    return heard || REFUSE(error, "cannot start a process for the sanitized build");
}

static void collect(const trial *plan, const driver_run *job, child_end end, reading_list *readings) {
    const driver_orders *orders = job->orders;
    size_t maze = orders->maze < plan->maze_count ? orders->maze : 0;
 reading last = empty_reading(STATUS_CRASHED, maze, orders->repeat);
    if (orders->finished)
         last.status = STATUS_UNVERIFIED;
    else if (end.fate == CHILD_TIMED_OUT || (end.fate == CHILD_SIGNALLED && end.code == SIGALRM))
         last.status = STATUS_TIMEOUT;
    else
        last.why = summarise_report(text_written_to(job->log_file), job->program);
    last.paused = end.paused;
 APPEND(readings, last);
}

static bool run_sanitized(const trial *plan, reading_list *readings, mb_error *error) {
    driver_run job = {.program = plan->solver->source.sanitized,
                      .orders = MAP_FAILED,
                      .size = block_size(plan),
                      .block_file = memfd_create("mazes", MFD_CLOEXEC),
                      .log_file = memfd_create("log", MFD_CLOEXEC)};
    if (job.log_file >= 0 && ftruncate(job.block_file, (off_t)job.size) == 0)
        job.orders = mmap(NULL, job.size, PROT_READ | PROT_WRITE, MAP_SHARED, job.block_file, 0);
    bool ok = job.orders != MAP_FAILED || REFUSE(error, "cannot start the sanitized build: %m");
    if (ok) {
        child_end end;
        post_orders(plan, job.orders);
        ok = supervise(&job, &end, error);
        if (ok)
            collect(plan, &job, end, readings);
        munmap(job.orders, job.size);
    }
    close(job.block_file);
    close(job.log_file);
    return ok;
}

bench_solver sanitized_build_of(const bench_solver *solver) {
    bench_solver sanitized = *solver;
    sanitized.run = run_sanitized;
    sanitized.unverified = true;
    return sanitized;
}

bool can_run_sanitized(const bench_solver *solver) {
    reading_list readings = {0};
    mb_error error;
    bool runs = solver->source.sanitized &&
                run_sanitized(&(trial){.solver = solver}, &readings, &error) &&
                is_finished(last_reading(&readings)->status);
    readings_free(&readings);
    return runs;
}
