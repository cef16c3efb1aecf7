/* The harness itself under the shell's limits: a small stack, and little memory. */
#include "bench/support/sanitizer.h"
#include "tests/shell.h"

#define SMALL_STACK "ulimit -s 64 && "
#define TINY "--maze prim --sizes 9 --mazes 1 --no-charts "

TEST(every_command_works_on_a_small_stack) {
    const char *const commands[] = {
        "gen division --size 41 --seed 1 -o maze.txt",
        "stats maze.txt",
        "list",
        "solve maze.txt --solver stack,recursive -o replay.html",
        "solve maze.txt --plugin \"$EXAMPLES/minimal.so\" -o search.png",
        "solve maze.txt --program true --answer none",
        "solve \"$FIXTURES/map/small.map\" --scen one.scen",
        "check --solver bfs --mazes 10 --min-size 6",
        "worst --solver recursive --tries 5",
        "bench " TINY "--file maze.txt --solver stack,recursive --rounds 1 --out sweep",
        "compare sweep sweep",
        "stress " TINY "--file maze.txt --solver recursive --stack 64K",
        "bench-generators " TINY};
    skip_under_sanitizers();
    expect(0, "head -n 2 \"$FIXTURES/scenario/small.scen\" >one.scen");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        expect(0, SMALL_STACK "mazebench %s", commands[i]);
    /* With no gnuplot to be found, which leaves our own part of a report. */
    expect(0, SMALL_STACK "PATH=\"" BUILD_FOLDER "\" mazebench report sweep");
}

/* The reader goes deepest on a bad file, whose parts it tries in order to say what is wrong. */
TEST(every_typed_file_is_read_or_refused_on_a_small_stack) {
    skip_under_sanitizers();
    expect(0, SMALL_STACK "for file in \"$FIXTURES\"/typed/*; do "
                          "mazebench solve \"$file\" --answer-only; test $? -le 2 || exit 1; done");
}

TEST(a_tool_that_crashes_is_named_with_the_small_stack) {
    skip_under_sanitizers();
    expect(0, "printf '#!/bin/sh\\nkill -SEGV $$\\n' >gnuplot && chmod +x gnuplot && "
              "cp gnuplot mycc && touch mine.c");
    const char *compile = "ulimit -c 0; %s echo S.G | CC=./mycc mazebench solve - --plugin mine.c";
    assert_contains(expect(2, compile, SMALL_STACK).err,
                    "the compiler ./mycc crashed; ulimit -s is only 64 KiB");
    assert_contains(expect(2, compile, "").err, "the compiler ./mycc crashed\n");
    printed output = expect(2, "ulimit -c 0; " SMALL_STACK "PATH=\"$PWD:$PATH\" mazebench "
                               "bench-generators --maze prim --sizes 9 --mazes 1");
    assert_contains(output.err, "gnuplot crashed; ulimit -s is only 64 KiB");
}

/* Each run is stopped just before it would measure, by a folder that cannot be made. */
TEST(memory_grows_with_the_arguments_and_no_faster) {
    skip_under_sanitizers();
    const char *const commands[] = {"bench $(seq -f '--file %g.txt' 2000)",
                                    "stress --stack 64K $(seq -f '--file %g.txt' 2000)",
                                    "bench $(yes ' --cflags -DLONG_ENOUGH' | head -n 4000)"};
    const char *const endings[] = {"1.txt/run", "1.txt/run", "--cflags is for a --plugin"};
    expect(0, "for i in $(seq 2000); do echo S.G >$i.txt; done");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_contains(
            expect(2, "ulimit -v 50000 && mazebench %s --out 1.txt/run", commands[i]).err,
            endings[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_command_works_on_a_small_stack),
        SHELL_TEST(every_typed_file_is_read_or_refused_on_a_small_stack),
        SHELL_TEST(a_tool_that_crashes_is_named_with_the_small_stack),
        SHELL_TEST(memory_grows_with_the_arguments_and_no_faster)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
