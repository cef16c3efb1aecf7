/* The textbook pair and turned mazes, from the shell. */
#include "bench/measure/callgrind/callgrind.h"
#include "bench/measure/worker/sanitizer.h"
#include "tests/runs.h"

#include <math.h>

#define BENCH "mazebench bench --no-charts --out run "
#define TEXTBOOK_PAIR "--solver stack-textbook,recursive-textbook "

static const char *const textbook_pair[] = {"stack-textbook", "recursive-textbook"};

/* The grid takes 4 MB, and the search two steps. */
TEST(the_int_grid_is_outside_the_memory_readings_and_the_limit) {
    if (SANITIZED)
        skip();
    expect(0, "mazebench gen open --size 1001 --seed 1 | sed 's/G/#/; 2s/^#./#G/' >easy.txt");
    expect(0, BENCH TEXTBOOK_PAIR "--file easy.txt --rounds 1 --memory 1M");
    run_folder results = loaded("run");
    for (size_t i = 0; i < COUNT_OF(textbook_pair); i++) {
        const sweep_row *row = row_of(&results, "easy.txt", 1001, textbook_pair[i]);
        assert_int_equal(row->status, STATUS_OK);
        assert_int_equal(row->metrics.steps, 2);
        assert_between(row->metrics.heap_bytes, 1, 1024);
        assert_between(row->metrics.touched_bytes, 0, 65536);
        assert_between(row->metrics.page_faults, 0, 16);
    }
    run_free(&results);
}

/* Callgrind counts the region that the clock sees, here in a first solve and in its repeat. */
TEST(the_int_grid_is_filled_outside_every_solve) {
    callgrind counter = {0};
    mb_error error;
    if (SANITIZED || !callgrind_open(&counter, &error))
        skip();
    known_maze easy = {.maze = generated("open", 1001, 1001, 1), .shortest = 1};
    assert_int_equal(mb_maze_add_goal(&easy.maze, 1, 1, NULL), MB_OK);
    for (size_t i = 0; i < COUNT_OF(textbook_pair); i++) {
        bench_solver solver;
        assert_true(find_built_in(textbook_pair[i], &solver));
        const trial plan = {.solver = &solver, .mazes = &easy, .maze_count = 1, .repeats = 1};
        trial_result result;
        assert_true(run_counted_trial(&counter, &plan, &result, &error));
        assert_int_equal(result.count, 2);
        for (size_t solve = 0; solve < result.count; solve++)
            assert_between(result.readings[solve].metrics.instructions, 50, 10000);
        trial_result_free(&result);
    }
    mb_maze_free(&easy.maze);
    callgrind_close(&counter);
}

TEST(only_the_recursive_one_overflows) {
    expect(0, "mazebench gen serpentine --size 201 --seed 1 -o deep.txt");
    expect(0, "mazebench solve deep.txt --stack 64K --solver stack-textbook");
    assert_contains(
        expect(3, "mazebench solve deep.txt --stack 64K --solver recursive-textbook --json").out,
        "stack_overflow");
}

TEST(a_replay_gives_the_size_of_a_position) {
    if (SANITIZED)
        skip();
    expect(0, "echo S..G | mazebench solve - --solver stack-textbook -o replay.html");
    expect(0, "grep -Eq '\"entryBytes\": ?8[,.}]' replay.html");
}

TEST(gen_names_the_ends_that_a_format_loses) {
    printed made = expect(0, "mazebench gen prim:turned=1 --size 6x11 --seed 6 --format matrix");
    assert_contains(made.err, "--start 5,9 --goal 0,1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_int_grid_is_outside_the_memory_readings_and_the_limit),
        SHELL_TEST(the_int_grid_is_filled_outside_every_solve),
        SHELL_TEST(only_the_recursive_one_overflows),
        SHELL_TEST(a_replay_gives_the_size_of_a_position),
        SHELL_TEST(gen_names_the_ends_that_a_format_loses)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
