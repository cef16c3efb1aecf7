/* The library from two threads. It needs nothing else, so CI can run it under ThreadSanitizer. */
#include "tests/support.h"

#include <pthread.h>

typedef struct {
    uint64_t seed;
    uint64_t report_content; /* of all that it saw */
    int failures;            /* cmocka's assertions are not for threads */
} job;

static void solve_with_all(const mb_maze *maze, job *work) {
    for (size_t s = 0; mb_solver_at(s); s++) {
        mb_trace trace = {0};
        mb_solution solution;
        int64_t shortest = 0;
        work->failures += mb_solve(mb_solver_at(s), maze, NULL, &trace, &solution, NULL) != MB_OK;
        work->failures += mb_shortest_length(maze, &shortest, NULL) != MB_OK;
        work->failures += mb_verify(maze, &solution, shortest, false, NULL) != MB_OK;
        work->report_content =
            work->report_content * 1000003 + trace.steps * 31 + solution.path.length;
        mb_solution_free(&solution);
    }
}

/* Generates, writes, reads and solves. */
static void *use_the_library(void *context) {
    job *work = context;
    for (size_t g = 0; mb_generator_at(g); g++) {
        mb_maze made = {0};
        mb_maze read = {0};
        FILE *stream = tmpfile();
        bool ok =
            stream &&
            mb_generate(mb_generator_at(g)->name, 41, 41, work->seed, NULL, &made, NULL) == MB_OK &&
            mb_maze_write(stream, &made, (mb_format)(g % 4), NULL) == MB_OK &&
            fseek(stream, 0, SEEK_SET) == 0 &&
            mb_maze_read(stream, NULL, &read, NULL, NULL) == MB_OK;
        if (ok)
            solve_with_all(&read, work);
        work->failures += !ok;
        mb_maze_free(&made);
        mb_maze_free(&read);
        if (stream)
            fclose(stream);
    }
    return NULL;
}

TEST(two_threads_get_what_each_gets_alone) {
    for (uint64_t seed = 0; seed < 20; seed += 2) {
        job alone[] = {{.seed = seed}, {.seed = seed + 1}};
        job together[] = {{.seed = seed}, {.seed = seed + 1}};
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, use_the_library, &together[0]), 0);
        use_the_library(&together[1]);
        pthread_join(thread, NULL);
        for (int i = 0; i < 2; i++) {
            use_the_library(&alone[i]);
            assert_int_equal(alone[i].failures + together[i].failures, 0);
            assert_int_equal(alone[i].report_content, together[i].report_content);
        }
        assert_int_not_equal(alone[0].report_content, alone[1].report_content);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(two_threads_get_what_each_gets_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
