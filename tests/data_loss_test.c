/* No command loses a user's file, writes outside its folder, or leaves a tool running. */
#include "tests/made_up_run.h"

#define AWAIT "await() { until eval \"$1\"; do sleep 0.02; done; }; "
#define WITH_FAKE "PATH=$PWD/fake:$PATH "
#define CHECKSUMS "find run -type f ! -name '*.log' -exec cksum {} + | sort"

static void fake_tool(const char *name, const char *script) {
    expect(0, "mkdir -p fake && printf '#!/bin/sh\\n%s\\n' >fake/%s && chmod +x fake/%s", script,
           name, name);
}

static void make_small_run(void) {
    begin_run();
    add_ratio("prim", 64, "stack", 1);
    save_run("");
}

TEST(an_output_never_replaces_an_input) {
    expect(0, "cp \"" SOURCE_FOLDER "/examples/minimal.c\" mine.c && cp mine.c included.h && "
              "mazebench gen prim --size 9 --seed 1 -o m.png && ln -s m.png link.png && "
              "ln m.png hard.png && echo 'echo 0' >script");
    const char *before = expect(0, "cksum *").out;
    const char *const commands[] = {"check --plugin mine.c -o mine.c",
                                    "worst --plugin mine.c -o ./mine.c",
                                    "check --plugin mine.c -o included.h",
                                    "check --program 'sh script' -o script",
                                    "check --program 'env FILE=script cat' -o script",
                                    "check --program cat --input-filter 'sh script' -o script",
                                    "solve m.png -o m.png",
                                    "solve m.png -o link.png",
                                    "solve m.png -o hard.png",
                                    "solve - -o m.png <m.png"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        expect_refusal(intern_format("mazebench %s", commands[i]), "would overwrite");
    assert_string_equal(expect(0, "cksum *").out, before);
    expect(0, "cp m.png other.png && mazebench solve m.png -o other.png && ! cmp m.png other.png");
}

TEST(an_edited_script_is_kept_and_named) {
    make_small_run();
    expect(0, WITHOUT_CHARTS "mazebench report run && echo '# mine' >>run/charts/time.gp && "
                             "sed -i s/stack/Mine/ run/charts/time.data");
    const char *said = expect(0, WITHOUT_CHARTS "mazebench report run").err;
    assert_contains(said, "kept as run/charts/time.edited.gp");
    assert_contains(said, "kept as run/charts/time.edited.data");
    expect(0, "sed -i '1i # second' run/charts/time.gp && " WITHOUT_CHARTS "mazebench report run");
    assert_string_equal(expect(0, "cd run/charts && grep -l '# mine' *; grep -l '# second' *").out,
                        "time.edited.gp\ntime.edited-2.gp\n");
}

TEST(a_file_that_was_not_edited_is_replaced_in_silence) {
    make_small_run();
    expect(0, WITHOUT_CHARTS "mazebench report run && cp run/charts/time.data before");
    /* Earlier releases wrote no checksum. */
    expect(0, "sed -i '$d' run/charts/steps.gp && sed -i s/20480/20481/ run/*.csv");
    expect(0, WITHOUT_CHARTS "mazebench report run && ! cmp before run/charts/time.data");
    expect(1, "ls run/charts | grep edited");
}

TEST(a_report_writes_through_no_link) {
    make_small_run();
    expect(0, "mkdir outside run/charts && echo mine >outside/file && "
              "ln -s ../outside/file run/report.html && ln -s ../outside/file run/summary.md && "
              "for name in time.gp time.data time.png "
              "time.svg time.log steps.gp; do ln -s ../../outside/file run/charts/$name; done && "
              "ln -s ../../outside/new run/charts/steps.png");
    expect(0, "mazebench report run && test -s run/report.html -a ! -L run/report.html");
    expect(0, "rm -r run/charts && ln -s ../outside run/charts && mazebench report run");
    assert_string_equal(expect(0, "ls outside; cat outside/file").out, "file\nmine\n");
}

TEST(gnuterm_does_not_matter) {
    make_small_run();
    expect(0, "GNUTERM=no-such-terminal mazebench report run --chart time -o one && "
              "test -s one/charts/time.png");
}

TEST(a_failed_redraw_leaves_the_old_report_whole) {
    make_small_run();
    expect(0, "mazebench report run && echo '# mine' >>run/charts/time.gp && "
              "sed -i s/prim/kruskal/ run/*.csv");
    const char *before = expect(0, CHECKSUMS).out;
    fake_tool("gnuplot", "echo broken; echo half >time.png; exit 1");
    assert_contains(expect(2, WITH_FAKE "mazebench report run").err, "left as they were");
    assert_string_equal(expect(0, "cat run/charts/time.log").out, "broken\n");
    assert_contains(expect(0, WITHOUT_CHARTS "mazebench report run").err, "left as they were");
    assert_string_equal(expect(0, CHECKSUMS).out, before);
    expect(0, "mazebench report run && test ! -e run/charts/time.log");
}

TEST(only_one_of_two_runs_gets_a_folder) {
    const char *run = "mazebench bench --maze prim --sizes 9 --solver bfs --mazes 1 --rounds 1 "
                      "--no-charts --out";
    /* This is the moment at which the first has claimed the folder and written nothing. */
    expect_refusal(intern_format("mkdir held && flock held %s held", run), "another run");
    for (int i = 0; i < 10; i++)
        assert_string_equal(expect(0,
                                   "for copy in 1 2; do { %s run%d >/dev/null 2>&1; echo $?; } & "
                                   "done | sort | xargs",
                                   run, i)
                                .out,
                            "0 2\n");
}

/* The tool is a wrapper whose child ignores SIGTERM and holds a lock for as long as it lives. */
static void assert_tool_dies_with_us(const char *tool, const char *command, const char *signal) {
    fake_tool(tool, "trap \"\" TERM; cd \"$TEST_FOLDER\"; "
                    "flock -s lock sh -c \"touch started; exec sleep 100\"");
    expect(0,
           AWAIT "rm -f started; ulimit -c 0; " WITH_FAKE "env --default-signal %s & "
                 "await 'test -e started'; kill -%s $!; flock -w 30 lock true",
           command, signal);
}

TEST(no_tool_outlives_the_program) {
    make_small_run();
    assert_tool_dies_with_us("gnuplot", "mazebench report run", "KILL");
    assert_tool_dies_with_us("gnuplot", "mazebench report run", "QUIT");
    assert_tool_dies_with_us(
        "slow-cc", "CC=slow-cc mazebench check --plugin \"" SOURCE_FOLDER "/examples/minimal.c\"",
        "KILL");
}

#define MAKE "MAKEFLAGS= make -s "

/* It works on a copy, since a fault here would delete things. */
static void copy_build_files(void) {
    expect(0,
           "(cd \"" SOURCE_FOLDER "\" && cp -r Makefile CMakeLists.txt scripts include cmake src "
           "gen \"$TEST_FOLDER\") && mkdir mine && touch mine/thesis");
}

/* It does not matter here whether CMake finds the libraries. */
static void configure_in(const char *folder) {
    expect(0, "cmake -S . -B '%s' -DMAZEBENCH_PROGRAM=OFF; test -d '%s'", folder, folder);
}

TEST(make_clean_deletes_only_a_build_folder) {
    copy_build_files();
    configure_in("build");
    expect(0, "BUILD=mine " MAKE "clean && test ! -e build");
    expect(0, "BUILD=mine " MAKE "-e clean");
    expect(2, MAKE "clean BUILD=mine");
    expect(2, MAKE "clean BUILD=.");
    configure_in("mine");
    expect(2, MAKE "clean BUILD=mine");
    configure_in("mine too");
    expect(0, MAKE "clean BUILD='mine too' && test ! -e 'mine too' && test -e mine/thesis");
}

TEST(setup_removes_no_package_and_restarts_no_service) {
    fake_tool("apt-get", "echo \"$NEEDRESTART_MODE $*\" >>calls");
    fake_tool("sudo", "exec \"$@\"");
    expect(0, WITH_FAKE "NO_INSTALL=0 CXX=missing \"" SOURCE_FOLDER "/scripts/setup.sh\" peers");
    expect(0, "grep '^l install .*--no-remove' calls");
}

static void assert_no_control_character(int code, const char *command) {
    const char *text = expect(code, "%s 2>&1", command).out;
    assert_contains(text, "tail");
    for (const char *bad = "\033\a\r\t\177\233"; *bad; bad++)
        if (strchr(text, *bad))
            fail_msg("byte %#x in the output of %s", (uint8_t)*bad, command);
    assert_null(strstr(text, "\ntail"));
}

TEST(control_characters_in_a_name_do_not_reach_the_terminal) {
    setenv("NAME", "a\033]0;x\a\r\t\177\302\233\ntail", 1);
    expect(0, "mazebench gen prim --size 9 --seed 1 -o \"$NAME\" && "
              "cp \"" SOURCE_FOLDER "/examples/minimal.c\" \"$NAME.c\"");
    assert_no_control_character(2, "mazebench solve \"$NAME.missing\"");
    assert_no_control_character(0, WITHOUT_CHARTS "mazebench bench --file \"$NAME\" --solver bfs "
                                                  "--rounds 1 --table --out \"$NAME.run\"");
    assert_no_control_character(0, WITHOUT_CHARTS "mazebench report \"$NAME.run\" --brief");
    assert_no_control_character(0, "mazebench stress --file \"$NAME\" --plugin \"$NAME.c\" "
                                   "--stack 64K --no-charts --table");
    assert_no_control_character(0, "mazebench worst --solver bfs --tries 3 -o \"$NAME.worst\"");
    assert_no_control_character(
        1, "mazebench check --program 'echo L' --mazes 5 -o \"$NAME.failure\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(an_output_never_replaces_an_input),
        SHELL_TEST(an_edited_script_is_kept_and_named),
        SHELL_TEST(a_file_that_was_not_edited_is_replaced_in_silence),
        SHELL_TEST(a_report_writes_through_no_link),
        SHELL_TEST(gnuterm_does_not_matter),
        SHELL_TEST(a_failed_redraw_leaves_the_old_report_whole),
        SHELL_TEST(only_one_of_two_runs_gets_a_folder),
        SHELL_TEST(no_tool_outlives_the_program),
        SHELL_TEST(make_clean_deletes_only_a_build_folder),
        SHELL_TEST(setup_removes_no_package_and_restarts_no_service),
        SHELL_TEST(control_characters_in_a_name_do_not_reach_the_terminal)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    begin_run(); /* frees the last */
    return failures;
}
