/* The tables of options: each type of value, the defaults, and the help. */
#include "tests/shell.h"

#define TINY_BENCH "mazebench bench --maze open --sizes 8 --solver bfs --rounds 1 --no-charts"

TEST(each_type_refuses_a_bad_value_and_says_what_is_allowed) {
    const char *cases[][2] = {
        {"bench --mazes 0", "--mazes '0': give a whole number from 1 to 10000"},
        {"bench --mazes 10001", "--mazes '10001': give a whole number from 1 to 10000"},
        {"bench --seed -1", "from 0 to 18446744073709551615"},
        {"bench --step-limit 0", "from 1 to 1000000000000000, or none"},
        {"bench --memory 255K", "--memory '255K': give a whole number of bytes"},
        {"bench --budget 0", "--budget '0': give seconds"},
        {"bench --order URD", "--order 'URD': give the letters"},
        {"bench --sizes 8,2", "--sizes '2': a size is"},
        {"bench --sizes $(seq -s, 3 67)", "--sizes: give at most 64"},
        {"bench --fail-if-slower 0.05", "write 5% or 0.05%"},
        {"stress --stack 64K,15K", "--stack '15K': give a whole number of bytes"},
        {"stress --require-safe 2", "from 3x3"},
        {"bench --preset huge", "--preset 'huge': choose from quick, default, full"},
        {"check --program x --input png", "--input 'png': choose from judge, text, matrix"},
        {"check --plugin x.c --answer maze", "--answer 'maze': choose from moves, tiles"},
        {"compare a b --metric steps", "--metric 'steps': choose from time, instructions"},
        {"check --goal any", "--goal 'any': choose from tile, last-row, border"},
        {"solve - --print path", "choose from marks, distances, trace"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_refusal(intern_format("mazebench %s", cases[i][0]), cases[i][1]);
}

TEST(the_last_value_counts) {
    const char *wanted = expect(0, "mazebench gen prim --size 9 --seed 2").out;
    assert_string_equal(expect(0, "mazebench gen prim --size 9 --seed x --seed 2").out, wanted);
}

TEST(a_default_is_shown_used_and_recorded) {
    assert_contains(expect(0, "mazebench bench-generators --help | grep -e --mazes").out,
                    "(default: 5)");
    expect(0, "mazebench bench-generators --maze prim --sizes 9 --no-charts --out run");
    assert_contains(expect(0, "cat run/environment.json").out, "\"--mazes=5\"");
    const char *by_default = expect(0, "mazebench worst --solver bfs --tries 5").out;
    assert_string_equal(expect(0, "mazebench worst --solver bfs --tries 5 --size 21 --seed 1").out,
                        by_default);
}

TEST(an_earlier_runs_settings_are_checked_and_beat_the_defaults) {
    expect(0, TINY_BENCH " --mazes 2 --seed 7 --out first");
    expect(0, "mazebench bench --from first --no-charts --out second");
    assert_contains(expect(0, "cat second/environment.json").out, "\"--seed=7\"");
    expect(0, "sed -i s/--mazes=2/--mazes=0/ first/environment.json");
    expect_refusal("mazebench bench --from first", "--mazes '0': give a whole number");
    expect(0, "mazebench bench --from first --mazes 2 --no-charts --out third");
}

TEST(completion_finds_the_options_under_every_heading) {
    printed offered = expect(0, "bash -c '. " SOURCE_FOLDER "/scripts/completion.bash; "
                                "COMP_WORDS=(mazebench worst --); COMP_CWORD=2; "
                                "_mazebench mazebench -- worst; echo ${COMPREPLY[@]}'");
    const char *wanted[] = {"--solver ", "--plugin ", "--output ", "--help"};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        assert_contains(offered.out, wanted[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_type_refuses_a_bad_value_and_says_what_is_allowed),
        SHELL_TEST(the_last_value_counts), SHELL_TEST(a_default_is_shown_used_and_recorded),
        SHELL_TEST(an_earlier_runs_settings_are_checked_and_beat_the_defaults),
        SHELL_TEST(completion_finds_the_options_under_every_heading)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
