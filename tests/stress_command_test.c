/* Tests of `mazebench stress`, run from the shell. */
#include "bench/measure/limit/safe_side.h"
#include "bench/measure/limit/shapes.h"
#include "tests/stress_runs.h"

/* Runs every command in the text, which must have some. */
static void expect_commands(const char *text, int code, const char *part) {
    size_t count = 0;
    for (const char *line = text; (line = strstr(line, "\n  mazebench ")); line++, count++) {
        printed output = expect(code, "%.*s", (int)strcspn(line + 1, "\n"), line + 1);
        assert_contains(intern_format("%s%s", output.out, output.err), part);
    }
    assert_true(count > 0);
}

TEST(a_straight_corridor_has_the_length_asked_for) {
    for (size_t shape = 0; shape < STRAIGHT_COUNT; shape++) {
        for (uint64_t tiles = 1; tiles < 45; tiles++) {
            int64_t shortest;
            known_maze known = make_corridor(&straight_corridors[shape], tiles, true);
            assert_int_equal(mb_shortest_length(&known.maze, &shortest, NULL), MB_OK);
            size_t open = 0;
            for (size_t tile = 0; tile < mb_grid_size(&known.maze); tile++)
                open += known.maze.tiles[tile] != MB_WALL;
            assert_int_equal(shortest, tiles - 1);
            assert_int_equal(open, tiles);
            mb_maze_free(&known.maze);
        }
    }
}

static void assert_corridor(const limit_row *limit, int extra_tiles, int code, run_status status) {
    const char *options =
        intern_format("--solver %s --stack %.0f", limit->solver, limit->stack_limit_bytes);
    expect(code, "printf 'S%%0%dd%%s' 0 G >corridor && mazebench solve corridor %s",
           (int)limit->max_depth - 2 + extra_tiles, options);
    expect(0,
           "rm -rf one && mazebench bench --mazes 6 --rounds 6 --file corridor %s --no-charts "
           "--out one",
           options);
    assert_int_equal(first_summary("one").status, status);
}

TEST(solve_bench_and_stress_agree_to_the_tile) {
    printed output = expect(
        0, "mazebench stress --stack 64K,100001 --sizes 9,65 --mazes 3 --timeout 60 --out run");
    run_record *results = load_record("run", NULL);
    assert_int_equal(run_table(results, &limits_format)->count, 16);
    FOR_ROWS (limit_row, limit, run_table(results, &limits_format))
        if (limit->build == intern("default")) {
            assert_corridor(limit, 0, 0, STATUS_OK);
            assert_corridor(limit, 1, 3, STATUS_STACK_OVERFLOW);
        }
    FOR_ROWS (overflow_row, row, run_table(results, &overflow_format)) {
        bool recurses = mb_solver_find(row->solver)->flags & MB_RECURSIVE;
        if (!recurses || row->maze == intern("room"))
            assert_near(recurses && row->rows > 9 ? row->overflowed : row->finished, 3, 0);
    }
    expect_commands(output.out, 3, "stack overflow");
    expect(0, "cd run/charts && test -s limits.png && test -s overflow.png && test -s depth.png");
}

TEST(the_answer_fits_a_screen_and_is_about_the_users_stack) {
    printed output = expect(0, "ulimit -s 200; " STRESS "--stack 64K,200K,256K --solver recursive "
                               "--solver stack --brief --out run");
    assert_contains(output.out, "200K, which is what your programs get");
    assert_contains(output.out, "These sides allow ");
    expect_commands(output.out, 3, "stack of 200K");
    expect(0, "mazebench report run --brief 2>&1 | awk 'length > 100 || NR > 30 { exit 1 }'");

    run_record *results = load_record("run", NULL);
    const limit_result *result =
        &results->stress.solvers.items->results.items[results->stress.featured];
    assert_near(result->limit.amount, 200 << 10, 0);
    for (int i = 0; i < 2; i++) {
        const char *family = intern(i ? "room" : "serpentine");
        crossing edge = find_crossing(result, family);
        assert_near(edge.finishes->rows + 1, edge.overflows->rows, 0);
        expect(0,
               "mazebench gen %s --size %.0f | mazebench solve - --solver recursive --stack 200K; "
               "test $? -le 1",
               family, edge.finishes->rows);
    }
    crossing seeded = find_crossing(result, intern("backtracker"));
    assert_true(seeded.overflows->rows < 1.08 * seeded.finishes->rows);
}

TEST(a_tail_call_hides_no_overflow) {
    printed output = expect(0, SMALL PLUGIN(tail_call) "--out run");
    limit_row limit = limit_of("run");
    assert_true(limit.bytes_per_level >= 16 && limit.max_depth < 4096);
    assert_string_not_equal(limit.probe, "right");
    expect_commands(output.out, 3, "stack overflow");
}

TEST(corridors_with_bends_are_tried) {
    expect(0, SMALL PLUGIN(costly_turns) "--out run");
    assert_contains(limit_of("run").probe, "stairs");
    assert_true(limit_of("run").bytes_per_level > 400);
}

TEST(the_rows_do_not_depend_on_the_jobs) {
    expect(0, "for jobs in 1 3; do " STRESS "--stack 64K,128K --solver recursive --solver stack "
              "--jobs $jobs --out $jobs || exit; done");
    /* The margins depend on the start-up stack, which each run measures afresh. */
    expect(0, "for table in limits overflow edges; do cut -d, -f1-18 1/$table.csv >one; cut -d, "
              "-f1-18 3/$table.csv | cmp - one || exit; done");
}

TEST(a_source_is_built_four_ways_and_its_commands_work) {
    expect(0, "cp \"" SOURCE_FOLDER "/tests/plugins/recursions.c\" 'my search.c'");
    printed output =
        expect(0, SMALL "--plugin 'my search.c' --cflags -DHABIT=fill --solver fill --answer none "
                        "--maze room --out run");
    assert_contains(output.out, "worst build");
    expect(0, "test $(grep -c '^fill,' run/limits.csv) = 4");
    expect_commands(output.out, 3, "stack overflow");
}

TEST(a_flood_fill_has_only_to_finish) {
    assert_contains(expect(1, SMALL PLUGIN(fill) "--out wrong").out, "--answer none");
    assert_true(isnan(safety_of("wrong").safe_side));
    expect(0, SMALL PLUGIN(fill) "--answer none --out run");
    assert_true(safety_of("run").safe_side > 10);
}

TEST(threads_are_never_safe) {
    printed output = expect(1, STRESS "--stack 64K --plugin \"$PLUGINS/starts_threads.so\" "
                                      "--maze room --require-safe 5 --out run");
    assert_contains(output.out, "starts threads");
    assert_string_equal(safety_of("run").verdict, VERDICT_THREADS);
}

/* A room of side 256 takes relaxation a billion steps. */
TEST(a_time_out_counts_against_a_side_unless_the_solver_is_built_in) {
    const char *options = "--no-charts --jobs 1 --stack 64M --maze room --require-safe 256";
    printed output =
        expect(0, "mazebench stress %s --timeout 0.2 --solver relax --solver relax-stack --out run",
               options);
    assert_contains(output.out, "relax timed out on an empty room at side 256");
    assert_string_equal(safety_of("run").verdict, VERDICT_DERIVED);

    expect(1, "mazebench stress --no-charts --jobs 1 --stack 1M --maze room --require-safe 15 "
              "--max-size 15 --timeout 0.2 "
              "--answer none --program \"sh -c 'read rows cols; test \\$rows -le 9 || sleep 60; "
              "grep -c -v [.AB]; true'\" --out slow");
    assert_string_equal(safety_of("slow").verdict, VERDICT_UNFINISHED);
    assert_true(safety_of("slow").safe_side <= 9);
}

TEST(a_sweep_gets_the_same_side) {
    expect(0, STRESS "--sizes 9 --solver recursive --stack 1M --out run");
    bench_solver solver;
    assert_true(find_built_in("recursive", &solver));
    assert_near(find_safe_side(&solver, 1 << 20), safety_of("run").safe_side, 1);
}

TEST(a_repeat_keeps_an_unlimited_stack) {
    if (system("ulimit -Ss unlimited") != 0) // NOLINT(cert-env33-c)
        skip_because("the stack has a hard limit");
    const char *stress = STRESS "--program true --answer none --max-size 9";
    expect(0, "ulimit -Ss unlimited; %s --out old", stress);
    expect(0, "ulimit -Ss 8192; %s --from old --out new", stress);
    assert_near(limit_of("new").stack_limit_bytes, 0, 0);
}

TEST(a_repeat_that_measures_no_claim_has_not_passed) {
    expect(0, SMALL "--solver recursive --out old");
    expect(2, "mazebench stress --no-charts --from old --solver stack");
}

TEST(a_required_side_is_held_to_the_safe_one) {
    expect(0, SMALL "--solver recursive --out run");
    safety_row safety = safety_of("run");
    limit_row limit = limit_of("run");
    assert_true(safety.safe_side * safety.safe_side * limit.bytes_per_level <
                limit.stack_limit_bytes - safety.allowance_bytes);
    /* The start-up stack is measured afresh, and may move the side by one. */
    expect(0, STRESS "--stack 64K --solver recursive --require-safe %.0f", safety.safe_side - 1);
    expect(1, STRESS "--stack 64K --solver recursive --require-safe %.0f", safety.safe_side + 2);
    expect(0, STRESS "--stack 64K --solver stack --require-safe 300");
}

TEST(the_startup_stack_follows_the_environment) {
    expect(0, SMALL "--solver stack --out small");
    expect(0, "BALLAST=$(printf %%040000d 0) " SMALL "--solver stack --out large");
    assert_near(safety_of("large").allowance_bytes - safety_of("small").allowance_bytes, 40000,
                4096);
}

TEST(a_file_gets_its_margin) {
    expect(0, "printf 'S%%0499d%%s' 0 G >'short one'; printf 'S%%05000d%%s' 0 G >long");
    printed output =
        expect(0, STRESS "--stack 64K --solver recursive --file 'short one' --file long --out run");
    run_record *results = load_record("run", NULL);
    const overflow_row *rows = run_table(results, &files_format)->rows;
    double frame = limit_of("run").bytes_per_level;
    double room = 65536 - safety_of("run").allowance_bytes;
    assert_near(rows[0].margin, room - 501 * frame, 2048);
    assert_near(rows[1].shortfall, 5002 * frame - room, 2048);
    assert_true(rows[1].overflowed == 1 && run_table(results, &overflow_format)->count == 0);
    assert_contains(output.out, " over");

    /* This maze is narrow, so that it is the smallest to overflow, and it cannot be read without
     * its option. */
    expect(0, "printf 'S%%05000d%%s' 0 G | tr 0 1 >'ones here'");
    output = expect(0, STRESS "--stack 64K --solver recursive --file 'ones here' --wall 0");
    assert_contains(output.out, "solve 'ones here' --wall 0");
    expect_commands(output.out, 3, "stack overflow");
}

TEST(a_limit_is_in_calls) {
    printed output = expect(0, STRESS "--depth 1000 --solver recursive --maze room --out counted");
    assert_near(limit_of("counted").max_depth, 1000, 0);
    assert_near(safety_of("counted").safe_side, 31, 0);
    assert_contains(output.out, "room at side 35"); /* 33 has 961 inner tiles, and 35 has 1,089 */
    expect_commands(output.out, 1, "max_depth 10");

    output = expect(0, STRESS "--depth 1000 --maze room --out source --plugin \"" SOURCE_FOLDER
                              "/examples/minimal.c\"");
    assert_near(limit_of("source").max_depth, 1000, 0);
    assert_contains(output.out, "room at side 35");
    expect_commands(output.out, 0, "overflows");

    expect_refusal("mazebench stress --depth 1000 --stack 8M", "give only one");
    expect_refusal("mazebench stress --require-safe 2", "from 3x3");
}

TEST(a_missing_chart_says_why) {
    expect(0, "mazebench stress --plugin \"$EXAMPLES/dijkstra.so\" --solver dijkstra --stack 64K "
              "--require-safe 9 --mazes 1 --out run");
    expect(0, "grep -q 'no chart of limits for dijkstra' run/report.html");
    expect(1, "test -e run/charts/limits.png");
    assert_string_equal(safety_of("run").verdict, VERDICT_NO_OVERFLOW);
}

TEST(an_older_run_vouches_only_for_built_in_solvers) {
    expect(0, "cp -r \"" SOURCE_FOLDER "/tests/release/78d8c79/runs/stress\" old");
    printed output = expect(0, "mazebench report old --brief");
    assert_contains(output.out, " 147");
    assert_contains(output.out, "did not measure the stack");
    expect(0, "sed -i 's/relax,/mine,/' old/*.csv");
    run_record *results = load_record("old", NULL);
    recursion_limit limit = results->stress.limits.items[0];
    assert_string_equal(find_limit_result(&results->stress, "recursive", limit)->safety.verdict,
                        VERDICT_DERIVED);
    assert_string_equal(find_limit_result(&results->stress, "mine", limit)->safety.verdict,
                        VERDICT_UNPROBED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_straight_corridor_has_the_length_asked_for),
        SHELL_TEST(solve_bench_and_stress_agree_to_the_tile),
        SHELL_TEST(the_answer_fits_a_screen_and_is_about_the_users_stack),
        SHELL_TEST(a_tail_call_hides_no_overflow),
        SHELL_TEST(corridors_with_bends_are_tried),
        SHELL_TEST(the_rows_do_not_depend_on_the_jobs),
        SHELL_TEST(a_source_is_built_four_ways_and_its_commands_work),
        SHELL_TEST(a_flood_fill_has_only_to_finish),
        SHELL_TEST(threads_are_never_safe),
        SHELL_TEST(a_time_out_counts_against_a_side_unless_the_solver_is_built_in),
        SHELL_TEST(a_sweep_gets_the_same_side),
        SHELL_TEST(a_repeat_keeps_an_unlimited_stack),
        SHELL_TEST(a_repeat_that_measures_no_claim_has_not_passed),
        SHELL_TEST(a_required_side_is_held_to_the_safe_one),
        SHELL_TEST(the_startup_stack_follows_the_environment),
        SHELL_TEST(a_file_gets_its_margin),
        SHELL_TEST(a_limit_is_in_calls),
        SHELL_TEST(a_missing_chart_says_why),
        SHELL_TEST(an_older_run_vouches_only_for_built_in_solvers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
