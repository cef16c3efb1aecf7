/* Wrappers from the shell: what is measured, what is refused, and the examples. */
#include "tests/runs.h"

#define COSTS "--plugin " SOURCE_FOLDER "/tests/plugins/wrapped_costs.c"
#define WRAPPERS SOURCE_FOLDER "/examples/wrappers"
#define SOLVE "echo S.G | mazebench solve - "
#define BENCH "mazebench bench --maze prim --sizes 9 --mazes 1 --rounds 1 --no-charts --out run "

static double figure(const char *json, const char *name) {
    const char *key = intern_format("\"%s\": ", name);
    assert_contains(json, key);
    return atof(strstr(json, key) + strlen(key));
}

TEST(stack_and_heap_leave_the_set_up_out) {
    skip_under_sanitizers();
    const char *plain = expect(0, SOLVE COSTS " --json").out;
    const char *costly = expect(0, SOLVE COSTS " --json --cflags -DCOSTLY=0").out;
    assert_between(figure(plain, "stack_bytes"), 20000, 20400);
    assert_between(figure(plain, "heap_bytes"), 1000, 1016);
    assert_near(figure(costly, "stack_bytes"), figure(plain, "stack_bytes"), 16);
    assert_near(figure(costly, "heap_bytes"), figure(plain, "heap_bytes"), 0);
}

/* The set-up sleeps for 200 ms, thousands of times as long as the search takes. */
TEST(time_leaves_the_set_up_out) {
    const char *json = expect(0, SOLVE COSTS " --json --answer-only --cflags -DCOSTLY=200000").out;
    assert_between(figure(json, "cold_ns"), 1, 200e6);
}

TEST(a_limit_on_the_stack_holds_for_the_search_alone) {
    skip_under_sanitizers();
    expect(0, SOLVE COSTS " --cflags -DCOSTLY=0 --stack 20K");
    assert_contains(expect(3, SOLVE COSTS " --cflags -DCOSTLY=0 --stack 19K --json").out,
                    "stack_overflow");
}

TEST(instructions_leave_the_set_up_out) {
    need_valgrind();
    expect(0, BENCH "--instructions --solver plain,costly " COSTS " --name plain --cflags -w " COSTS
                    " --name costly --cflags -DCOSTLY=0");
    run_record *results = load_record("run", NULL);
    const metrics *plain = &row_of(results, "prim", 9, "plain")->metrics;
    const metrics *costly = &row_of(results, "prim", 9, "costly")->metrics;
    assert_between(plain->data_writes, 20000, 20200);
    assert_near(costly->instructions, plain->instructions, 300);
    assert_near(costly->allocations, 1, 0);
    assert_between(costly->page_faults, 0, 12);
}

TEST(a_wrapper_must_run_its_search_once) {
    assert_contains(expect(1, SOLVE COSTS " --cflags -DRUNS=0 2>&1").out,
                    "without reaching MB_RUN");
    assert_contains(expect(1, SOLVE COSTS " --cflags -DRUNS=2 2>&1").out, "MB_RUN twice");
}

TEST(a_number_is_read_as_the_answer_option_says) {
    expect(0, SOLVE COSTS " --cflags -DANSWER=2 --answer length --shortest");
    expect(1, SOLVE COSTS " --cflags -DANSWER=3 --answer length --shortest");
    expect(0, SOLVE COSTS " --cflags -DANSWER=3 --answer area");
    assert_contains(expect(1, SOLVE COSTS " --cflags -DANSWER=0 2>&1").out,
                    "says there is no path");
    assert_contains(expect(1, SOLVE COSTS " --cflags -DANSWER=-1 --answer length 2>&1").out,
                    "says there is no path");
    expect(0,
           "echo S.. | mazebench solve - --goal 0,0 " COSTS " --cflags -DANSWER=0 --answer length");
}

TEST(a_maze_that_does_not_fit_is_declined) {
    expect(0, "mazebench gen prim --size 9 | mazebench solve - " COSTS);
    static const char *const sizes[] = {"9x11", "11x9"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        assert_contains(
            expect(3, "mazebench gen prim --size %s | mazebench solve - " COSTS " 2>&1", sizes[i])
                .out,
            "declines the maze");
}

TEST(stress_does_not_blame_memory_for_a_declined_maze) {
    expect(0, "mazebench stress --plugin " WRAPPERS "/global_array_wrapper.c --cflags -O2 "
              "--stack 8M --sizes 9 --no-charts --out run");
    assert_contains(expect(0, "cat run/safety.csv").out, "was not solved: its wrapper declines");
}

TEST(a_pointer_is_refused_as_a_grid) {
    expect(0, "printf '#include <mazebench/wrap.h>\\nint **grid;\\n"
              "MB_WRAP(mine) { MB_FILL(grid, 0, 1); return 0; }' | tee mine.c >mine.cpp");
    assert_contains(expect(2, SOLVE "--plugin mine.c").err, "use MB_FILL_FLAT");
    assert_contains(expect(2, SOLVE "--plugin mine.cpp").err, "use MB_FILL_FLAT");
}

TEST(the_users_names_and_macros_are_left_alone) {
    expect(0, "printf '#define N 9\\n#define open 0\\n#define wall 1\\n#define value 1\\n"
              "int grid[N][N], index, time, read, y1;\\n#include <mazebench/wrap.h>\\n"
              "MB_WRAP(mine) { MB_FILL(grid, open, wall); MB_WATCH(grid); MB_RUN(read = value); "
              "return read; }\\n' | tee mine.c >mine.cpp");
    const char *strict = "--cflags '-Wall -Wextra -Wshadow -Wpedantic -Werror -fno-builtin'";
    expect(0, SOLVE "--plugin mine.c --plugin mine.cpp %s", strict);
}

TEST(a_file_with_no_plugin_gets_a_template_that_works) {
    expect(0, "echo 'int n, maze[9][9]; int dfs(int r, int c) { return maze[r][c] = 2; } "
              "int main(void) { return 0; }' >lab.c");
    const char *said = expect(2, "mazebench check --plugin lab.c").err;
    assert_null(strstr(said, "undefined"));
    expect(0, "mazebench check --plugin lab.c 2>&1 | grep '^    ' >wrapper.c");
    assert_contains(expect(0, SOLVE "--plugin wrapper.c").out, "steps 1,");
}

TEST(the_examples_pass_their_checks) {
    expect(0, "mazebench check --mazes 200 --timeout 60 --goal tile --max-size 200 "
              "--plugin " WRAPPERS "/global_array_wrapper.c");
    expect(0,
           "mazebench check --mazes 200 --timeout 60 --goal border --max-size 31 --answer length "
           "--shortest --plugin " WRAPPERS "/relaxation_wrapper.cpp");
    expect(0, "mazebench gen backtracker --size 41 --seed 1 >maze.txt");
    const char *ours = expect(0, "mazebench solve maze.txt --json --solver stack").out;
    const char *wrapped = expect(0, "mazebench solve maze.txt --json --plugin " WRAPPERS
                                    "/class_template_wrapper.cpp")
                              .out;
    assert_near(figure(wrapped, "length"), figure(ours, "length"), 0);
    assert_near(figure(wrapped, "steps"), figure(ours, "steps"), 0);
    assert_near(figure(wrapped, "max_depth"), figure(ours, "max_depth"), 0);
}

/* The second listing of the page is the plug-in that calls mb_trace_enter. */
TEST(the_traced_plugin_of_the_manual_counts_as_ours_does) {
    expect(0, "awk '/^```/ { inside = /^```c$/ && ++seen == 2; next } inside' "
              "'" SOURCE_FOLDER "/docs/your-own-solver.md' >mine.c");
    expect(0, "mazebench check --mazes 200 --timeout 60 --plugin mine.c");
    expect(0, "mazebench gen kruskal:loops=0.1 --size 41 --seed 1 >maze.txt");
    const char *ours = expect(0, "mazebench solve maze.txt --json --solver recursive").out;
    const char *shown = expect(0, "mazebench solve maze.txt --json --plugin mine.c").out;
    assert_near(figure(shown, "steps"), figure(ours, "steps"), 0);
    assert_near(figure(shown, "max_depth"), figure(ours, "max_depth"), 0);
}

TEST(the_wrapper_in_the_readme_works) {
    expect(0, "cp '" WRAPPERS "/global_array.c' . && "
              "sed -n '/^```c$/,/^```$/{/^```/!p}' '" SOURCE_FOLDER "/README.md' >mine.c");
    assert_contains(expect(0, SOLVE "--plugin mine.c --json").out, "\"steps\": 3");
    expect(1, "echo S#G | mazebench solve - --plugin mine.c");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(stack_and_heap_leave_the_set_up_out),
        SHELL_TEST(time_leaves_the_set_up_out),
        SHELL_TEST(a_limit_on_the_stack_holds_for_the_search_alone),
        SHELL_TEST(instructions_leave_the_set_up_out),
        SHELL_TEST(a_wrapper_must_run_its_search_once),
        SHELL_TEST(a_number_is_read_as_the_answer_option_says),
        SHELL_TEST(a_maze_that_does_not_fit_is_declined),
        SHELL_TEST(stress_does_not_blame_memory_for_a_declined_maze),
        SHELL_TEST(a_pointer_is_refused_as_a_grid),
        SHELL_TEST(the_users_names_and_macros_are_left_alone),
        SHELL_TEST(a_file_with_no_plugin_gets_a_template_that_works),
        SHELL_TEST(the_examples_pass_their_checks),
        SHELL_TEST(the_wrapper_in_the_readme_works),
        SHELL_TEST(the_traced_plugin_of_the_manual_counts_as_ours_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
