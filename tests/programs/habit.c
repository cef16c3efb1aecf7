/* Usage: habit NAME [AMOUNT]
 * A program with one known cost or one bad habit. It never reads its input, and says YES. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static long amount;

static void spins(void) {
    while (clock() < amount * (CLOCKS_PER_SEC / 1000))
        continue;
}

static void sleeps(void) {
    usleep((useconds_t)amount * 1000);
}

static void touches(void) {
    static volatile char *block;
    block = malloc(((size_t)amount << 20) + 1);
    for (long i = 0; block && i < amount << 20; i += 4096)
        block[i] = 1;
}

static void hoards(void) {
    touches();
    pause();
}

/* Four processes hold the same pages, for long enough to be seen. */
static void shares(void) {
    touches();
    for (int child = 0; child < 3; child++)
        if (fork() == 0)
            pause();
    usleep(400000);
}

/* Its grandchild has a session of its own, holds its output open, and never ends. */
static void leaves_a_daemon(void) {
    if (fork() == 0) {
        setsid();
        pid_t daemon = fork();
        if (daemon == 0)
            sleep(600);
        FILE *record = daemon > 0 ? fopen("daemon.pid", "w") : NULL;
        if (record) {
            fprintf(record, "%d\n", (int)daemon);
            fclose(record);
        }
        _exit(0);
    }
    wait(NULL);
    sleeps();
}

static void follows_null(void) {
    volatile int *volatile nowhere = NULL;
    *nowhere = 1; // NOLINT(clang-analyzer-core.NullDereference)
}

static long descend(long levels) {
    volatile char frame[256];
    frame[0] = 1;
    __asm__ volatile("" : : "r"(frame) : "memory");
    return levels == 0 ? 0 : descend(levels - 1) + frame[0];
}

/* Without an amount, for ever. */
static void recurses(void) {
    amount = descend(amount - 1);
}

static void *recurse_in_thread(void *unused) {
    recurses();
    return unused;
}

static void recurses_in_a_thread(void) {
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 256 << 10);
    pthread_create(&thread, &attributes, recurse_in_thread, NULL);
    pthread_join(thread, NULL);
}

static void tells_its_stack(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    fprintf(stderr, "stack of %lu\n", (unsigned long)limit.rlim_cur);
    exit(1);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*act)(void);
    } habits[] = {{"spins", spins},
                  {"sleeps", sleeps},
                  {"touches", touches},
                  {"hoards", hoards},
                  {"shares", shares},
                  {"leaves_a_daemon", leaves_a_daemon},
                  {"follows_null", follows_null},
                  {"recurses", recurses},
                  {"recurses_in_a_thread", recurses_in_a_thread},
                  {"tells_its_stack", tells_its_stack}};
    amount = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
    for (size_t i = 0; argc > 1 && i < sizeof habits / sizeof *habits; i++)
        if (strcmp(argv[1], habits[i].name) == 0) {
            habits[i].act();
            puts("YES");
            return 0;
        }
    return 2;
}
