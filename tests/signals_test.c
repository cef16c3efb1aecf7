/* Ctrl-C, Ctrl-Z and unusual processes, from the shell. */
#include "bench/support/sanitizer.h"
#include "tests/runs.h"

#include <grp.h>
#include <unistd.h>

#define AWAIT "await() { until eval \"$1\"; do sleep 0.02; done; }; "

TEST(an_interrupted_write_leaves_no_part_file) {
    expect(128 + 15, AWAIT "mazebench gen binary-tree --size 12001 --seed 1 -o maze.png & "
                           "await 'ls -A | grep -q part'; kill $!; wait $!");
    assert_string_equal(expect(0, "ls -A | grep -v '^.out$\\|^.err$' || true").out, "");
}

/* The second size would take minutes to make. */
TEST(an_interrupt_acts_while_a_large_maze_is_made) {
    const char *script = AWAIT "mazebench bench --maze aldous-broder --sizes 9,20001 --mazes 6 "
                               "--rounds 1 --solver stack --out run 2>log & "
                               "await 'grep -q 20001 log'; sleep 0.2; "
                               "kill $!; wait $!; code=$?; cat log; exit $code";
    assert_contains(expect(128 + 15, "%s", script).out, "the rows finished so far are saved");
    run_record *results = load_record("run", NULL);
    assert_false(results->environment.complete);
    assert_int_equal(run_table(results, &runs_format)->count, 6);
}

TEST(a_run_that_cannot_be_saved_gives_the_first_reason) {
    expect_refusal("mazebench bench --program 'rm -rf run' --answer none --maze open --sizes 5 "
                   "--out run 2>log; code=$?; tail -n 1 log >&2; exit $code",
                   "cannot write run/runs.csv");
}

/* A terminal sends its signal to the job's process group, which the solver is not in. */
TEST(ctrl_z_stops_the_solver_too) {
    const char *script = AWAIT "child() { tr -d ' ' </proc/$1/task/$1/children | grep .; }; "
                               "is() { grep -qs \"State:.$1\" /proc/$worker/status; }; "
                               "set -m; mazebench solve open.txt --solver relax-stack & job=$!; "
                               "await 'keeper=$(child $job) && host=$(child $keeper) && "
                               "worker=$(child $host)'; sleep 0.2; "
                               "kill -TSTP -- -$job; await 'is T'; "
                               "kill -CONT -- -$job; await 'is R'; "
                               "kill -- -$job; await '! is R'";
    setenv("SCRIPT", script, 1);
    expect(0, "mazebench gen open --size 2001 -o open.txt && timeout 60 bash -c \"$SCRIPT\"");
}

TEST(a_user_in_many_groups_keeps_the_memory_limit) {
    static gid_t groups[3000];
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        groups[i] = (gid_t)(1000000 + i);
    skip_under_sanitizers();
    if (setgroups(COUNT_OF(groups), groups) != 0)
        skip_because("only root may join groups");
    expect(3, "echo S.G | mazebench solve - --plugin \"$PLUGINS/hoards.so\" --memory 32M");
    expect(0, "echo S.G | mazebench solve - --json | grep '\"peak_rss_bytes\": [1-9]'");
    setgroups(0, NULL);
}

TEST(files_are_not_held_open) {
    expect(0,
           "for i in $(seq 40); do echo S.G >$i.txt; set -- \"$@\" --file $i.txt; done; ulimit -n "
           "20 && mazebench bench --solver stack --rounds 1 --no-charts \"$@\"");
}

TEST(a_preloaded_allocator_changes_nothing) {
    skip_under_sanitizers();
    const char *solve = "mazebench solve \"$FIXTURES/grid/text.txt\" --json | grep -o '.heap[^,]*'";
    expect(0,
           "cp \"$PLUGINS/allocator.so\" . && %s >plain && LD_PRELOAD=./allocator.so %s >preloaded",
           solve, solve);
    expect(0, "grep '[1-9]' plain && cmp plain preloaded");
}

#define OWN_SOLVERS                                                                                \
    "cp \"" SOURCE_FOLDER "/examples/minimal.c\" \"$PLUGINS/prints.so\" . && echo S.G >maze.txt"

TEST(closed_input_or_errors_change_no_result) {
    const char *const commands[] = {
        "solve maze.txt --plugin minimal.c",
        "solve maze.txt --plugin prints.so",
        "solve maze.txt --program 'echo RR'",
        "check --plugin minimal.c --mazes 10 --min-size 6",
        "worst --plugin prints.so --tries 3 --size 5",
        "stress --plugin prints.so --file maze.txt --stack 64K --no-charts",
        "bench --plugin prints.so --solver prints --file maze.txt --rounds 1 --no-charts",
        "bench-generators --maze prim --sizes 9 --mazes 1"};
    expect(0, OWN_SOLVERS);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_true(*expect(0, "mazebench %s <&- 2>&-", commands[i]).out);
    expect(0, "mazebench solve maze.txt --plugin minimal.c 2>&-");
    expect(0, "mazebench solve maze.txt --plugin minimal.c <&-");
    expect(2, "mazebench solve - <&-");
}

TEST(closed_output_is_a_failed_write_and_spoils_no_file) {
    expect(0, OWN_SOLVERS);
    expect_refusal("mazebench gen prim --size 9 --seed 1 >&-", "cannot write");
    expect(0, "mazebench gen prim --size 9 --seed 1 >wanted.txt");
    expect(0, "mazebench gen prim --size 9 --seed 1 -o made.txt <&- >&- 2>&-");
    expect(0, "cmp wanted.txt made.txt");
    expect(2, "mazebench bench --plugin prints.so --solver prints --file maze.txt --rounds 1 "
              "--no-charts --out run <&- >&- 2>&-");
    assert_int_equal(first_summary("run").status, STATUS_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(an_interrupted_write_leaves_no_part_file),
        SHELL_TEST(an_interrupt_acts_while_a_large_maze_is_made),
        SHELL_TEST(a_run_that_cannot_be_saved_gives_the_first_reason),
        SHELL_TEST(ctrl_z_stops_the_solver_too),
        SHELL_TEST(a_user_in_many_groups_keeps_the_memory_limit),
        SHELL_TEST(files_are_not_held_open),
        SHELL_TEST(a_preloaded_allocator_changes_nothing),
        SHELL_TEST(closed_input_or_errors_change_no_result),
        SHELL_TEST(closed_output_is_a_failed_write_and_spoils_no_file)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
