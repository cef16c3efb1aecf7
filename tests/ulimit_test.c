/* The harness itself under the shell's limits: a small stack, and few files, processes or bytes. */
#include "bench/support/sanitizer.h"
#include "tests/shell.h"

#include <unistd.h>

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
    /* With gnuplot off the PATH, only our own part of the report runs. */
    expect(0, SMALL_STACK "PATH=\"" BUILD_FOLDER "\" mazebench report sweep");
}

/* The reader goes deepest on a bad file, whose parts it tries in order to say what is wrong. */
TEST(every_typed_file_is_read_or_refused_on_a_small_stack) {
    skip_under_sanitizers();
    expect(0, SMALL_STACK "for file in \"$FIXTURES\"/typed/*; do "
                          "test -e \"$file\" || exit 1; "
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

/* Raises a limit until the command works. Until then the error must be ours, with its remedy. */
static void assert_only_we_are_blamed(const char *under_limit, int least, const char *command,
                                      const char *remedy) {
    for (int limit = least; limit <= 40; limit++) {
        printed output = expect(0, "rm -rf out/run; %s%d ./mazebench %s >/dev/null; echo $?",
                                under_limit, limit, command);
        if (same_text(output.out, "0\n")) {
            assert_true(limit > least);
            return;
        }
        /* The test runner may leave descriptors open, and then the program cannot even be loaded.
         */
        if (strstr(output.err, "./mazebench: error while loading shared libraries"))
            continue;
        if (!same_text(output.out, "2\n") || !strstr(output.err, remedy) ||
            !strstr(output.err, "--jobs"))
            fail_msg("under %s%d, %s exits with %s%s", under_limit, limit, command, output.out,
                     output.err);
    }
    fail_msg("%s never works", command);
}

/* The script needs files and processes of its own. */
static void assert_no_solver_is_blamed(const char *under_limit, int least, const char *remedy) {
    const char *const commands[] = {
        "solve maze.txt --program 'sh mine.sh' --match 'R+' --input-filter 'sh filter.sh'",
        "check --program 'sh mine.sh' --answer none --mazes 3 --max-size 3 --jobs 2",
        "check --plugin minimal.so --mazes 3 --min-size 6 --max-size 7 --jobs 1",
        "bench --program 'sh mine.sh' --file maze.txt --rounds 1 --no-charts --jobs 1 --out "
        "out/run",
        "stress --plugin minimal.so --file maze.txt --stack 64K --no-charts --jobs 1 --out "
        "out/run"};
    expect(0, "cp \"" BUILD_FOLDER "/mazebench\" \"" SOURCE_FOLDER "/examples/minimal.c\" "
              "\"$EXAMPLES/minimal.so\" . && echo S.G >maze.txt && echo 'cat | cat' >filter.sh && "
              "echo 'exec 3<&0 && echo RR 4<&0 | cat | cat' >mine.sh && "
              "mkdir -m 777 out && chmod -R a+rX .");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_only_we_are_blamed(under_limit, least, commands[i], remedy);
}

TEST(a_lack_of_files_is_never_a_solvers_fault) {
    skip_under_sanitizers();
    assert_no_solver_is_blamed("prlimit --nofile=", 4, "ulimit -n");
    /* A compiler is tried only here, since gcc waits 15 s for a process that it cannot start. */
    assert_only_we_are_blamed("prlimit --nofile=", 4, "solve maze.txt --plugin minimal.c",
                              "ulimit -n");
}

/* The limit does not apply to root, and counts all of a user's processes. A user with no others
 * comes from a spare number for root, and from a new user namespace for anyone else. */
TEST(a_lack_of_processes_is_never_a_solvers_fault) {
    skip_under_sanitizers();
    const char *as_new_user = getuid() == 0
                                  ? intern_format("setpriv --reuid=%d --regid=65534 --clear-groups",
                                                  40000 + getpid() % 20000)
                                  : "unshare --map-current-user";
    const char *can_fork_once = "prlimit --nproc=2 sh -c '/bin/true; /bin/true'";
    if (system(intern_format("%s %s 2>/dev/null", as_new_user, can_fork_once)) != 0)
        skip_because("the system gives no user without processes");
    assert_no_solver_is_blamed(intern_format("TMPDIR=out %s prlimit --nproc=", as_new_user), 1,
                               "ulimit -u");
}

TEST(a_wrong_answer_is_the_solvers_fault_under_a_low_limit_too) {
    expect(1, "ulimit -n 20; echo S.G | mazebench solve - --program 'echo L'");
    expect(1, "ulimit -n 64; echo S.G | mazebench solve - --program false");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_command_works_on_a_small_stack),
        SHELL_TEST(every_typed_file_is_read_or_refused_on_a_small_stack),
        SHELL_TEST(a_tool_that_crashes_is_named_with_the_small_stack),
        SHELL_TEST(a_lack_of_files_is_never_a_solvers_fault),
        SHELL_TEST(a_lack_of_processes_is_never_a_solvers_fault),
        SHELL_TEST(a_wrong_answer_is_the_solvers_fault_under_a_low_limit_too),
        SHELL_TEST(memory_grows_with_the_arguments_and_no_faster)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
