/* These tests run --program in solve, check, bench and stress. Tests that need Python are skipped
 * without it. */
#include "bench/results/stress_tables.h"
#include "tests/runs.h"

#include <math.h>
#include <unistd.h>

#define STACK "--program \"'$PLUGINS/by-stack'\""
#define RECURSION "--program \"'$PLUGINS/by-recursion'\""
#define CORRIDOR "mazebench gen serpentine --size 5 --seed 1 | mazebench solve - "

/* This is the interpreter itself, which starts sooner than a version manager's script. */
static const char *python(void) {
    const char *path =
        expect(0, "python3 -c 'import sys; print(sys.executable, end=\"\")' || true").out;
    if (!*path)
        skip_because("python3 is not installed");
    return path;
}

/* This program marks the two openings of a matrix, as the example programs expect. */
static void write_matrix_reader(void) {
    expect(0, "%s",
           "echo 'sed -e \"2,\\$s/ //g\" -e \"2s/[.]/A/\" -e \"\\$s/[.]/B/\" | \"$PLUGINS/$1\"' "
           ">reader.sh");
}

static const char *printed_command(const char *out) {
    const char *command = strstr(out, "  mazebench ");
    assert_non_null(command);
    return intern_format("%.*s", (int)strcspn(command, "\n"), command);
}

TEST(solve_says_that_its_time_is_a_whole_process) {
    printed output = expect(0, CORRIDOR STACK);
    assert_contains(output.out, "by-stack: a path of length 6, from 0,1 to 4,3");
    assert_contains(output.out, "the whole process");
    output = expect(0, CORRIDOR STACK " --name mine --solver bfs --json");
    assert_contains(output.out, "\"solver\": \"mine\"");
    assert_contains(output.out, "\"whole_process\": true");
    assert_true(strstr(output.out, "whole_process") > strchr(output.out, '\n'));
}

TEST(solve_says_how_little_was_checked) {
    assert_contains(
        expect(0, CORRIDOR "--program 'echo 6' --answer length").out,
        "length 6 (without --shortest, its lengths are checked only for being possible)");
    assert_contains(expect(0, CORRIDOR "--program 'echo 6' --answer length --json").out,
                    "\"length\": null, \"moves\": null");
    expect(1, CORRIDOR "--program 'echo 99' --answer length --shortest");
    assert_contains(expect(0, CORRIDOR "--program 'echo yes' --answer yes-no").out,
                    "there is a path");
    assert_contains(expect(0, CORRIDOR "--program true --answer none").out, "it finished");
    printed failed = expect(1, CORRIDOR "--program 'sh -c \"echo one >&2; echo two >&2; exit 4\"'");
    assert_contains(failed.err, "  one\n  two\n");
    assert_contains(failed.err, "exited with code 4");
}

/* The start's region has 9 tiles, and its paths have 4, 6 or 8 moves. */
TEST(a_bare_length_must_be_possible) {
    const char *solve = "mazebench solve maze.txt --program 'echo %d' --answer %s";
    expect(0, "printf 'S..#.\\n...#.\\n..G#.\\n' >maze.txt");
    for (int moves = 0; moves <= 10; moves++) {
        int code = moves == 4 || moves == 6 || moves == 8 ? 0 : 1;
        expect(code, solve, moves, "length");
        expect(code, solve, moves + 1, "tile-count");
    }
    assert_contains(expect(1, solve, 2, "length").err, "the shortest path has 4 moves");
    assert_contains(expect(1, solve, 5, "length").err, "even number of moves; --answer tile-count");
    assert_contains(expect(1, solve, 10, "length").err, "region has only 9 tiles");
    expect(0, "printf 'S..#.\\n..G#.\\n..G#.\\n' >maze.txt");
    expect(0, solve, 4, "length");
    expect(0, solve, 5, "length");
    expect(1, "mazebench bench --program 'echo 0' --answer length --maze open --sizes 5 --rounds 1 "
              "--no-charts -o run");
}

TEST(the_verifier_counts_from_the_programs_base) {
    const char *cases[][3] = {{"R", "the wall at 0,2", "the wall at 1,3"},
                              {"DU", "comes back to 0,1", "comes back to 1,2"},
                              {"D", "ends at 1,1", "ends at 2,2"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (int base = 0; base <= 1; base++)
            assert_contains(
                expect(1, CORRIDOR "--program 'echo %s' --base %d", cases[i][0], base).err,
                cases[i][1 + base]);
}

TEST(bad_options_are_refused) {
    expect(0, "printf 'G..\\n..S\\n' >maze.txt");
    expect_refusal("mazebench check --solver bfs --shortest", "about a --program");
    expect_refusal("mazebench check --program true --answer yes-no --shortest", "needs a length");
    expect_refusal("mazebench check --program true --answer maybe", "choose from moves");
    expect_refusal("mazebench check --program \"a 'b\"", "never closed");
    expect_refusal("mazebench stress --program true --depth 1000", "cannot be counted");
    expect_refusal("mazebench solve maze.txt --program true --print marks", "whole program");
    expect_refusal("mazebench bench --program true --sizes 9 --max-size 8",
                   "larger than --max-size");
    assert_contains(expect(2, CORRIDOR "--program true --max-size 4x9").err,
                    "larger than --max-size");
    expect_refusal("mazebench check --program true --match '('", "regular expression");
    const char *commands[] = {"solve", "bench --file", "stress --file"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_contains(
            expect(2, "mazebench %s maze.txt --program true --input matrix", commands[i]).err,
            "maze.txt: this input does not show the start");
    assert_int_not_equal(access("results", F_OK), 0);
}

TEST(check_gives_a_program_one_fixed_sequence) {
    const char *logger =
        "mazebench check --timeout 60 --program 'sh -c \"tee -a %s | \\\"$PLUGINS/by-stack\\\"\"'";
    assert_contains(expect(0, logger, "one").out,
                    "passes: 4 fixed mazes, 200 seeded mazes, and 36 large ones.");
    assert_contains(expect(0, "%s --mazes 30", intern_format(logger, "other")).out, " 30 seeded");
    expect(0, "for log in one other; do awk '/ /{ mazes++ } mazes <= 34' $log >$log.34; done");
    expect(0, "cmp one.34 other.34");
    expect(0, "test $(grep -c A one) = 240 && test $(grep -o B one | wc -l) = 240");
    const char *most_rows = "grep ' ' one | sed -n %s | sort -n | tail -n 1";
    assert_between(atoi(expect(0, most_rows, "5,9p").out), 1, 5);
    assert_between(atoi(expect(0, most_rows, "5,204p").out), 16, 25);
    assert_int_equal(atoi(expect(0, most_rows, "205,240p").out), 101);
}

TEST(check_keeps_the_two_openings_where_the_input_shows_none) {
    write_matrix_reader();
    expect(0, "mazebench check --mazes 40 --timeout 60 --input matrix --header '{rows} {cols}' "
              "--symbols .#.. --program 'sh reader.sh by-stack'");
    printed output = expect(1, "mazebench check --input matrix --program 'echo NO' --timeout 60");
    assert_contains(output.out, "Its input:\n1 0 1\n1 0 1\n1 0 1\n");
    assert_contains(expect(1, "%s", printed_command(output.out)).err, "says there is no path");
}

TEST(check_catches_and_shrinks_the_usual_mistakes) {
    const struct {
        const char *fault, *status;
        int most_tiles;
    } cases[] = {{"swapped", "wrong", 6},
                 {"throws", "crashed", 9},
                 {"unbounded", "wrong", 6},
                 {"longer", "wrong", 9},
                 {"unmarked", "timeout", 9}};
    const char *interpreter = python();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        bool hangs = strcmp(cases[i].fault, "unmarked") == 0;
        const char *out =
            expect(1, "mazebench check %s --program \"'%s' -S '$FIXTURES/programs/faulty.py' %s\"",
                   hangs ? "--timeout 2" : "--timeout 60 --shortest", interpreter, cases[i].fault)
                .out;
        int rows, cols;
        assert_int_equal(sscanf(out, "faulty fails on this %dx%d", &rows, &cols), 2);
        assert_between(rows * cols, 2, cases[i].most_tiles);
        assert_contains(out, intern_format("\n%s: ", cases[i].status));
        assert_contains(expect(hangs ? 3 : 1, "%s", printed_command(out)).err, cases[i].status);
    }
}

TEST(thirty_programs_give_a_row_each) {
    const char *programs = "--program ./absent --program yes --program true";
    for (int i = 3; i < 30; i++)
        programs = intern_format("%s " STACK, programs);
    const char *out =
        expect(1,
               "mazebench check --mazes 3 --timeout 60 %s >table; code=$?; cat table; exit $code",
               programs)
            .out;
    assert_contains(out, "absent: cannot run ./absent");
    assert_string_equal(expect(0, "grep -c ' passes ' table").out, "27\n");
    assert_string_equal(expect(0, "grep -c '^[^ ].*-failure.txt$' table").out, "3\n");
}

TEST(a_race_keeps_the_two_kinds_of_time_apart) {
    const char *race = "mazebench bench --maze prim --sizes 21 --rounds 1 --no-charts --brief";
    printed output = expect(1, "%s " STACK " --program ./absent -o alone", race);
    assert_contains(output.out, "Time and memory are those of the whole process");
    run_record *results = load_record("alone", NULL);
    assert_int_equal(run_table(results, &summary_format)->count, 2);
    metrics found = row_of(results, "prim", 21, "by-stack")->metrics;
    assert_true(found.whole_process == 1 && found.mazes == 8);
    assert_true(found.time_ns > 0 && found.setup_ns > 0 && found.cpu_ns > 0 &&
                found.peak_rss_bytes > 0);
    assert_true(isnan(found.steps) && isnan(found.stack_bytes));
    assert_int_equal(row_of(results, "prim", 21, "absent")->status, STATUS_CRASHED);

    output = expect(0, "%s --mazes 8 --solver bfs " STACK " -o mixed", race);
    assert_contains(output.out, "by-stack (process)");
    assert_contains(output.err, "These times are of two kinds");
    results = load_record("mixed", NULL);
    assert_true(row_of(results, "prim", 21, "bfs")->metrics.whole_process == 0);
    assert_true(row_of(results, "prim", 21, "by-stack")->metrics.whole_process == 1);

    write_matrix_reader();
    expect(0,
           "%s --input matrix --header '{rows} {cols}' --symbols .#.. --program 'sh reader.sh "
           "by-stack' -o fixed",
           race);
    assert_true(first_summary("fixed").metrics.time_ns > 0);
    assert_true(isnan(first_summary("fixed").metrics.setup_ns));
}

TEST(set_up_is_a_maze_of_the_same_size_with_the_goal_beside_the_start) {
    expect(0, "mazebench bench --maze open --sizes 5 --rounds 1 --no-charts -o run "
              "--program 'sh -c \"tee last | \\\"$PLUGINS/by-stack\\\"\"'");
    assert_string_equal(expect(0, "cat last").out, "5 5\n#A###\n#B#.#\n##..#\n#...#\n###.#\n");
}

TEST(a_folder_never_supplies_a_command) {
    expect(0, "mazebench bench --maze open --sizes 5 --rounds 1 --no-charts -o run "
              "--program 'touch ran' --answer none && rm ran");
    expect(2, "mazebench bench --from run --no-charts -o again");
    expect(0, "sed -i 's/\"--seed=1\"/\"--program=touch ran\"/' run/environment.json");
    expect_refusal("mazebench bench --from run --no-charts -o again", "damaged");
    assert_int_not_equal(access("ran", F_OK), 0);
}

static limit_row limit_in(const char *folder) {
    run_record *results = load_record(folder, NULL);
    assert_int_equal(run_table(results, &limits_format)->count, 1);
    limit_row row = *(const limit_row *)run_table(results, &limits_format)->rows;
    return row;
}

TEST(stress_finds_a_limit_that_moves) {
    const char *stress = "mazebench stress --stack 128K --maze room --sizes 9 --no-charts --brief";
    const char *out = expect(0, "%s " RECURSION " -o run", stress).out;
    limit_row row = limit_in("run");
    assert_between(row.max_depth, 128 * 1024.0 / 256, 128 * 1024.0 / 16);
    assert_between(row.max_depth_high, row.max_depth, row.max_depth + 1024);
    assert_contains(row.cause, "SIGSEGV");
    assert_contains(out, "mazebench gen room");
}

TEST(stress_finds_the_limit_of_python) {
    const char *out =
        expect(0,
               "mazebench stress --maze room --sizes 9 --no-charts --brief -o run "
               "--program \"'%s' -S '" SOURCE_FOLDER "/examples/programs/recursive.py'\"",
               python())
            .out;
    limit_row row = limit_in("run");
    assert_between(row.max_depth, 990, 999);
    assert_true(row.max_depth_high == row.max_depth);
    assert_contains(out, "RecursionError");
    assert_contains(expect(3, "%s", printed_command(out)).err, "stack overflow");
}

#define SAYS(script) CORRIDOR "--answer length --shortest --program 'sh -c \"" script "\"' "

TEST(a_match_excuses_an_exit_code_and_nothing_worse) {
    expect(0, SAYS("echo in 6; exit 255") "--match 'in (.)'");
    expect(1, SAYS("echo in 6; kill -ABRT \\$\\$") "--match 'in (.)'");
    expect(1, SAYS("echo in 6; exit 134") "--match 'in (.)'");
    expect(3, SAYS("echo in 6; echo RecursionError: x >&2; exit 1") "--match 'in (.)'");
    assert_contains(expect(1, SAYS("echo stuck >&2; exit 1") "--no-path stuck --json").out,
                    "\"wrong\"");
    assert_contains(expect(1, SAYS("echo no such file; exit 1") "--match 'in (.)'").err,
                    "code 1: no such file");
    assert_contains(
        expect(3, SAYS("echo OutOfMemoryError: Java heap space >&2; exit 1") "--memory 1G").err,
        "out of memory: sh: Java reached its own limit");
}

TEST(answer_only_takes_no_claim_on_trust) {
    const char *claims[] = {"'echo 5' --answer length --shortest", "'echo NO'",
                            "'echo 1' --answer area"};
    for (size_t i = 0; i < COUNT_OF(claims); i++)
        assert_contains(expect(1, CORRIDOR "--answer-only --json --program %s", claims[i]).out,
                        "\"status\": \"wrong\"");
}

/* The program stops its worker, as Ctrl-Z would, on its first run alone. */
TEST(a_solve_that_was_paused_is_taken_again) {
    expect(0, "%s",
           "echo 'echo >>runs; mkdir once && { setsid sh -c \"sleep 0.4; kill -CONT $PPID\" & "
           "sleep 0.1; kill -STOP $PPID; wait; }; echo 6' >pauses.sh");
    expect(0, CORRIDOR "--answer length --program 'sh pauses.sh'");
    assert_string_equal(expect(0, "wc -l <runs").out, "2\n");
}

TEST(a_filter_is_the_users_and_never_comes_from_a_folder) {
    const char *bench = "mazebench bench --no-charts --program cat";
    const char *filter = "--input-filter 'sed -n 1s/^/x/p {}'";
    expect(0,
           "%s %s --match 'x(.)' --answer tile-count --shortest --base 1 --maze open --sizes 3 "
           "--rounds 1 -o run",
           bench, filter);
    expect(0, "%s %s --from run -o again; grep -q ,ok, again/summary.csv", bench, filter);
    expect_refusal(intern_format("%s --from run", bench), "give it again");
    expect(0, "sed -i 's/\"--base=1\"/\"--input-filter=touch ran\"/' run/environment.json");
    expect_refusal(intern_format("%s --from run", bench), "damaged");
    expect_refusal("mazebench check --program cat --input-filter false", "--input-filter failed");
    const char *out = expect(1, "mazebench check --program cat %s --match 'x(.)'", filter).out;
    assert_contains(out, "from the filter:\n  x");
    assert_contains(out, "the very first maze");
    assert_contains(expect(1, "%s", printed_command(strstr(out, "again:"))).err, "--match picks");
}

/* Each recipe passes as the manual gives it, and fails if it is changed never to look left. */
TEST(the_recipes_of_the_manual_work_and_catch_a_bug) {
    enum {
        RECIPES = 7
    };
    expect(0,
           "mkdir examples && cp -r '" SOURCE_FOLDER
           "/examples/recipes' examples && ln -s '%s' python3",
           python());
    expect(0, "%s",
           "sed -z 's/\\\\\\n//g' '" SOURCE_FOLDER
           "/docs/check.md' | grep '^mazebench .*/recipes/' >recipes");
    assert_int_equal(strtol(expect(0, "wc -l <recipes").out, NULL, 10), RECIPES);
    for (int broken = 0; broken <= 1; broken++) {
        for (int line = 1; line <= RECIPES; line++)
            expect(broken,
                   "PATH=$PWD:$PATH; eval \"$(sed -n %dp recipes) --timeout 60 --jobs 2 %s\"", line,
                   broken ? "--mazes 2000 --max-size 5" : "--mazes 10");
        expect(0, "find examples -type f -exec sed -i "
                  "'s/row, col - 1/row, col + 1/; s/r, c - 1/r, c + 1/' {} +");
    }
}

TEST(the_recipe_for_input_txt_leaves_the_users_file_alone) {
    expect(0, "echo mine >input.txt && cp '" SOURCE_FOLDER "/examples/recipes/input-txt.sh' .");
    expect(0, "echo 'grep -q AB input.txt && echo YES' >answer.sh && echo SG >maze.txt");
    expect(0,
           "mazebench solve maze.txt --answer yes-no --program 'sh input-txt.sh {} sh answer.sh'");
    assert_string_equal(expect(0, "cat input.txt").out, "mine\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(solve_says_that_its_time_is_a_whole_process),
        SHELL_TEST(solve_says_how_little_was_checked),
        SHELL_TEST(a_bare_length_must_be_possible),
        SHELL_TEST(the_verifier_counts_from_the_programs_base),
        SHELL_TEST(bad_options_are_refused),
        SHELL_TEST(check_gives_a_program_one_fixed_sequence),
        SHELL_TEST(check_keeps_the_two_openings_where_the_input_shows_none),
        SHELL_TEST(check_catches_and_shrinks_the_usual_mistakes),
        SHELL_TEST(thirty_programs_give_a_row_each),
        SHELL_TEST(a_race_keeps_the_two_kinds_of_time_apart),
        SHELL_TEST(set_up_is_a_maze_of_the_same_size_with_the_goal_beside_the_start),
        SHELL_TEST(a_folder_never_supplies_a_command),
        SHELL_TEST(stress_finds_a_limit_that_moves),
        SHELL_TEST(stress_finds_the_limit_of_python),
        SHELL_TEST(a_match_excuses_an_exit_code_and_nothing_worse),
        SHELL_TEST(answer_only_takes_no_claim_on_trust),
        SHELL_TEST(a_solve_that_was_paused_is_taken_again),
        SHELL_TEST(a_filter_is_the_users_and_never_comes_from_a_folder),
        SHELL_TEST(the_recipes_of_the_manual_work_and_catch_a_bug),
        SHELL_TEST(the_recipe_for_input_txt_leaves_the_users_file_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
