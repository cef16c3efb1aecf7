/* A side is called safe only where the measurements support it, and is not denied where they do. */
#include "bench/measure/limit/safe_side.h"
#include "bench/measure/limit/shapes.h"
#include "tests/stress_runs.h"

#define YES_NO SMALL "--answer yes-no "
#define SCRIPT(text) "--answer none --max-size 15 --program \"sh -c '" text "'\" "

static size_t count_passages(const mb_maze *maze) {
    size_t count = 0;
    for (mb_tile tile = 0; tile + maze->stride < mb_grid_size(maze); tile++)
        if (maze->tiles[tile] != MB_WALL)
            count +=
                (maze->tiles[tile + 1] != MB_WALL) + (maze->tiles[tile + maze->stride] != MB_WALL);
    return count;
}

TEST(each_shape_is_what_its_name_says) {
    for (const shape *form = shapes; form < shapes + SHAPE_COUNT; form++) {
        for (uint32_t side = LEAST_SIDE; side < 70; side++) {
            known_maze known = make_shape(form, enlarged_side(form, side));
            double open = count_open_tiles(&known.maze);
            assert_int_equal(known.shortest == MB_UNREACHABLE, form->goal == GOAL_WALLED_OFF);
            if (form->is_all_wall || same_text(form->name, "dots"))
                assert_true(tiles_to_hold(&known.maze) + 2 >= 0.9 * side * side);
            else if (side > 20)
                assert_between(open, (side > 60 ? 0.9 : 0.75) * side * side, 1.04 * side * side);
            if (form->is_corridor && form->goal == GOAL_AT_EXIT)
                assert_int_equal(known.shortest, open - 1);
            if (form->density < 1 && !same_text(form->name, "pillars"))
                assert_true(count_passages(&known.maze) < open);
            mb_maze_free(&known.maze);
        }
    }
}

/* The side must come from the named test maze, and a whole square at that maze's cost per tile must
 * fit the stack. */
static safety_row expect_costliest(const char *plugin, const char *name) {
    expect(0, "rm -rf run; " YES_NO "%s --out run", plugin);
    safety_row safety = safety_of("run");
    assert_string_equal(safety.verdict, VERDICT_DERIVED);
    assert_string_equal(safety.probe, name);
    assert_near(safety.shapes_tried, SHAPE_COUNT, 0);
    assert_between(safety.safe_side, 10, sqrt(65536.0 / 16));
    expect(1, STRESS "--stack 64K --answer yes-no %s --require-safe %.0f", plugin,
           safety.safe_side + 3);
    return safety;
}

TEST(filling_dead_ends_is_seen_in_a_blind_corridor) {
    expect_costliest(PLUGIN(dead_ends), "blind-corridor");
    assert_true(isnan(limit_of("run").max_depth));
}

TEST(a_wall_follower_pays_twice_for_a_tile) {
    expect(0, YES_NO PLUGIN(right_hand) "--out run");
    double side = safety_of("run").safe_side;
    assert_between(2 * side * side, limit_of("run").max_depth / 2, limit_of("run").max_depth);
}

TEST(a_fill_of_the_walls_is_seen) {
    expect_costliest(PLUGIN(islands), "all-wall");
}

TEST(costly_junctions_lower_the_side) {
    expect(0, SMALL PLUGIN(costly_junctions) "--maze serpentine --out run");
    assert_between(safety_of("run").safe_side, 5, sqrt(65536.0 / 512));
    assert_true(limit_of("run").max_depth > 400);
}

TEST(an_overflow_in_prepare_is_one) {
    expect_costliest(PLUGIN(in_prepare), "corridor");
    expect(3,
           "mazebench gen room --size 99 | mazebench solve - --stack 64K --answer yes-no " PLUGIN(
               in_prepare));
    expect(0, "printf 'S%%0499d%%s' 0 G >maze; " STRESS
              "--stack 64K --answer yes-no --file maze --out file " PLUGIN(in_prepare));
    run_record *results = load_record("file", NULL);
    assert_true(results->stress.solvers.items->results.items->files.items->stack_bytes > 500 * 16);
}

TEST(true_calls_are_counted) {
    expect(1, STRESS
           "--depth 1000 --require-safe 31 --answer yes-no --cflags -DHABIT=mutual --out run "
           "--plugin \"" SOURCE_FOLDER "/tests/plugins/hidden_depths.c\"");
    assert_between(limit_of("run").max_depth, 499, 501);
    assert_near(safety_of("run").safe_side, 22, 0);
    expect_refusal(STRESS "--depth 1000 " PLUGIN(fill), "its source");
}

TEST(a_search_without_end_is_named) {
    expect(0, YES_NO PLUGIN(never_marks) "--out run");
    assert_string_equal(safety_of("run").verdict, VERDICT_ENDLESS);
    const char *solve =
        "mazebench gen room --size %d | mazebench solve - --answer yes-no --stack 64K %s";
    assert_contains(expect(3, solve, 9, PLUGIN(never_marks)).err, "no stack will do");
    assert_contains(expect(3, solve, 99, PLUGIN(in_prepare)).err,
                    "KiB, so a larger --stack will do");
}

static void expect_verdict(int code, const char *options, const char *verdict) {
    expect(code, "rm -rf run; " STRESS "--stack 1M --maze room --require-safe 9 --out run %s",
           options);
    assert_string_equal(safety_of("run").verdict, verdict);
}

TEST(something_must_show_that_it_searched) {
    expect_verdict(1, "--answer none " PLUGIN(idle), VERDICT_UNSEARCHED);
    expect_verdict(1, SCRIPT("echo 0"), VERDICT_UNSEARCHED);
    expect_verdict(1, SCRIPT("cat"), VERDICT_UNSEARCHED);
    expect_verdict(1, SCRIPT("echo \\$\\$"), VERDICT_UNSEARCHED);
    expect_verdict(0, SCRIPT("grep -c -v [.AB] || true"), VERDICT_NO_OVERFLOW);
}

TEST(no_side_is_safe_where_an_overflow_could_go_unseen) {
    /* The leak checker of a sanitized build needs ptrace too. */
    const char *untraced = "LSAN_OPTIONS=detect_leaks=0 \"$PLUGINS/untraced\" " STRESS
                           "--stack 1M --maze room --require-safe 9";
    expect(1, "%s --out run %s", untraced, SCRIPT("cat | grep -c -v [.AB] | cat"));
    assert_string_equal(safety_of("run").verdict, VERDICT_UNWATCHED);
    assert_true(isnan(safety_of("run").safe_side));
    expect(0, "%s --out alone %s", untraced,
           "--answer none --max-size 15 --program \"awk '!/[.AB]/ { n++ } END { print n }'\"");
}

TEST(a_solver_may_count_on_a_border) {
    printed output = expect(
        0, STRESS "--stack 64K --answer yes-no --require-safe 9 --out run " PLUGIN(needs_border));
    assert_string_equal(safety_of("run").verdict, VERDICT_DERIVED);
    assert_contains(safety_of("run").borderless_failure, "crashed");
    assert_contains(output.out, "only for mazes with a wall round them");
}

TEST(fixed_arrays_get_an_answer) {
    const char *stress = STRESS "--stack 1M --answer yes-no " PLUGIN(fixed_arrays);
    expect(0, "%s --require-safe 100", stress);
    expect(1, "%s --require-safe 101", stress);
    expect(0, "%s --max-size 100 --out within", stress);
    assert_near(safety_of("within").safe_side, 100, 0);
    expect(1, "%s --max-size 100 --require-safe 101", stress);
    expect(1, "%s --sizes 9 --out run", stress);
    assert_true(isnan(safety_of("run").safe_side));
    assert_contains(safety_of("run").failure, "fixed_arrays-on-folded-rows.txt");
    expect(1, "mazebench solve run/fixed_arrays-on-folded-rows.txt --answer yes-no " PLUGIN(
                  fixed_arrays));
    expect(0, STRESS "--stack 64K --require-safe 10 --plugin \"" SOURCE_FOLDER
                     "/examples/textbook.c\"");
}

TEST(the_test_mazes_keep_to_a_rule_for_goals) {
    expect(1, YES_NO PLUGIN(last_row));
    expect(0, YES_NO PLUGIN(last_row) "--goal last-row --out run");
    assert_true(safety_of("run").safe_side >= 10);
}

TEST(with_no_goal_a_search_fills_all_that_it_reaches) {
    expect(0, "for row in $(seq 60); do printf '%%060d\\n' 0 | tr 0 .; done >white");
    const char *stress =
        STRESS "--stack 64K --solver recursive --file white --start 0,0 --wall '#'";
    expect(0, "%s --out border && %s --goal none --out none", stress, stress);
    for (int has_goal = 0; has_goal < 2; has_goal++) {
        run_record *results = load_record(has_goal ? "border" : "none", NULL);
        const overflow_row *row = results->stress.solvers.items->results.items->files.items;
        assert_near(row->max_depth, has_goal ? 2 : 3600, 0);
        assert_near(row->finished, has_goal, 0);
    }
}

TEST(both_example_fills_are_verified) {
    const char *fill = "--answer area --plugin \"" SOURCE_FOLDER "/examples/flood_fill.c\"";
    expect(1, STRESS "--stack 64K --require-safe 99 %s --out recursive", fill);
    assert_string_equal(safety_of("recursive").verdict, VERDICT_DERIVED);
    expect(0, STRESS "--stack 64K --require-safe 99 %s --cflags -DEXPLICIT_STACK", fill);
}

TEST(the_stack_that_a_side_is_said_to_need_will_do) {
    const char *out = expect(1, STRESS "--stack 64K --solver recursive --require-safe 60").out;
    assert_contains(out, "side 60 may need ");
    long kibibytes =
        strtol(strstr(out, "side 60 may need ") + strlen("side 60 may need "), NULL, 10);
    expect(0, STRESS "--stack %ldK --solver recursive --require-safe 60", kibibytes + 1);
    expect(1, STRESS "--stack %ldK --solver recursive --require-safe 60", kibibytes * 3 / 4);
}

TEST(a_maze_that_contradicts_the_derived_side_leaves_no_safe_side) {
    expect(0, SMALL "--solver recursive --out run");
    run_record *results = load_record("run", NULL);
    stress_solver *solver = results->stress.solvers.items;
    limit_result *result = solver->results.items;
    overflow_row *larger = &LAST_OF(&result->tried);
    larger->overflowed = 1;
    larger->overflow_tiles = pow(result->safety.safe_side, 2) + 1;
    confirm_safety(solver, result);
    assert_string_equal(result->safety.verdict, VERDICT_DERIVED);
    larger->overflow_tiles--;
    confirm_safety(solver, result);
    assert_string_equal(result->safety.verdict, VERDICT_CONTRADICTED);
    assert_true(isnan(result->safety.safe_side));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_is_what_its_name_says),
        SHELL_TEST(filling_dead_ends_is_seen_in_a_blind_corridor),
        SHELL_TEST(a_wall_follower_pays_twice_for_a_tile),
        SHELL_TEST(a_fill_of_the_walls_is_seen),
        SHELL_TEST(costly_junctions_lower_the_side),
        SHELL_TEST(an_overflow_in_prepare_is_one),
        SHELL_TEST(true_calls_are_counted),
        SHELL_TEST(a_search_without_end_is_named),
        SHELL_TEST(something_must_show_that_it_searched),
        SHELL_TEST(no_side_is_safe_where_an_overflow_could_go_unseen),
        SHELL_TEST(a_solver_may_count_on_a_border),
        SHELL_TEST(fixed_arrays_get_an_answer),
        SHELL_TEST(the_test_mazes_keep_to_a_rule_for_goals),
        SHELL_TEST(with_no_goal_a_search_fills_all_that_it_reaches),
        SHELL_TEST(both_example_fills_are_verified),
        SHELL_TEST(the_stack_that_a_side_is_said_to_need_will_do),
        SHELL_TEST(a_maze_that_contradicts_the_derived_side_leaves_no_safe_side)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
