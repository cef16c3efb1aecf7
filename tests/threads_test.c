#include "tests/support.h"

#include <pthread.h>

/* Generates, writes, reads and solves, and leaves a digest of all that it saw in place of the seed.
 */
static void *work(void *seed_then_digest) {
    uint64_t *result = seed_then_digest, seed = *result, digest = 0;
    for (size_t g = 0; mb_generator_at(g); g++) {
        mb_maze made, read;
        FILE *stream = tmpfile();
        mb_generate(mb_generator_at(g)->name, 41, 41, seed, NULL, &made, NULL);
        mb_maze_write(stream, &made, (mb_format)(g % 4), NULL);
        rewind(stream);
        mb_maze_read(stream, NULL, &read, NULL, NULL);
        for (size_t s = 0; mb_solver_at(s); s++) {
            mb_trace trace = {0};
            mb_solution solution;
            mb_solve(mb_solver_at(s), &read, NULL, &trace, &solution, NULL);
            digest = digest * 1000003 + trace.steps * 31 + solution.path.length;
            mb_solution_free(&solution);
        }
        mb_maze_free(&made);
        mb_maze_free(&read);
        fclose(stream);
    }
    *result = digest;
    return NULL;
}

TEST(two_threads_get_what_each_gets_alone) {
    for (uint64_t seed = 0; seed < 20; seed += 2) {
        uint64_t alone[] = {seed, seed + 1}, together[] = {seed, seed + 1};
        work(&alone[0]);
        work(&alone[1]);
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, work, &together[0]), 0);
        work(&together[1]);
        pthread_join(thread, NULL);
        assert_int_not_equal(alone[0], alone[1]);
        assert_memory_equal(alone, together, sizeof alone);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(two_threads_get_what_each_gets_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
