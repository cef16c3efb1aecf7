/* The side of a user's solver is searched for counterexamples, in the solver's worst build, before
 * it is called safe. */
#include "bench/measure/limit/test_mazes.h"
#include "bench/measure/program/input.h"
#include "tests/stress_runs.h"

#define YES_NO STRESS "--stack 64K --answer yes-no "
#define MINIMAL "--plugin \"" SOURCE_FOLDER "/examples/minimal.c\" --solver minimal "
/* The limit here is 200 calls, so a search that holds every tile is safe up to side 14. */
#define LIMITED(words)                                                                             \
    STRESS "--answer yes-no --maze room --program \"'$PLUGINS/limited_calls' " words               \
           "\" --name limited "

static test_mazes mazes_for_a_plugin(void) {
    static bench_solver solver;
    assert_true(find_built_in("recursive", &solver));
    limit_search self = start_limit_search(&solver, BUILD_DEFAULT, (limit_rules){.seed = 1});
    return list_test_mazes(&self);
}

TEST(every_family_and_shape_is_tried_with_its_ends_moved) {
    test_mazes tests = mazes_for_a_plugin();
    size_t shape_counts[SHAPE_COUNT] = {0};
    strings swapped = {0};
    strings scattered = {0};
    FOR_EACH (test, &tests) {
        if (test->ends != ENDS_SWAPPED && test->ends != ENDS_RANDOM)
            continue;
        if (test->form)
            shape_counts[test->form - shapes]++;
        else
            strings_find_or_add(test->ends == ENDS_SWAPPED ? &swapped : &scattered,
                                text_before(test->family, ":"));
    }
    for (size_t i = 0; i < SHAPE_COUNT; i++)
        assert_int_equal(shape_counts[i], 2);
    for (size_t i = 0; mb_generator_at(i); i++)
        assert_true(strings_has(&swapped, mb_generator_at(i)->name) &&
                    strings_has(&scattered, mb_generator_at(i)->name));
}

static void assert_test_maze(const test_maze *test, maze_size size, grid_cache *cache) {
    known_maze known = with_shortest(make_test_maze(test, size, cache).maze);
    const mb_maze *maze = &known.maze;
    assert_true(same_size(size_of(maze), size));
    assert_int_equal(maze->goal_count, 1);
    assert_int_equal(maze->tiles[maze->start], MB_OPEN);
    assert_int_equal(maze->tiles[maze->goals[0]], MB_GOAL);
    if (test->ends == ENDS_SWAPPED)
        assert_int_equal(maze->goals[0], usual_start(maze));
    if (test->form && test->form->is_corridor && test->form->goal == GOAL_AT_EXIT &&
        test->ends != ENDS_RANDOM) {
        bool is_forked = test->ends == ENDS_FORKED_GOAL || test->ends == ENDS_FORKED_START;
        bool has_stub = is_forked && cache->maze.rows > LEAST_SIDE;
        assert_between(count_open_tiles(maze) - (double)known.shortest, 1 + has_stub, 2);
    }
    mb_maze_free(&known.maze);
}

TEST(a_test_maze_has_one_start_and_one_goal_at_any_size) {
    test_mazes tests = mazes_for_a_plugin();
    grid_cache cache = {0};
    for (uint32_t rows = LEAST_SIDE; rows < 17; rows++)
        for (uint32_t cols = LEAST_SIDE; cols < 17; cols++)
            FOR_EACH (test, &tests)
                assert_test_maze(test, (maze_size){rows, cols}, &cache);
    mb_maze_free(&cache.maze);
}

/* The answer must give a command that shows an overflow. */
static void expect_overflow_command(const char *answer) {
    const char *line = strstr(answer, "\n  mazebench ");
    assert_non_null(line);
    expect(3, "%.*s", (int)strcspn(line + 1, "\n"), line + 1);
}

TEST(a_search_from_the_goal_gains_nothing_by_max_size) {
    expect(0, LIMITED("from-goal") "--max-size 100 --sizes 9 --out wide");
    assert_near(safety_of("wide").safe_side, 14, 0);
    for (int size = 15; size <= 19; size += 2) {
        printed output = expect(
            1, "rm -rf run; " LIMITED("from-goal") "--max-size %d --require-safe %d --out run",
            size, size);
        assert_between(safety_of("run").safe_side, 12, 14);
        expect_overflow_command(output.out);
    }
}

TEST(a_count_of_regions_meets_a_checkerboard) {
    printed output = expect(1, LIMITED("regions") "--max-size 60 --require-safe 21 --out run");
    safety_row safety = safety_of("run");
    assert_string_equal(safety.probe, "checkerboard");
    assert_between(safety.safe_side, 12, 19);
    assert_contains(output.out, intern_format("No overflow of limited was found on %zu mazes",
                                              mazes_for_a_plugin().count));
    assert_null(strstr(output.out, "always"));
    expect_overflow_command(output.out);
}

/* A plain corridor is shared between its two ends, and so would allow side 19. */
TEST(a_search_from_both_ends_meets_a_forked_goal) {
    expect(1, LIMITED("both-ends") "--max-size 60 --require-safe 19 --out run");
    assert_true(limit_of("run").max_depth > 390);
    assert_between(safety_of("run").safe_side, 12, 14);
}

TEST(the_start_is_tried_inside_the_maze) {
    expect(1, YES_NO PLUGIN(inner_start) "--max-size 80 --require-safe 80 --out run");
    assert_between(safety_of("run").safe_side, 10, sqrt(65536.0 / 16));
}

TEST(a_wrong_answer_with_moved_ends_counts_unless_the_goal_has_a_rule) {
    const char *stress = STRESS "--stack 64K --require-safe 20 --cflags -O1 --plugin "
                                "\"" SOURCE_FOLDER "/examples/wall_follower.c\"";
    assert_contains(expect(1, "%s --out run", stress).out, "wrong: it says there is no path");
    assert_contains(safety_of("run").failure, "ended as wrong");
    expect(0, "%s --goal last-row", stress);
}

TEST(a_limit_that_moves_fourfold_gives_a_side) {
    expect(0, LIMITED("from-goal runs") "--jobs 1 --max-size 100 --require-safe 10 --out run");
    assert_true(limit_of("run").max_depth_high > 3 * limit_of("run").max_depth);
    assert_between(safety_of("run").safe_side, 10, 14);
}

/* The script overflows on one maze that is not a test maze, as if its limit had moved. */
TEST(a_later_overflow_lowers_the_side) {
    expect(0, "%s",
           "echo 'read size; test \"$size\" != \"11 13\" || { printf \"Traceback (most recent call "
           "last):\\nRecursionError: maximum recursion depth exceeded\\n\" >&2; exit 1; }; "
           "{ echo $size; cat; } | \"$PLUGINS/limited_calls\" from-goal' >unlucky.sh");
    expect(0, STRESS "--answer yes-no --program 'sh unlucky.sh' --max-size 13 --maze room "
                     "--sizes 11x13 --out run");
    safety_row safety = safety_of("run");
    assert_string_equal(safety.verdict, VERDICT_DERIVED);
    assert_between(safety.safe_side, 5, 10);
    assert_near(safety.mazes_tried, (double)mazes_for_a_plugin().count, 0);
}

static double side_of_minimal(const char *options) {
    expect(0, "rm -rf run; " STRESS "--stack 256K --sizes 9 --maze room --out run " MINIMAL "%s",
           options);
    return safety_of("run").safe_side;
}

/* The start-up stack is measured afresh in each run, and may move a side by one. */
TEST(a_source_gets_the_side_of_its_worst_build) {
    double least = INFINITY;
    const char *levels[] = {"-O0", "-Os", "-O2", "-O3"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        least = fmin(least, side_of_minimal(intern_format("--cflags %s", levels[i])));
        assert_string_equal(safety_of("run").build, "default");
    }
    assert_near(side_of_minimal(""), least, 1);
    assert_string_equal(limit_of("run").build, safety_of("run").build);
    assert_near(side_of_minimal("--max-size 75"), fmin(least, 75), 1);
}

/* An optimiser turns the last call into a jump, so only the unoptimised build has a limit. */
TEST(a_call_that_the_optimiser_drops_still_counts) {
    const char *stress = STRESS "--stack 64K --require-safe 99 --answer yes-no --plugin "
                                "\"" SOURCE_FOLDER "/tests/plugins/hidden_depths.c\"";
    printed output = expect(1, "%s --cflags -DHABIT=tail_scan --out run", stress);
    assert_string_equal(safety_of("run").build, "O0");
    assert_contains(output.out, "worst build, with the compiler option -O0");
    expect_overflow_command(output.out);
    expect(0, "%s --cflags '-DHABIT=tail_scan -O2'", stress);
}

/* No corridor overflows this solver, so the test mazes must find both the maze and the build. */
TEST(the_unoptimised_build_meets_every_test_maze) {
    expect(1, STRESS "--stack 256K --require-safe 200 --answer yes-no --cflags -DHABIT=lone_tiles "
                     "--out run --plugin \"" SOURCE_FOLDER "/tests/plugins/hidden_depths.c\"");
    assert_string_equal(safety_of("run").probe, "checkerboard");
    assert_string_equal(safety_of("run").build, "O0");
}

TEST(a_required_size_need_not_be_square) {
    expect(0, STRESS "--stack 512KiB --solver recursive --require-safe 16x256 --out run");
    assert_near(limit_of("run").stack_limit_bytes, 512 << 10, 0);
    assert_true(safety_of("run").safe_side < 256);
    assert_contains(expect(0, "mazebench report run --brief").out, "size 16x256 is safe");
    expect(1, STRESS "--stack 512KiB --solver recursive --require-safe 256x256");
    expect(1, STRESS "--stack 512KiB --solver recursive --require-safe 128x512");
    expect(0, STRESS "--stack 512KiB --require-safe 16x256 " MINIMAL);
    expect(0, YES_NO PLUGIN(fixed_arrays) "--max-size 40x100 --require-safe 40x100");
    expect(1, YES_NO PLUGIN(fixed_arrays) "--require-safe 40x101");
}

/* The file takes the place of the families, so that only a test maze can find the overflow. */
TEST(a_long_size_is_tested_as_it_is) {
    expect(0, "echo S0G >short");
    expect(0, YES_NO PLUGIN(by_rows) "--max-size 400 --require-safe 4x400");
    expect(1, YES_NO PLUGIN(by_rows) "--max-size 400 --require-safe 400x4 --file short");
}

TEST(a_side_does_not_depend_on_the_jobs) {
    for (int jobs = 1; jobs <= 3; jobs += 2)
        expect(0,
               STRESS "--depth 900 --answer yes-no --sizes 9 --maze room --jobs %d --out %d "
                      "--cflags -DHABIT=inner_start --plugin \"" SOURCE_FOLDER
                      "/tests/plugins/hidden_depths.c\"",
               jobs, jobs);
    expect(0, "cmp 1/safety.csv 3/safety.csv");
    assert_between(safety_of("1").safe_side, 20, 29);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_family_and_shape_is_tried_with_its_ends_moved),
        cmocka_unit_test(a_test_maze_has_one_start_and_one_goal_at_any_size),
        SHELL_TEST(a_search_from_the_goal_gains_nothing_by_max_size),
        SHELL_TEST(a_count_of_regions_meets_a_checkerboard),
        SHELL_TEST(a_search_from_both_ends_meets_a_forked_goal),
        SHELL_TEST(the_start_is_tried_inside_the_maze),
        SHELL_TEST(a_wrong_answer_with_moved_ends_counts_unless_the_goal_has_a_rule),
        SHELL_TEST(a_limit_that_moves_fourfold_gives_a_side),
        SHELL_TEST(a_later_overflow_lowers_the_side),
        SHELL_TEST(a_source_gets_the_side_of_its_worst_build),
        SHELL_TEST(a_call_that_the_optimiser_drops_still_counts),
        SHELL_TEST(the_unoptimised_build_meets_every_test_maze),
        SHELL_TEST(a_required_size_need_not_be_square),
        SHELL_TEST(a_long_size_is_tested_as_it_is),
        SHELL_TEST(a_side_does_not_depend_on_the_jobs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
