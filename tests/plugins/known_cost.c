/* Solvers whose cost is known, to hold the instruments to. HABIT picks the one that a build
 * exports. Each does its thing, and then lets bfs find the answer. */
#include <mazebench/solver.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#define QUOTE(name) #name
#define NAME_OF(habit) QUOTE(habit)

enum {
    SPIN_NS = 5000000,
    NAP_US = 40000, /* long beside a wait for the processor */
    BLOCK_BYTES = 32 << 20,
    THREADS = 4,
    ALLOCATIONS_PER_THREAD = 50000
};

mb_solve_fn solve_bfs_plain;

static void touch(volatile char *block, size_t size) {
    for (size_t i = 0; block && i < size; i += 1024)
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): any value will do
        block[i] = (char)(block[i] + 1); /* a read and then a write, as `seen` arrays get */
}

static int64_t now_ns(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static void spin(void) {
    int64_t end = now_ns(CLOCK_THREAD_CPUTIME_ID) + SPIN_NS;
    while (now_ns(CLOCK_THREAD_CPUTIME_ID) < end)
        continue;
}

mb_outcome spins(const mb_problem *problem, mb_path *path) {
    spin();
    return solve_bfs_plain(problem, path);
}

mb_outcome sleeps(const mb_problem *problem, mb_path *path) {
    usleep(SPIN_NS / 1000);
    return solve_bfs_plain(problem, path);
}

mb_outcome touches_heap(const mb_problem *problem, mb_path *path) {
    char *block = calloc(BLOCK_BYTES, 1);
    touch(block, BLOCK_BYTES);
    free(block);
    return solve_bfs_plain(problem, path);
}

mb_outcome touches_static(const mb_problem *problem, mb_path *path) {
    static _Alignas(4096) char block[2 * BLOCK_BYTES];
    touch(block, BLOCK_BYTES);
    return solve_bfs_plain(problem, path);
}

mb_outcome touches_mapping(const mb_problem *problem, mb_path *path) {
    char *block =
        mmap(NULL, BLOCK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    touch(block, BLOCK_BYTES);
    munmap(block, BLOCK_BYTES);
    return solve_bfs_plain(problem, path);
}

mb_outcome touches_stack(const mb_problem *problem, mb_path *path) {
    char block[BLOCK_BYTES / 8] = {0};
    touch(block, sizeof block);
    return solve_bfs_plain(problem, path);
}

/* Two arrays that double in turn. The ordinary allocator moves them without copying. */
mb_outcome grows(const mb_problem *problem, mb_path *path) {
    char *blocks[2] = {NULL, NULL};
    for (size_t size = 1024; size <= BLOCK_BYTES / 2; size *= 2)
        for (int i = 0; i < 2; i++) {
            char *grown = realloc(blocks[i], size);
            blocks[i] = grown ? grown : blocks[i];
            touch(grown, size);
        }
    free(blocks[0]);
    free(blocks[1]);
    return solve_bfs_plain(problem, path);
}

mb_outcome takes_pages(const mb_problem *problem, mb_path *path) {
    void *volatile block = valloc(BLOCK_BYTES);
    free(block);
    block = malloc(BLOCK_BYTES / 2);
    free(block);
    return solve_bfs_plain(problem, path);
}

static void *allocate_and_spin(void *unused) {
    for (int i = 0; i < ALLOCATIONS_PER_THREAD; i++) {
        void *volatile block = malloc(16);
        free(block);
    }
    spin();
    return unused;
}

mb_outcome starts_threads(const mb_problem *problem, mb_path *path) {
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, allocate_and_spin, NULL);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    return solve_bfs_plain(problem, path);
}

static void log_line(const char *word, long number) {
    FILE *log = fopen("calls.log", "a");
    if (log) {
        fprintf(log, "%s %ld\n", word, number);
        fclose(log);
    }
}

mb_outcome times_itself(const mb_problem *problem, mb_path *path) {
    int64_t start = now_ns(CLOCK_MONOTONIC);
    usleep(NAP_US);
    mb_outcome outcome = solve_bfs_plain(problem, path);
    log_line("took", now_ns(CLOCK_MONOTONIC) - start);
    return outcome;
}

/* Writes where it runs: how many processors it may use, and where its stack and heap lie. */
mb_outcome logs_place(const mb_problem *problem, mb_path *path) {
    cpu_set_t allowed;
    sched_getaffinity(0, sizeof allowed, &allowed);
    void *volatile block = malloc(5000);
    log_line("processors", CPU_COUNT(&allowed));
    log_line("stack", (long)((uintptr_t)__builtin_frame_address(0) % 4096));
    log_line("code", (long)((uintptr_t)logs_place / 4096));
    log_line("heap", (long)((uintptr_t)block % 4096));
    free(block);
    return solve_bfs_plain(problem, path);
}

/* It is stopped the first time, as a whole job is by Ctrl-Z, and its time-out passes meanwhile. */
mb_outcome stops_once(const mb_problem *problem, mb_path *path) {
    if (access("calls.log", F_OK) != 0) {
        log_line("stopped", 1);
        raise(SIGSTOP);
    }
    return solve_bfs_plain(problem, path);
}

void *prepare(const mb_problem *problem) {
    log_line("prepare", problem->maze.rows);
    spin();
    return calloc(BLOCK_BYTES, 1);
}

void release(void *prepared) {
    log_line("release", 0);
    free(prepared);
}

mb_outcome prepares(const mb_problem *problem, mb_path *path) {
    return problem->prepared ? solve_bfs_plain(problem, path) : MB_NO_PATH;
}

MB_API const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                                    .name = NAME_OF(HABIT),
                                    .flags = MB_SHORTEST,
#ifdef PREPARES
                                    .prepare = prepare,
                                    .release = release,
#endif
                                    .solve = HABIT};
