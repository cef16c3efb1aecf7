/* Tests that every command's mazes obey the rules of an assignment. */
#include "bench/measure/limit/test_mazes.h"
#include "tests/shell.h"

static const maze_rules rule_sets[] = {
    {.ends = ENDS_CORNERS},
    {.ends = ENDS_CORNERS, .solvable = true},
    {.ends = ENDS_INNER_CORNERS, .square = true},
    {.ends = ENDS_INNER_CORNERS, .solvable = true, .min_size = 12},
    {.ends = ENDS_INSIDE},
    {.ends = ENDS_INSIDE, .solvable = true},
    {.walled = true},
    {.walled = true, .solvable = true, .min_size = 10},
    {.solvable = true}};

/* Frees the maze. */
static void assert_obeys(const maze_rules *rules, mb_maze maze, const char *name) {
    known_maze known = with_shortest(maze);
    const char *breach = describe_breach(rules, &known);
    if (breach || known.shortest == 0 || maze.tiles[maze.start] != MB_OPEN)
        fail_msg("%s under%s: %s\n%s", name, rule_options(rules), breach ? breach : "bad start",
                 text_of(&maze));
    mb_maze_free(&maze);
}

static limit_search search_under(const maze_rules *rules) {
    static bench_solver solver;
    assert_true(find_built_in("recursive", &solver));
    return start_limit_search(&solver, BUILD_DEFAULT, (limit_rules){.mazes = *rules, .seed = 1});
}

TEST(every_test_maze_obeys_the_rules_at_odd_and_even_sizes) {
    static const maze_size sizes[] = {{3, 3},   {4, 4},   {5, 5},  {6, 6},  {7, 7},  {8, 8},
                                      {13, 13}, {14, 14}, {3, 16}, {16, 3}, {15, 20}};
    for (const maze_rules *rules = rule_sets; rules < rule_sets + COUNT_OF(rule_sets); rules++) {
        limit_search search = search_under(rules);
        test_mazes tests = list_test_mazes(&search);
        grid_cache cache = {0};
        for (size_t i = 0; i < COUNT_OF(sizes); i++)
            FOR_EACH (test, &tests)
                assert_obeys(rules,
                             make_test_maze(test, size_under_rules(rules, sizes[i]), &cache).maze,
                             test_maze_name(test));
        mb_maze_free(&cache.maze);
    }
}

static void assert_corridor_is_right(const maze_rules *rules, const corridor *form,
                                     uint64_t tiles) {
    limit_search search = search_under(rules);
    bool ends_at_goal = may_place_goal(&search);
    known_maze known = make_corridor_under_rules(rules, form, tiles, ends_at_goal);
    assert_int_equal(known.shortest, with_shortest(known.maze).shortest);
    double open = count_open_tiles(&known.maze);
    if (known.shortest == MB_UNREACHABLE)
        assert_near(open, (double)tiles + 1, 0); /* the goal lies apart */
    else
        assert_near(open, (double)known.shortest + 1, 0);
    if (ends_at_goal)
        assert_near(open, (double)tiles, 0);
    else
        assert_between(open, (double)tiles, fmax((double)tiles + 1, 2.0 * known.maze.rows));
    assert_obeys(rules, known.maze, form->name);
}

TEST(a_folded_corridor_obeys_the_rules_and_has_its_length) {
    for (const maze_rules *rules = rule_sets; rules < rule_sets + COUNT_OF(rule_sets); rules++) {
        for (uint64_t tiles = SHORTEST_FOLDED; tiles < 400; tiles++)
            for (size_t form = 0; form < FOLDED_COUNT; form++)
                assert_corridor_is_right(rules, &folded_corridors[form], tiles);
    }
}

/* Returns how many pairs of open tiles are side by side. */
static double count_passages(const mb_maze *maze) {
    double passages = 0;
    for (mb_tile tile = 0; tile < mb_grid_size(maze); tile++)
        if (maze->tiles[tile] != MB_WALL)
            passages +=
                (maze->tiles[tile + 1] != MB_WALL) + (maze->tiles[tile + maze->stride] != MB_WALL);
    return passages;
}

TEST(a_perfect_maze_stays_perfect_and_a_room_stays_shut) {
    for (ends_rule ends = ENDS_CORNERS; ends < ENDS_RULE_COUNT; ends++)
        for (uint32_t side = 5; side < 14; side++) {
            const maze_rules rules = {.ends = ends};
            maze_size size = {.rows = side, .cols = side + side % 3};
            known_maze tree = generate_known_under_rules(&rules, "kruskal:turned=1", size, side);
            assert_true(tree.shortest > 0);
            assert_near(count_passages(&tree.maze), count_open_tiles(&tree.maze) - 1, 0);
            assert_obeys(&rules, tree.maze, "kruskal");
            known_maze room = generate_known_under_rules(&rules, "room", size, 1);
            assert_int_equal(room.shortest, MB_UNREACHABLE);
            assert_obeys(&rules, room.maze, "room");
        }
}

/* Filling in dead ends goes deepest in a blind corridor, which --solvable must therefore keep. */
TEST(a_bypass_leaves_a_blind_corridor_as_a_long_dead_end) {
    const shape *blind = shapes;
    while (!blind->is_corridor || blind->goal != GOAL_WALLED_OFF)
        blind++;
    const maze_rules rules = {.ends = ENDS_CORNERS, .solvable = true};
    for (bypass_route route = BYPASS_DOWN_FIRST; route <= BYPASS_RIGHT_FIRST; route++) {
        known_maze known =
            with_shortest(draw_with_bypass(&rules, blind, (maze_size){23, 23}, route));
        double open = count_open_tiles(&known.maze);
        assert_int_equal(known.shortest, 44);
        assert_near(count_passages(&known.maze), open - 1, 0);
        assert_between(open - 45, 21 * 21 / 2.0, 21 * 21);
        mb_maze_free(&known.maze);
    }
}

TEST(a_path_is_opened_through_the_fewest_walls) {
    mb_maze maze = maze_from("#S#####\n#.##..#\n#.###.#\n#..#..#\n#####G#\n", NULL, NULL, NULL);
    open_a_path(&(maze_rules){0}, &maze);
    assert_string_equal(text_of(&maze), "#S#####\n#.##..#\n#.###.#\n#.....#\n#####G#\n");
    mb_maze_free(&maze);
}

#define SMALL_BENCH "mazebench bench --solver stack --maze prim --sizes 12 --rounds 1 --no-charts "

TEST(a_pass_of_check_prints_commands_with_its_rules) {
    const char *out =
        expect(0, "mazebench check --solver stack --mazes 50 --ends inner-corners --square").out;
    assert_contains(out, "  mazebench bench --solver stack --ends inner-corners --square\n");
    assert_contains(out, "  mazebench stress --solver stack --ends inner-corners --square\n");
}

TEST(a_program_that_assumes_the_corners_is_right_under_that_rule) {
    const char *bench =
        "mazebench bench --program \"python3 '" SOURCE_FOLDER "/examples/recipes/corners.py'\" "
        "--symbols 1011 --answer tile-count --shortest --maze prim --sizes 9,10 --mazes 1 --rounds "
        "1 --no-charts";
    expect(0, "%s --ends corners --out run", bench);
    expect(0, "test $(grep -c ,ok, run/runs.csv) = 2");
}

TEST(runs_under_different_rules_are_neither_repeated_nor_compared) {
    expect(0, SMALL_BENCH "--ends corners --out corners");
    expect(0, SMALL_BENCH "--out plain");
    expect(0, "mazebench bench --from corners --out again --no-charts");
    expect(0, "grep -q -e --ends=corners again/environment.json");
    assert_contains(expect(2, "mazebench bench --from plain --ends corners").err, "its own rules");
    assert_contains(expect(2, "mazebench compare corners plain").err, "--ends corners");
}

TEST(a_file_or_a_size_that_breaks_the_rules_is_refused) {
    expect(0, "mazebench gen room --size 7x9 --seed 1 -o room.txt");
    static const char *const refusals[][2] = {
        {"bench --file room.txt --ends corners", "--start 0,0 --goal 6,8"},
        {"stress --file room.txt --square", "7x9 is not square"},
        {"stress --file room.txt --solvable", "it has no path"},
        {"bench --file room.txt --min-size 8", "smaller than --min-size 8"},
        {"bench --sizes 8x9 --square", "--sizes 8x9 is not square"},
        {"stress --require-safe 9 --min-size 10", "--require-safe 9 is smaller"},
        {"stress --ends corners --goal border", "both place the goal"},
        {"worst --solver stack --size 3 --ends inner-corners", "leaves no room"},
        {"worst --solver stack --solvable --unsolvable", "give one"}};
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        assert_contains(expect(2, "mazebench %s", refusals[i][0]).err, refusals[i][1]);
}

TEST(the_worst_maze_obeys_the_rules) {
    static const char *const ends[] = {"corners", "inner-corners"};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        expect(0, "mazebench worst --solver recursive --size 8 --tries 600 --ends %s -o worst.txt",
               ends[i]);
        expect(0, "mazebench solve worst.txt --solvable --ends %s", ends[i]);
    }
}

TEST(stress_prints_a_command_that_overflows_under_its_rules) {
    const char *out = expect(0, "mazebench stress --solver recursive --stack 64K --ends corners "
                                "--maze serpentine --no-charts --out run")
                          .out;
    const char *line = strstr(out, "mazebench gen ");
    assert_non_null(line);
    const char *command = intern_format("%.*s", (int)strcspn(line, "\n"), line);
    assert_contains(command, "--ends corners |");
    assert_contains(expect(3, "%s", command).err, "overflow");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_test_maze_obeys_the_rules_at_odd_and_even_sizes),
        SHELL_TEST(a_folded_corridor_obeys_the_rules_and_has_its_length),
        SHELL_TEST(a_perfect_maze_stays_perfect_and_a_room_stays_shut),
        SHELL_TEST(a_bypass_leaves_a_blind_corridor_as_a_long_dead_end),
        SHELL_TEST(a_path_is_opened_through_the_fewest_walls),
        SHELL_TEST(a_pass_of_check_prints_commands_with_its_rules),
        SHELL_TEST(a_program_that_assumes_the_corners_is_right_under_that_rule),
        SHELL_TEST(runs_under_different_rules_are_neither_repeated_nor_compared),
        SHELL_TEST(a_file_or_a_size_that_breaks_the_rules_is_refused),
        SHELL_TEST(the_worst_maze_obeys_the_rules),
        SHELL_TEST(stress_prints_a_command_that_overflows_under_its_rules)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
