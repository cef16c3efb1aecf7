/* These tests check what --from passes and what it fails, for bench and for stress. */
#include "tests/runs.h"

#define SMALL "--maze prim --maze kruskal --sizes 9,17 --mazes 2 --no-charts "
#define MINE "--plugin $PLUGINS/prints.so --name mine "
#define HANGS "--plugin $PLUGINS/hangs.so --name mine "
#define BENCH_AGAIN "mazebench bench --from old --no-charts "
#define STRESS_AGAIN "mazebench stress --from old --no-charts "

static void make_sweep(void) {
    expect(0, "mazebench bench " SMALL MINE "--solver stack,mine --rounds 1 --out old");
}

static void make_stress_run(void) {
    expect(0, "mazebench stress " SMALL MINE "--solver recursive,mine --stack 64K,128K "
              "--max-size 33 --out old");
}

static void assert_quiet(printed output) {
    assert_null(strstr(output.err, "missing"));
    assert_null(strstr(output.err, "warning: mine"));
    assert_null(strstr(output.out, "lost:"));
    assert_null(strstr(output.out, "in one run only"));
}

TEST(a_solver_that_now_hangs_fails_a_sweep) {
    make_sweep();
    const char *repeat = BENCH_AGAIN HANGS "--timeout 0.2 --maze prim";
    assert_contains(expect(1, "%s", repeat).out, "was ok, is timeout");
    expect(1, "%s --allow-missing", repeat);
    /* The solver hangs on a new size, and so skips the sizes of the earlier run. */
    assert_contains(expect(1, "%s --sizes 7,9", repeat).out, "was ok, is skipped");
    expect(0, "sed -i 's/\"cpu\": \"/&other /' old/environment.json");
    expect(1, "%s", repeat);
}

TEST(a_solve_that_was_near_its_limit_may_time_out_on_another_processor) {
    make_sweep();
    expect(0, "awk -F, -v OFS=, 'NR == 1 {for (i = 1; i <= NF; i++) at[$i] = i} "
              "$at[\"solver\"] == \"mine\" {$at[\"cold_ns\"] = 100000000} 1' old/runs.csv >edited "
              "&& mv edited old/runs.csv");
    const char *repeat = BENCH_AGAIN HANGS "--timeout 0.2 --maze prim";
    expect(1, "%s", repeat);
    expect(0, "sed -i 's/\"cpu\": \"/&other /' old/environment.json");
    assert_contains(expect(0, "%s", repeat).err, "was ok, is timeout");
    expect(1, "%s --strict", repeat);
}

TEST(a_file_that_now_overflows_fails_a_stress_run) {
    expect(0, "mazebench gen serpentine --size 65 -o maze.txt && mazebench stress --file maze.txt "
              "--solver recursive --stack 1M --no-charts --out old");
    expect(0, "mazebench gen serpentine --size 401 -o large.txt && sed -i "
              "'s/maze.txt,65,65/large.txt,401,401/; s/maze.txt/large.txt/' old/*");
    assert_contains(expect(1, STRESS_AGAIN).out, "recursive on large.txt: now overflows");
}

TEST(a_solver_that_now_hangs_fails_a_stress_run) {
    make_stress_run();
    const char *repeat = STRESS_AGAIN HANGS "--timeout 0.02 --maze prim --stack 64K";
    assert_contains(expect(1, "%s", repeat).out,
                    "lost: mine on prim, size 9: now runs out of time");
    expect(1, "%s --allow-missing", repeat);
}

TEST(a_narrowed_sweep_passes_without_a_word_of_what_it_left_out) {
    const char *const options[] = {"--solver stack",      MINE "--maze prim", MINE "--sizes 9",
                                   MINE "--mazes 1",      MINE "--seed 2",    MINE "--max-size 9",
                                   MINE "--step-limit 40"};
    make_sweep();
    for (size_t i = 0; i < COUNT_OF(options); i++)
        assert_quiet(expect(0, BENCH_AGAIN "--strict %s", options[i]));
}

TEST(a_narrowed_stress_run_passes_likewise) {
    make_stress_run();
    assert_quiet(expect(0, STRESS_AGAIN "--solver recursive"));
    assert_quiet(expect(0, STRESS_AGAIN MINE "--stack 64K --maze prim --sizes 9"));
}

TEST(the_users_solver_may_be_missing_only_on_purpose) {
    make_sweep();
    expect_refusal(BENCH_AGAIN, "load it with --plugin");
    assert_contains(expect(0, BENCH_AGAIN "--allow-missing").err, "solver mine is missing");
    expect(0, "rm -r old");
    make_stress_run();
    expect_refusal(STRESS_AGAIN, "load it with --plugin");
    assert_contains(expect(0, STRESS_AGAIN "--allow-missing").err, "solver mine is missing");
}

TEST(a_row_that_no_option_left_out_is_lost) {
    make_sweep();
    expect(0, "sed -i 's/--sizes=9,17/--sizes=9/' old/environment.json");
    assert_contains(expect(1, BENCH_AGAIN MINE "--mazes 1").out, "size 17, seed 1: missing");
    expect(0, BENCH_AGAIN MINE "--allow-missing");
}

TEST(a_repeat_on_another_machine_passes_when_its_counts_agree) {
    make_sweep();
    expect(0, "sed -i -E 's/\"(cpu|architecture|compiler|libc|kernel|flags)\": \"/&other /' "
              "old/environment.json");
    assert_quiet(expect(0, BENCH_AGAIN MINE));
}

TEST(a_stress_limit_that_the_users_flags_moved_is_not_confirmed) {
    const char *plugin = "--plugin " SOURCE_FOLDER "/examples/minimal.c";
    expect(0, "mazebench stress " SMALL "%s --cflags -O2 --solver minimal --stack 64K --out old",
           plugin);
    expect(0, STRESS_AGAIN "%s --cflags -O2", plugin);
    assert_contains(expect(2, STRESS_AGAIN "%s --cflags -O0", plugin).err, "--cflags was '-O2'");
    expect(0, STRESS_AGAIN "%s --cflags -O0 --allow-missing", plugin);
}

TEST(the_gates_options_need_a_gate) {
    expect_refusal("mazebench bench --strict", "--from");
    expect_refusal("mazebench stress --allow-missing", "--from");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_solver_that_now_hangs_fails_a_sweep),
        SHELL_TEST(a_solve_that_was_near_its_limit_may_time_out_on_another_processor),
        SHELL_TEST(a_file_that_now_overflows_fails_a_stress_run),
        SHELL_TEST(a_solver_that_now_hangs_fails_a_stress_run),
        SHELL_TEST(a_narrowed_sweep_passes_without_a_word_of_what_it_left_out),
        SHELL_TEST(a_narrowed_stress_run_passes_likewise),
        SHELL_TEST(the_users_solver_may_be_missing_only_on_purpose),
        SHELL_TEST(a_row_that_no_option_left_out_is_lost),
        SHELL_TEST(a_repeat_on_another_machine_passes_when_its_counts_agree),
        SHELL_TEST(a_stress_limit_that_the_users_flags_moved_is_not_confirmed),
        SHELL_TEST(the_gates_options_need_a_gate)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
