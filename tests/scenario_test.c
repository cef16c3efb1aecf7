/* These tests cover `solve --scen`, which solves the queries of a Moving AI scenario. */
#include "bench/runs/scenario/scenario.h"
#include "src/verify.h"
#include "tests/shell.h"

#define SMALL_MAP "\"$FIXTURES/map/small.map\""

/* The map keeps its own start and goal, which must play no part. */
TEST(the_length_between_two_tiles_is_that_of_plain_bfs) {
    const char *const families[] = {"percolation", "kruskal:loops=0.2", "open"};
    size_t unreachable = 0;
    for (size_t f = 0; f < COUNT_OF(families); f++) {
        mb_maze map = generated(families[f], 15, 22, f);
        mb_maze original = duplicate_maze(&map);
        for (uint32_t from = 0; from < 15 * 22; from += 7)
            for (uint32_t to = 0; to < 15 * 22; to += 3) {
                assert_int_equal(mb_maze_set_goals(&map, MB_GOALS_NONE, NULL), MB_OK);
                if (mb_maze_set_start(&map, from / 22, from % 22, NULL) != MB_OK ||
                    mb_maze_add_goal(&map, to / 22, to % 22, NULL) != MB_OK)
                    continue;
                int64_t shortest;
                assert_int_equal(
                    shortest_between(&original, map.start, map.goals[0], &shortest, NULL), MB_OK);
                mb_solution solved = shortest_path(&map);
                assert_int_equal(shortest,
                                 solved.found ? (int64_t)solved.path.length : MB_UNREACHABLE);
                mb_solution_free(&solved);
                unreachable += shortest == MB_UNREACHABLE;
            }
        mb_maze_free(&original);
        mb_maze_free(&map);
    }
    assert_true(unreachable > 0);
}

/* Makes 40 queries on a serpentine. Most are short, every seventh is long and every ninth is
 * blocked. */
static void write_queries(void) {
    expect(0, "mazebench gen serpentine --size 201 -o long.map && echo version 1 >long.scen && "
              "for i in $(seq 40); do x=$i; y=1; [ $((i %% 7)) = 0 ] && y=199; "
              "[ $((i %% 9)) = 0 ] && x=0; echo 0 long.map 201 201 1 1 $x $y 0; done >>long.scen");
}

/* Gets the status, length, steps and depth of each query, by one `solve` each. */
static const char *solved_one_by_one(const char *options) {
    return expect(0,
                  "tail -n +2 long.scen | while read -r _ _ _ _ _ _ x y _; do "
                  "{ mazebench solve long.map --start 1,1 --goal $y,$x --json %s || [ $? != 2 ] || "
                  "echo '\"status\": \"error\"'; } | grep -oE "
                  "'\"(status|length|steps|max_depth)\": *[^,}]*' | "
                  "sed 's/.*: *//; s/\"//g; /null/d' | paste -sd ' '; done",
                  options)
        .out;
}

TEST(a_batch_gives_what_each_query_gives_alone) {
    write_queries();
    const char *const options[] = {
        "--solver bfs-fast", "--solver recursive --stack 128K", "--solver astar --answer-only",
        "--solver stack-textbook --jobs 1", "--solver bfs --memory 1M --jobs 3"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        const char *rows = expect(0,
                                  "mazebench solve long.map --scen long.scen %s | tail -n +2 | "
                                  "cut -d, -f7,8,10,11 | tr -s , ' ' | sed 's/ $//'",
                                  options[i])
                               .out;
        assert_string_equal(rows, solved_one_by_one(options[i]));
        assert_contains(rows, strstr(options[i], "recursive") ? "stack_overflow" : "ok 19");
    }
}

/* Every query's goal lies on the way to the next query's, so a goal that is left marked in the
 * shared map would end the next search early. The first queries are the longest to solve. */
TEST(parallel_jobs_report_in_order_and_leave_no_goal_behind) {
    expect(
        0,
        "mazebench gen serpentine --size 401 --seed 1 -o long.map && echo version 1 >long.scen && "
        "for x in $(seq 399); do echo 0 long.map 401 401 1 1 $x 1 0; done >>long.scen && "
        "sed -i '2,9s/ [0-9]* 1 0$/ 399 399 0/' long.scen");
    const char *solve = "mazebench solve long.map --scen long.scen --jobs %d";
    const char *rows = expect(0, solve, 4).out;
    assert_string_equal(rows, expect(0, solve, 1).out);
    for (int query = 9; query <= 399; query++)
        assert_contains(rows, intern_format("\n%d,0,1,1,1,%d,ok,%d,", query, query, query - 1));
}

TEST(queries_that_time_out_leave_the_others_their_answers) {
    expect(
        0,
        "mazebench gen open --size 301 --seed 1 -o open.map && echo version 1 >open.scen && "
        "for x in 1 299 1 1 299 299 1 1; do echo 0 open.map 301 301 1 1 $x $x 0; done >>open.scen");
    assert_string_equal(expect(0, "mazebench solve open.map --scen open.scen --solver relax-stack "
                                  "--timeout 0.1 --jobs 2 | cut -d, -f7 | paste -sd ' '")
                            .out,
                        "status ok timeout ok ok timeout timeout ok ok\n");
}

static void count_wrong(const query_result *result, void *context) {
    *(size_t *)context += result->solved.status == STATUS_WRONG;
}

/* `stack` does not find shortest paths. If it claims to, a batch must catch it. */
TEST(each_answer_of_a_batch_is_verified) {
    mb_maze map = generated("open", 9, 9, 0);
    query queries[20];
    for (size_t i = 0; i < COUNT_OF(queries); i++) /* up is tried first, and left last */
        queries[i] = (query){.map_rows = 9,
                             .map_cols = 9,
                             .start_row = 4,
                             .start_col = 4,
                             .goal_row = i % 5 == 3 ? 4 : 3,
                             .goal_col = i % 5 == 3 ? 3 : 4};
    bench_solver boaster;
    assert_true(find_built_in("stack", &boaster));
    boaster.info.flags |= MB_SHORTEST;
    size_t wrong = 0;
    scenario_plan plan = {
        .map = &map, .solver = &boaster, .report = count_wrong, .context = &wrong};
    const scenario file = {queries, COUNT_OF(queries)};
    int64_t *lengths = find_lengths(&map, &file);
    run_scenario(&plan, &file, lengths);
    free(lengths);
    assert_int_equal(wrong, 4);
    mb_maze_free(&map);
}

TEST(a_query_for_another_map_is_refused_until_a_map_is_named) {
    const char *solve =
        "printf 'version 1\\n0 maps/small.map 7 5 1 0 5 4 8\\n0 %s 7 5 1 0 1 1 1\\n' >q.scen; "
        "mazebench solve %s" SMALL_MAP " --scen q.scen %s";
    printed mixed = expect(2, solve, "arena.map", "", "");
    assert_string_equal(mixed.out, "");
    assert_contains(mixed.err, "query 2 is for the map arena.map, not for small.map.");
    assert_contains(mixed.err, "\ntry: --scen-map maps/small.map\ntry: --scen-map arena.map\n");
    expect(2, solve, "arena.map", "- <", "");
    printed chosen = expect(0, solve, "arena.map", "", "--scen-map arena.map");
    assert_contains(chosen.out, "error\n2,0,0,1,1,1,ok,1,1,");
    assert_contains(chosen.err, "1 of 1 lengths");
    assert_contains(expect(2, solve, "arena.map", "", "--scen-map lake").err, "no query is for");
    expect(0, solve, "small.map", "", "");
    const char *renamed =
        "cp " SMALL_MAP " other.map && mazebench solve other.map --scen q.scen %s";
    expect(2, renamed, "");
    assert_contains(expect(0, renamed, "--scen-map small.map").err, "2 of 2 lengths");
}

TEST(a_length_below_the_scenarios_is_refused) {
    const char *solve =
        "printf 'version 1\\n0 small.map 7 5 1 0 1 1 1\\n0 small.map 7 5 1 0 5 4 %s\\n' >q.scen; "
        "mazebench solve " SMALL_MAP " --scen q.scen %s";
    printed refused = expect(2, solve, "8.41421", "");
    assert_string_equal(refused.out, "");
    assert_contains(refused.err, "query 2 has a path of length 8");
    expect(2, solve, "10", "--answer-only");
    expect(0, solve, "8.0001", "");
    expect(0, solve, "7.41421", "");
    expect(0, solve, "10", "--wall @T");
}

TEST(a_query_on_water_says_so_and_its_advice_solves_it) {
    expect(0, "printf 'type octile\\nheight 2\\nwidth 4\\nmap\\nW.WT\\nWWW.\\n' >lake.map && "
              "printf 'version 1\\n0 lake.map 4 2 0 0 2 0 4\\n0 lake.map 4 2 1 0 0 0 0\\n"
              "0 lake.map 4 2 3 0 1 0 0\\n' >lake.scen");
    printed dry = expect(1, "cat lake.map | mazebench solve - --scen lake.scen");
    assert_contains(dry.out, "the start 0,0 is water");
    assert_contains(dry.out, "the goal 0,0 is water");
    assert_contains(dry.out, "the start 0,3 is a wall");
    assert_contains(dry.out, "pass --wall '@OT.GS'.");
    assert_contains(dry.err, "3 queries have an error, 2 of them for being on water");
    assert_contains(expect(1, "mazebench solve lake.map --scen lake.scen --wall '@OT.GS'").out,
                    "\n1,0,0,0,0,2,ok,4,4,");
    printed walled = expect(1, "printf '#.##\\n###.\\n' | mazebench solve - --scen lake.scen");
    assert_contains(walled.out, "the start 0,0 is a wall");
    /* A PNG has the same walls whatever symbol is asked for. */
    expect(0, "mazebench gen open --size 9 --seed 1 -o open.png && "
              "printf 'version 1\\n0 open.png 9 9 0 0 1 1 2\\n' >open.scen");
    assert_contains(expect(1, "mazebench solve open.png --scen open.scen").out,
                    "the start 0,0 is a wall");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_length_between_two_tiles_is_that_of_plain_bfs),
        SHELL_TEST(a_batch_gives_what_each_query_gives_alone),
        SHELL_TEST(parallel_jobs_report_in_order_and_leave_no_goal_behind),
        SHELL_TEST(queries_that_time_out_leave_the_others_their_answers),
        cmocka_unit_test(each_answer_of_a_batch_is_verified),
        SHELL_TEST(a_query_for_another_map_is_refused_until_a_map_is_named),
        SHELL_TEST(a_length_below_the_scenarios_is_refused),
        SHELL_TEST(a_query_on_water_says_so_and_its_advice_solves_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
