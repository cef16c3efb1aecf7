/* The textbook pair and turned mazes, from the shell. */
#include "bench/measure/callgrind/callgrind.h"
#include "bench/support/sanitizer.h"
#include "tests/runs.h"

#include <math.h>

#define BENCH "mazebench bench --no-charts --out run "
#define TEXTBOOK_PAIR "--solver stack-textbook,recursive-textbook "

static const char *const textbook_pair[] = {"stack-textbook", "recursive-textbook"};

/* The grid takes 4 MB, and the search two steps. */
TEST(the_int_grid_is_outside_the_memory_readings_and_the_limit) {
    skip_under_sanitizers();
    expect(0, "mazebench gen open --size 1001 --seed 1 | sed 's/G/#/; 2s/^#./#G/' >easy.txt");
    expect(0, BENCH TEXTBOOK_PAIR "--file easy.txt --rounds 1 --memory 1M");
    run_record *results = load_record("run", NULL);
    for (size_t i = 0; i < COUNT_OF(textbook_pair); i++) {
        const sweep_row *row = row_of(results, "easy.txt", 1001, textbook_pair[i]);
        assert_int_equal(row->status, STATUS_OK);
        assert_int_equal(row->metrics.steps, 2);
        assert_between(row->metrics.heap_bytes, 1, 1024);
        assert_between(row->metrics.touched_bytes, 0, 65536);
        assert_between(row->metrics.page_faults, 0, 16);
    }
}

/* Callgrind counts the region that the clock sees, here in a first solve and in its repeat. */
TEST(the_int_grid_is_filled_outside_every_solve) {
    need_valgrind();
    const char *version;
    assert_null(start_callgrind(&version));
    known_maze easy = {.maze = generated("open", 1001, 1001, 1), .shortest = 1};
    assert_int_equal(mb_maze_add_goal(&easy.maze, 1, 1, NULL), MB_OK);
    for (size_t i = 0; i < COUNT_OF(textbook_pair); i++) {
        bench_solver solver;
        assert_true(find_built_in(textbook_pair[i], &solver));
        const trial plan = {.solver = &solver, .mazes = &easy, .maze_count = 1, .repeats = 1};
        reading_list result = run_counted_trial(&plan);
        assert_int_equal(result.count, 2);
        for (size_t solve = 0; solve < result.count; solve++)
            assert_between(result.items[solve].metrics.instructions, 50, 10000);
        readings_free(&result);
    }
    mb_maze_free(&easy.maze);
    stop_callgrind();
}

TEST(only_the_recursive_one_overflows) {
    expect(0, "mazebench gen serpentine --size 201 --seed 1 -o deep.txt");
    expect(0, "mazebench solve deep.txt --stack 64K --solver stack-textbook");
    assert_contains(
        expect(3, "mazebench solve deep.txt --stack 64K --solver recursive-textbook --json").out,
        "stack_overflow");
}

TEST(a_replay_gives_the_size_of_a_position) {
    skip_under_sanitizers();
    expect(0, "echo S..G | mazebench solve - --solver stack-textbook -o replay.html");
    expect(0, "grep -Eq '\"entryBytes\": ?8[,.}]' replay.html");
}

TEST(gen_names_the_ends_that_a_format_loses) {
    printed made = expect(0, "mazebench gen prim:turned=1 --size 6x11 --seed 6 --format matrix");
    assert_contains(made.err, "--start 5,9 --goal 0,1");
}

/* The place of each pair in the line-up varies, and the baseline is in none. */
TEST(a_recursive_solver_has_its_ratio_to_its_twin) {
    expect(0, BENCH "--maze prim --sizes 21 --mazes 8 --budget 0.05 --solver bfs,recursive,"
                    "recursive-textbook,stack-textbook,relax-stack,relax");
    expect(0, "head -n 1 run/summary.csv | grep -q ',whole_process,twin,twin_ratio,twin_ratio_low,"
              "twin_ratio_high,twin_cold_ratio,twin_cold_ratio_low,twin_cold_ratio_high'");
    run_record *results = load_record("run", NULL);
    const char *const pairs[][2] = {{"recursive-textbook", "stack-textbook"},
                                    {"relax", "relax-stack"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const sweep_row *row = row_of(results, "prim", 21, pairs[i][0]);
        const sweep_row *twin = row_of(results, "prim", 21, pairs[i][1]);
        const metrics *found = &row->metrics;
        assert_string_equal(row->twin, pairs[i][1]);
        assert_between(found->twin_ratio, found->twin_ratio_low, found->twin_ratio_high);
        assert_between(found->twin_cold_ratio, found->twin_cold_ratio_low,
                       found->twin_cold_ratio_high);
        assert_string_equal(twin->twin, "");
    }
    const sweep_row *alone = row_of(results, "prim", 21, "recursive");
    assert_true(!*alone->twin && isnan(alone->metrics.twin_ratio));
}

TEST(every_layout_meets_every_orientation) {
    expect(0, BENCH "--maze prim:turned=1 --sizes 9 --seed 3 --rounds 1 --solver stack");
    const char *const files[] = {"samples", "cold_samples"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_string_equal(
            expect(0, "awk -F, 'NR > 1 { print $4 %% 8, $7 }' run/%s.csv | sort -u | wc -l",
                   files[i])
                .out,
            "64\n");
}

TEST(a_turned_pool_has_seeds_in_a_row_and_each_names_its_maze) {
    expect(0, BENCH "--maze prim:turned=1 --sizes 15 --mazes 20 --rounds 1 --solver stack");
    run_record *results = load_record("run", NULL);
    uint32_t seeds = 0;
    FOR_ROWS (sweep_row, row, run_table(results, &runs_format)) {
        uint64_t seed = strtoull(row->seed, NULL, 10);
        seeds |= 1U << (seed - 1);
        mb_maze maze = generated(row->maze, 15, 15, seed);
        mb_trace trace = {0};
        mb_solution solution;
        assert_int_equal(mb_solve(mb_solver_find("stack"), &maze, NULL, &trace, &solution, NULL),
                         MB_OK);
        assert_int_equal(row->metrics.steps, trace.steps);
        mb_solution_free(&solution);
        mb_maze_free(&maze);
    }
    assert_int_equal(seeds, (1U << 20) - 1);
}

TEST(a_preset_turns_mazes_for_built_in_solvers_only) {
    const char *const options[] = {"--solver stack",
                                   "--plugin $EXAMPLES/minimal.so --solver minimal"};
    const char *const families[] = {"6\n", "5\n"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        expect(0, "rm -rf run && " BENCH "--sizes 9 --mazes 1 --rounds 1 %s", options[i]);
        assert_string_equal(expect(0, "sed '1d; s/,.*//' run/summary.csv | sort -u | wc -l").out,
                            families[i]);
    }
}

static const char *textbook_mazes(void) {
    static printed mazes;
    mazes = expect(0, "grep ,stack-textbook,ok, run/summary.csv | cut -d, -f1 | xargs");
    return mazes.out;
}

TEST(a_preset_gives_the_textbook_pair_the_mazes_of_the_answer_and_so_does_a_repeat) {
    const char *of_the_answer = "backtracker serpentine backtracker:loops=0.1:turned=1\n";
    expect(0, BENCH "--sizes 9 --mazes 1 --rounds 1");
    assert_string_equal(textbook_mazes(), of_the_answer);
    expect(0, "mv run first && { " BENCH "--from first || true; }");
    assert_string_equal(textbook_mazes(), of_the_answer);
    expect(0, "rm -r run && " BENCH "--maze kruskal --sizes 9 --mazes 1 --rounds 1");
    assert_string_equal(textbook_mazes(), "kruskal\n");
}

TEST(a_chart_shows_no_stray_point_or_empty_bar_for_a_solver_that_sat_out) {
    expect(0, "mazebench bench --out run --sizes 64 --loops 0,0.5,1 --mazes 1 --rounds 1");
    expect(0, "mazebench report run --solver stack,stack-textbook --out named");
    expect(1, "grep -q textbook named/charts/loops.svg");
    expect(0, "test $(grep -c 'stack-textbook\"$' named/charts/bars.data) = 3");
}

TEST(a_program_that_cannot_be_told_the_ends_gets_no_turned_maze) {
    expect_refusal("mazebench bench --maze prim:turned=1.0 --program cat --input matrix",
                   "prim:turned=1 moves the start and the goal");
    expect_refusal("mazebench stress --maze prim:turned=1 --program cat --symbols '.#S.'",
                   "prim:turned=1 moves the start and the goal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_int_grid_is_outside_the_memory_readings_and_the_limit),
        SHELL_TEST(the_int_grid_is_filled_outside_every_solve),
        SHELL_TEST(only_the_recursive_one_overflows),
        SHELL_TEST(a_replay_gives_the_size_of_a_position),
        SHELL_TEST(a_recursive_solver_has_its_ratio_to_its_twin),
        SHELL_TEST(every_layout_meets_every_orientation),
        SHELL_TEST(a_turned_pool_has_seeds_in_a_row_and_each_names_its_maze),
        SHELL_TEST(a_preset_turns_mazes_for_built_in_solvers_only),
        SHELL_TEST(a_preset_gives_the_textbook_pair_the_mazes_of_the_answer_and_so_does_a_repeat),
        SHELL_TEST(a_chart_shows_no_stray_point_or_empty_bar_for_a_solver_that_sat_out),
        SHELL_TEST(a_program_that_cannot_be_told_the_ends_gets_no_turned_maze),
        SHELL_TEST(gen_names_the_ends_that_a_format_loses)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
