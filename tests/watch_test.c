/* The steps and depths of wrapped searches, against our own solvers' in the same order. */
#include "bench/measure/limit/shapes.h"
#include "bench/measure/measure.h"
#include "bench/measure/plugin/plugin.h"
#include "bench/measure/worker/shared.h"
#include "bench/results/recording.h"
#include "bench/support/clock.h"
#include "tests/support.h"

#define SEARCHES "wrapped_searches.c"
#define GRIDS "wrapped_grids.cpp"

enum {
    MOST_STEPS = 400000
};

typedef struct {
    metrics counts;
    shared_block block;
    const step_log *log;
} watched;

static bench_solver wrapped(const char *file, const char *cflags) {
    bench_solver solver =
        load_plugin(intern_format(SOURCE_FOLDER "/tests/plugins/%s", file), cflags, FOR_SOLVING);
    assert_null(solver.load_error);
    solver.info.answer = ANSWER_YES_NO;
    return solver;
}

static watched watch(const bench_solver *solver, const known_maze *maze) {
    watched seen = {.block = shared_create(sizeof(step_log) + MOST_STEPS * sizeof(logged_step))};
    step_log *log = seen.block.bytes;
    log->capacity = MOST_STEPS;
    const trial plan = {.pass = PASS_COUNT,
                        .solver = solver,
                        .order = "URDL",
                        .limits.timeout_ns = 60 * SECOND,
                        .mazes = maze,
                        .maze_count = 1,
                        .watcher = {.kind = OBSERVE_STEPS, .block_id = seen.block.id}};
    reading result = run_once(&plan);
    assert_true(is_finished(result.status));
    seen.counts = result.metrics;
    seen.log = log;
    return seen;
}

/* Every step that both made must be the same one: from the same tile, and at the same depth. */
static void assert_same_search(const bench_solver *solver, const char *name, known_maze maze) {
    bench_solver ours;
    assert_true(find_built_in(name, &ours));
    watched got = watch(solver, &maze);
    watched wanted = watch(&ours, &maze);
    bool has_depth = !same_text(name, "bfs");
    assert_near(got.counts.steps, wanted.counts.steps, 1);
    if (has_depth)
        assert_near(got.counts.max_depth, wanted.counts.max_depth, 1);
    else
        assert_true(isnan(got.counts.max_depth));
    for (size_t i = 0; i < got.log->count && i < wanted.log->count; i++) {
        assert_int_equal(got.log->steps[i].tile, wanted.log->steps[i].tile);
        assert_int_equal(got.log->steps[i].from, wanted.log->steps[i].from);
        if (has_depth)
            assert_int_equal(got.log->steps[i].depth, wanted.log->steps[i].depth);
    }
    assert_int_equal(read_log(&maze.maze, got.log, MOST_STEPS, ENDS_RETURNED).end, ENDS_RETURNED);
    shared_free(&got.block);
    shared_free(&wanted.block);
    mb_maze_free(&maze.maze);
}

static known_maze from_text(const char *text) {
    return with_shortest(maze_from(text, NULL, NULL, NULL));
}

static void assert_like(const char *file, const char *cflags, const char *name) {
    static const char *const families[] = {"backtracker", "prim:loops=0.2", "room", "percolation"};
    bench_solver solver = wrapped(file, cflags);
    bool recurses = mb_solver_find(name)->flags & MB_RECURSIVE;
    assert_int_equal((solver.info.flags & MB_RECURSIVE) != 0, recurses);
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (uint32_t seed = 1; seed <= 3; seed++) {
            maze_size size = {.rows = 5 + 6 * seed, .cols = 25 - 2 * seed};
            assert_same_search(&solver, name, generate_known(families[i], size, seed));
        }
    assert_same_search(&solver, name, make_corridor(&straight_corridors[0], 40, true));
    assert_same_search(&solver, name, make_corridor(&straight_corridors[1], 40, true));
    assert_same_search(&solver, name, from_text("S...\n....\n...G\n"));
    assert_same_search(&solver, name, from_text("S..#.\n...#.\n...#G\n"));
}

TEST(recursion_is_counted_wherever_it_makes_its_marks) {
    assert_like(SEARCHES, "-DSEARCH=marks_on_entry", "recursive");
    assert_like(SEARCHES, "-DSEARCH=visits -DTILE=bool", "recursive");
    assert_like(SEARCHES, "-DSEARCH=marks_before_the_call -DTILE=char", "recursive");
    assert_like(SEARCHES, "-DSEARCH=caller_takes_back -DTILE=long", "recursive");
}

TEST(an_explicit_stack_is_counted) {
    assert_like(SEARCHES, "-DSEARCH=on_a_stack", "stack");
}

TEST(relaxation_is_counted_without_the_clearing_of_its_map) {
    assert_like(SEARCHES, "-DSEARCH=relaxes -DTILE=short", "relax");
    assert_like(SEARCHES, "-DSEARCH=relaxes_on_a_stack", "relax-stack");
}

TEST(a_queue_has_steps_and_no_depth_even_in_a_corridor) {
    assert_like(SEARCHES, "-DSEARCH=on_a_queue", "bfs");
}

TEST(each_kind_of_grid_is_watched) {
    assert_like(GRIDS, "-DGRID=bits", "recursive");
    assert_like(GRIDS, "-DGRID=longs", "recursive");
    assert_like(GRIDS, "-DGRID=strings", "recursive");
    assert_like(GRIDS, "-DGRID=arrays", "recursive");
    assert_like(GRIDS, "-DIMAGE", "recursive");
}

TEST(clang_gives_the_same_steps) {
    if (system("clang++ --version >/dev/null 2>&1") != 0)
        skip_because("clang is not installed");
    setenv("CC", "clang", 1);
    setenv("CXX", "clang++", 1);
    assert_like(SEARCHES, "-DSEARCH=on_a_stack", "stack");
    assert_like(SEARCHES, "-DSEARCH=relaxes", "relax");
    assert_like(GRIDS, "-DGRID=bits", "recursive");
    unsetenv("CC");
    unsetenv("CXX");
}

TEST(a_step_has_the_values_that_were_written) {
    bench_solver solver = wrapped(SEARCHES, "-DSEARCH=marks_on_entry");
    known_maze maze = from_text("#.#\nS..\n#.#\n#G#\n");
    watched seen = watch(&solver, &maze);
    const int32_t later_values[] = {NO_VALUE, NO_VALUE, 3, 3, NO_VALUE};
    assert_int_equal(seen.log->count, COUNT_OF(later_values));
    for (size_t i = 0; i < COUNT_OF(later_values); i++) {
        assert_int_equal(seen.log->steps[i].value, 2);
        assert_int_equal(seen.log->steps[i].later_value, later_values[i]);
    }
    assert_true(seen.log->findings.recurses);
    assert_int_equal(seen.log->final_depth, 3); /* The returns from the goal give up no tile. */
    shared_free(&seen.block);
    mb_maze_free(&maze.maze);
}

TEST(recursion_is_seen_without_a_watched_grid) {
    bench_solver recursive = wrapped(SEARCHES, "-DUNWATCHED -DSEARCH=visits");
    assert_true(recursive.info.flags & MB_RECURSIVE);
    assert_false(recursive.counts_steps);
    assert_false(wrapped(SEARCHES, "-DUNWATCHED -DSEARCH=on_a_stack").info.flags & MB_RECURSIVE);
}

TEST(a_search_that_moves_its_grid_has_no_steps) {
    skip_under_sanitizers();
    bench_solver solver = wrapped(GRIDS, "-DGRID=longs -DMOVES_ITS_GRID");
    known_maze maze = from_text("#S#\n#.#\n#G#\n");
    watched seen = watch(&solver, &maze);
    assert_true(isnan(seen.counts.steps));
    shared_free(&seen.block);
    mb_maze_free(&maze.maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recursion_is_counted_wherever_it_makes_its_marks),
        cmocka_unit_test(an_explicit_stack_is_counted),
        cmocka_unit_test(relaxation_is_counted_without_the_clearing_of_its_map),
        cmocka_unit_test(a_queue_has_steps_and_no_depth_even_in_a_corridor),
        cmocka_unit_test(each_kind_of_grid_is_watched),
        cmocka_unit_test(clang_gives_the_same_steps),
        cmocka_unit_test(a_step_has_the_values_that_were_written),
        cmocka_unit_test(recursion_is_seen_without_a_watched_grid),
        cmocka_unit_test(a_search_that_moves_its_grid_has_no_steps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
