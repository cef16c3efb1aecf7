/* These tests run gen, solve, stats and list from the shell. */
#include "bench/report/pictures/picture.h"
#include "bench/runs/solve/solve.h"
#include "bench/support/sanitizer.h"
#include "tests/shell.h"

#include <png.h>

#define MAZE_A "mazebench solve \"$FIXTURES/maze_a.txt\" --start 1,0 --goal last-row"
#define MAZE_B "mazebench solve \"$FIXTURES/maze_b.txt\" --wall 0 --start 5,1 --goal border"

TEST(json_holds_the_answer_and_null_where_there_is_none) {
    assert_contains(
        expect(0, MAZE_B " --solver relax --json").out,
        "{\"status\": \"ok\", \"solver\": \"relax\", \"rows\": 6, \"cols\": 6, \"start\": [5, 1], "
        "\"goal\": [3, 5], \"length\": 6, \"moves\": \"URRRUR\", \"steps\": 26, \"max_depth\": 13");
    assert_contains(expect(1, "echo 'S#G' | mazebench solve - --json").out,
                    "\"length\": null, \"moves\": null");
}

TEST(marks_and_distances_are_the_textbooks) {
    assert_contains(expect(0, MAZE_A " --solver stack --print marks").out,
                    "1 1 2 1 2 1 1 2 1 1\n1 1 2 2 2 0 0 2 1 1\n");
    assert_string_equal(
        expect(0, "echo '.S.G' | mazebench solve - --solver recursive --order LURD --print marks")
            .out,
        "3 2 2 2\n");
    assert_string_equal(
        expect(0, MAZE_B " --solver relax --print distances").out,
        "# # # # # #\n# 4 # 6 7 #\n# 3 4 5 6 #\n# 2 # # 5 6\n# 1 2 3 4 #\n# 0 # # # #\n");
}

TEST(plain_output_has_the_verdict_and_no_colour_in_a_pipe) {
    printed output = expect(0, MAZE_A);
    assert_contains(output.out, "bfs: a path of length 15");
    assert_null(strchr(output.out, '\033'));
    assert_contains(output.err, "read as a matrix split by spaces, 10x10");
}

TEST(a_printed_seed_gives_the_maze_again) {
    printed first = expect(0, "mazebench gen wilson --size 12x31");
    assert_ptr_equal(
        expect(0, "mazebench gen wilson --size 12x31 --seed %s", strrchr(first.err, ' ')).out,
        first.out);
}

TEST(bad_usage_gets_one_line_that_names_it) {
    const char *const cases[][2] = {{"", "no command"},
                                    {"slove", "'slove'"},
                                    {"gen prim", "--size"},
                                    {"gen prim:loops=2 --size 9", "loops"},
                                    {"gen prim --size 0x5", "'0x5'"},
                                    {"gen prim --size -1", "'-1'"},
                                    {"gen prim --size 4294967296x4294967296", "limit"},
                                    {"gen prim --size 9 --seed -1", "--seed '-1'"},
                                    {"gen prim --size 9 --seed 18446744073709551616", "--seed"},
                                    {"gen prim --size 9 --format bmp", "text, matrix"},
                                    {"gen prim --siz 9", "unknown option '--siz'"},
                                    {"solve missing.txt", "missing.txt"},
                                    {"solve .", "directory"},
                                    {"solve - --solver dfs", "choose from stack"},
                                    {"solve - --order UUDD", "--order"},
                                    {"solve - --stack 1K", "--stack '1K'"},
                                    {"solve - --stack 9999G", "--stack '9999G'"},
                                    {"solve - --timeout nan", "--timeout"},
                                    {"solve - --print all", "marks, distances"},
                                    {"bench --sizes 32,,64", "--sizes"},
                                    {"bench --preset slow", "quick, default, full"},
                                    {"stress --stack 64K,huge", "'huge'"},
                                    {"report nowhere", "nowhere"},
                                    {"check", "one solver"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_refusal(intern_format("mazebench %s", cases[i][0]), cases[i][1]);
    assert_string_equal(expect(0, "ls").out, "");
}

TEST(limits_exit_3_with_advice) {
    expect(0, "mazebench gen serpentine --size 301 -o long.txt && mazebench gen open --size 501 -o "
              "open.txt");
    printed overflow = expect(3, "ulimit -s 256 && mazebench solve long.txt --solver recursive");
    assert_contains(overflow.err, "256K at a depth of about");
    assert_contains(overflow.err, "--solver stack");
    expect(0, "ulimit -s 256 && mazebench solve long.txt --solver stack");
    expect(0, "ulimit -s 256 && mazebench solve long.txt --solver recursive --stack 64M");
    assert_contains(
        expect(3, "mazebench solve open.txt --solver relax --stack 1G --timeout 0.05 --json").out,
        "\"timeout\"");
    if (!SANITIZED)
        expect_refusal("ulimit -v 200000 && mazebench solve long.txt --stack 1G", "ulimit -v");
}

TEST(a_failed_write_leaves_the_old_file_whole) {
    expect(0, "echo precious >maze.txt");
    expect_refusal("ulimit -f 1 && mazebench gen prim --size 301 --seed 1 -o maze.txt", "maze.txt");
    assert_string_equal(expect(0, "cat maze.txt; ls | wc -l; ls -A | grep -c part || true").out,
                        "precious\n1\n0\n");
    expect_refusal("mazebench gen prim --size 9 --seed 1 >/dev/full", "No space");
}

TEST(a_blocked_query_is_a_row_and_the_rest_go_on) {
    const char *rows =
        expect(
            1,
            "mazebench solve \"$FIXTURES/map/small.map\" --scen \"$FIXTURES/scenario/small.scen\"")
            .out;
    assert_contains(rows, "\n1,0,0,1,4,5,ok,8,8,");
    assert_contains(rows, "\n2,0,0,0,4,5,error,,");
    assert_contains(rows, "\n3,1,3,1,1,5,ok,6,6,");
}

#define STATES_LENGTH "--plugin \"$PLUGINS/states_its_length.so\" --answer length"

TEST(a_scenario_gives_a_stated_length_only_if_it_was_checked) {
    expect(0, "echo S..G >m.txt && printf 'version 1\\n0 m.txt 4 1 0 0 3 0 3\\n' >m.scen");
    const char *solve = "mazebench solve m.txt --scen m.scen " STATES_LENGTH;
    assert_contains(expect(0, "%s --shortest", solve).out, ",ok,3,3,");
    assert_contains(expect(0, "%s", solve).out, ",ok,,3,");
}

TEST(marks_show_no_path_where_only_a_length_was_given) {
    printed marks = expect(0, "echo S..G | mazebench solve - --print marks " STATES_LENGTH);
    assert_string_equal(marks.out, "3 3 3 3\n");
    assert_contains(marks.err, "no checked path");
}

/* Returns how many strokes the caption's second line has, in a picture of a program's answer. */
static long strokes_of_figures(const char *answer, const char *options) {
    expect(0, "echo S..G | mazebench solve - --program 'echo %s' %s -o m.svg", answer, options);
    return strtol(expect(0, "grep -oE 'M[0-9]+ (3[2-9]|4[0-5])h' m.svg | wc -l").out, NULL, 10);
}

TEST(a_picture_gives_a_length_only_if_it_was_checked) {
    long of_moves = strokes_of_figures("RRR", "");
    assert_true(of_moves > 0);
    assert_int_equal(strokes_of_figures("3", "--answer length --shortest"), of_moves);
    assert_int_equal(strokes_of_figures("3", "--answer length"), 0);
    assert_int_equal(strokes_of_figures("yes", "--answer yes-no"), 0);
    assert_int_equal(strokes_of_figures("4", "--answer area"), 0);
    assert_int_equal(strokes_of_figures("done", "--answer none"), 0);
}

TEST(stats_and_list_describe_what_there_is) {
    assert_contains(expect(0, "mazebench stats \"$FIXTURES/grid/text.txt\" --json").out,
                    "\"open_tiles\": 13, \"components\": 1, \"cycles\": 0, \"dead_ends\": 2, "
                    "\"junctions\": 2, \"shortest_length\": 8");
    const char *list = expect(0, "mazebench list").out;
    for (size_t i = 0; mb_generator_at(i); i++)
        assert_contains(list, mb_generator_at(i)->name);
    for (size_t i = 0; mb_solver_at(i); i++)
        assert_contains(list, mb_solver_at(i)->name);
}

/* Returns the share of a picture that has relax's full colour, which marks 32 entries or more. */
static double deepest_share(const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    image.format = PNG_FORMAT_RGB;
    size_t count = (size_t)image.width * image.height, deepest = 0;
    uint8_t *pixels = alloc_zeroed(count, 3);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    for (size_t i = 0; i < count; i++)
        deepest += memcmp(pixels + 3 * i, "\xD5\x5E\x00", 3) == 0;
    free(pixels);
    return (double)deepest / (double)count;
}

TEST(pictures_show_repeated_work) {
    expect(0, "mazebench gen open --size 31 -o open.txt && mazebench gen prim --size 31 --seed 1 "
              "-o m.txt");
    expect(0, "mazebench solve m.txt --solver relax -o once.png");
    expect(0, "mazebench solve open.txt --solver relax -o often.png");
    assert_true(deepest_share("once.png") < 0.01 && deepest_share("often.png") > 0.4);
    expect(0, "mazebench solve m.txt -o m.svg && tail -n 1 m.svg | grep -q '</svg>'");
    if (!can_write_films()) {
        assert_contains(expect(2, "mazebench solve m.txt -o m.gif").err, "without libcgif");
        return;
    }
    assert_string_equal(
        expect(
            0,
            "mazebench solve m.txt --solver stack,relax,bfs -o m.gif >/dev/null && head -c 6 m.gif")
            .out,
        "GIF89a");
}

TEST(a_record_of_the_search_does_not_count_against_its_memory) {
    skip_under_sanitizers();
    const char *trace = "echo S.G | mazebench solve - --solver stack --print trace %s";
    assert_string_equal(expect(0, trace, "--memory 64M").out, expect(0, trace, "").out);
    expect(0, "mazebench gen kruskal --size 501 --seed 1 | "
              "mazebench solve - --solver stack --memory 1M --print marks >marks");
}

TEST(the_verdict_counts_as_a_program_does) {
    printed solved = expect(0, "echo S.G | mazebench solve - --base 1 --program 'echo RR'");
    assert_contains(solved.out, "from 1,1 to 1,3");
    assert_contains(solved.err, "goal 0,2 (marked); these count from 0");
}

static reading search_open_field(const bench_solver *solver) {
    known_maze known = {.maze = maze_from("...\n...\nG.S\n", NULL, NULL, NULL),
                        .shortest = SHORTEST_UNCHECKED};
    search done =
        run_search(&(trial){.solver = solver}, &known, (search_options){.counters = true});
    assert_int_equal(known.shortest, 2);
    reading_free(&done.result);
    mb_maze_free(&known.maze);
    return done.result;
}

/* `stack` goes up first, and so takes a long way round. */
TEST(a_path_is_held_to_a_shortest_length_that_is_found_after_it) {
    bench_solver solver;
    assert_true(find_built_in("stack", &solver));
    reading honest = search_open_field(&solver);
    assert_int_equal(honest.status, STATUS_OK);
    assert_true(honest.metrics.length > 2 && honest.metrics.steps > 2);
    solver.info.flags |= MB_SHORTEST;
    reading boastful = search_open_field(&solver);
    assert_int_equal(boastful.status, STATUS_WRONG);
    assert_contains(boastful.why, "but the shortest has 2");
    assert_true(isnan(boastful.metrics.length));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_record_of_the_search_does_not_count_against_its_memory),
        cmocka_unit_test(a_path_is_held_to_a_shortest_length_that_is_found_after_it),
        SHELL_TEST(the_verdict_counts_as_a_program_does),
        SHELL_TEST(json_holds_the_answer_and_null_where_there_is_none),
        SHELL_TEST(marks_and_distances_are_the_textbooks),
        SHELL_TEST(plain_output_has_the_verdict_and_no_colour_in_a_pipe),
        SHELL_TEST(a_printed_seed_gives_the_maze_again),
        SHELL_TEST(bad_usage_gets_one_line_that_names_it),
        SHELL_TEST(limits_exit_3_with_advice),
        SHELL_TEST(a_failed_write_leaves_the_old_file_whole),
        SHELL_TEST(a_blocked_query_is_a_row_and_the_rest_go_on),
        SHELL_TEST(a_scenario_gives_a_stated_length_only_if_it_was_checked),
        SHELL_TEST(marks_show_no_path_where_only_a_length_was_given),
        SHELL_TEST(a_picture_gives_a_length_only_if_it_was_checked),
        SHELL_TEST(stats_and_list_describe_what_there_is),
        SHELL_TEST(pictures_show_repeated_work)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
