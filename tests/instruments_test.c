/* Tests of each instrument, except the clocks, against a known true value. */
#include "bench/measure/plugin/plugin.h"
#include "bench/measure/trial.h"
#include "bench/support/sanitizer.h"
#include "tests/runs.h"

#include <math.h>
#include <unistd.h>

#define MS 1e6
#define MIB 1048576.0

static printed bench_plugin(const char *name, const char *options) {
    return expect(0,
                  "rm -rf run && mazebench bench --plugin \"$PLUGINS/%s.so\" --solver %s --timeout "
                  "60 --no-charts --out run %s",
                  name, name, options);
}

static metrics figures_of(const char *name) {
    bench_plugin(name, "--maze open --sizes 9 --rounds 2");
    return first_summary("run").metrics;
}

TEST(memory_is_seen_wherever_it_lies) {
    const char *const names[] = {"touches_heap", "touches_static", "touches_mapping"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        metrics found = figures_of(names[i]);
        assert_between(found.peak_rss_bytes, 32 * MIB, SANITIZED ? INFINITY : 40 * MIB);
        assert_between(found.page_faults, 32 * MIB / getpagesize(), INFINITY);
        if (!SANITIZED) {
            assert_between(found.touched_bytes, 32 * MIB, 32.2 * MIB);
            assert_int_equal(found.heap_bytes >= 32 * MIB, i == 0);
        }
    }
    if (SANITIZED)
        return;
    metrics on_stack = figures_of("touches_stack");
    assert_between(on_stack.touched_bytes, 4 * MIB, 4.2 * MIB);
    assert_between(on_stack.stack_bytes, 4 * MIB, 4.01 * MIB);
    assert_between(figures_of("prints").touched_bytes, 0, 0.2 * MIB);
}

TEST(a_table_that_is_only_read_is_not_touched_memory) {
    skip_under_sanitizers();
    expect(0, "(echo 'static const char table[2 << 20] = {1};'; sed 's/^    free(seen);/& for (int "
              "i = 0; "
              "i < 2 << 20; i += 512) (void)*(volatile const char *)\\&table[i];/' \"" SOURCE_FOLDER
              "/examples/minimal.c\") >reads.c && grep -q volatile reads.c");
    expect(0, "mazebench bench --plugin reads.c --solver minimal --maze open --sizes 9 --rounds 1 "
              "--no-charts --out run");
    assert_between(first_summary("run").metrics.touched_bytes, 0, 0.1 * MIB);
}

/* On a busy machine every take of a sample may be disturbed, and the reading then says so. */
static double page_faults_of(pass_kind pass, memory_need need) {
    bench_solver solver;
    find_built_in("recursive", &solver);
    known_maze corridor = generate_known("serpentine", (maze_size){401, 401}, 1);
    const trial plan = {
        .pass = pass, .solver = &solver, .mazes = &corridor, .maze_count = 1, .touch_first = need};
    reading timed = run_once(&plan);
    for (int tries = 1; timed.disturbed && tries < 100; tries++)
        timed = run_once(&plan);
    mb_maze_free(&corridor.maze);
    return timed.metrics.page_faults;
}

TEST(a_solve_without_a_warm_up_is_warm_even_if_too_little_was_touched) {
    skip_under_sanitizers();
    /* The harness's own pages give a few faults, and the corridor's stack gives hundreds. */
    const double few = 20;
    const memory_need enough = {.stack_bytes = 8 << 20, .heap_bytes = 1 << 20};
    assert_between(page_faults_of(PASS_TIMED, enough), 0, few);
    assert_between(page_faults_of(PASS_TIMED, (memory_need){.heap_bytes = 1}), 0, few);
    /* The control is a cold solve, because a timed one is taken again, warm, if it is disturbed. */
    assert_between(page_faults_of(PASS_COLD, (memory_need){0}), 10 * few, INFINITY);
}

TEST(a_cold_solve_meets_the_ordinary_allocator) {
    skip_under_sanitizers();
    metrics found = figures_of("grows");
    assert_between(found.peak_rss_bytes, 32 * MIB, 38 * MIB);
    assert_between(found.touched_bytes, 32 * MIB, 33 * MIB);
}

TEST(every_way_to_allocate_is_counted) {
    skip_under_sanitizers();
    assert_between(figures_of("takes_pages").heap_bytes, 32 * MIB, 32.1 * MIB);
}

TEST(threads_are_counted_or_the_field_is_empty) {
    printed output = bench_plugin("starts_threads", "--maze open --sizes 9 --rounds 1");
    metrics found = first_summary("run").metrics;
    assert_between(found.cpu_ns, 20 * MS, INFINITY);
    assert_true(isnan(found.stack_bytes) && isnan(found.touched_bytes));
    assert_contains(output.err, "starts_threads starts threads");
    if (!SANITIZED)
        assert_between(found.allocations, 200000, 200100);
}

TEST(peak_memory_does_not_depend_on_the_place_in_a_sweep) {
    expect(0, "mazebench bench --maze serpentine --maze prim --maze open --sizes 16,1200 "
              "--mazes 8 --rounds 1 --solver stack --timeout 60 --no-charts --out run");
    run_record *results = load_record("run", NULL);
    double first = row_of(results, "serpentine", 16, "stack")->metrics.peak_rss_bytes;
    double last = row_of(results, "open", 16, "stack")->metrics.peak_rss_bytes;
    /* One maze is one reading, and the kernel maps code in by the 64 KiB. */
    assert_between(last / first, 0.8, 1.2);
    assert_between(row_of(results, "prim", 1200, "stack")->metrics.peak_rss_bytes,
                   first + 2.5 * MIB, SANITIZED ? INFINITY : first + 4 * MIB);
}

static long count_lines(const char *command) {
    return strtol(expect(0, "%s | wc -l", command).out, NULL, 10);
}

TEST(timed_solves_are_pinned_and_moved_about) {
    bench_plugin("logs_place", "--maze open --sizes 9 --rounds 8");
    long solves = count_lines("grep '^processors' calls.log");
    /* Every solve is pinned, except the counting passes of the maze and of its set-up. */
    assert_between((double)count_lines("grep -x 'processors 1' calls.log"), (double)solves - 2,
                   (double)solves);
    assert_between((double)count_lines("grep ^stack calls.log | sort -u"), 8, INFINITY);
    if (!SANITIZED)
        assert_between((double)count_lines("grep ^heap calls.log | sort -u"), 8, INFINITY);
}

static reading timed_once(const char *plugin, placement place) {
    bench_solver solver =
        load_plugin(intern_format(BUILD_FOLDER "/tests/plugins/%s.so", plugin), NULL, FOR_SOLVING);
    known_maze known = generate_known("prim", (maze_size){9, 9}, 1);
    const trial plan = {
        .pass = PASS_TIMED, .solver = &solver, .place = place, .mazes = &known, .maze_count = 1};
    reading timed = run_once(&plan);
    for (int tries = 1; timed.disturbed && tries < 100; tries++)
        timed = run_once(&plan);
    mb_maze_free(&known.maze);
    return timed;
}

TEST(page_faults_are_left_out_of_a_warm_time_only_if_they_were_a_first_touch) {
    assert_between(timed_once("touches_static", (placement){0}).metrics.page_faults, 0, 100);
    reading maps_its_own = timed_once("touches_mapping", (placement){0});
    assert_between(maps_its_own.metrics.page_faults, 200, INFINITY);
    assert_false(maps_its_own.disturbed);
}

TEST(each_shift_moves_a_plugin_to_another_address) {
    renew_usual_host();
    timed_once("logs_place", (placement){0});
    for (size_t shifts = 0; shifts < 4; shifts++) {
        timed_once("logs_place", (placement){.library_shifts = shifts});
        assert_int_equal(count_lines("grep ^code calls.log | sort -u"), shifts + 1);
    }
    renew_usual_host();
}

TEST(prepare_and_release_come_in_pairs_outside_the_counts) {
    bench_plugin("prepares", "--maze prim --sizes 9 --mazes 8 --rounds 2");
    long prepared = count_lines("grep ^prepare calls.log");
    assert_between((double)prepared, 4 * 8, INFINITY);
    assert_int_equal(count_lines("grep ^release calls.log"), prepared);
    sweep_row row = first_summary("run");
    assert_int_equal(row.status, STATUS_OK);
    assert_false(row.metrics.heap_bytes > MIB);
}

TEST(a_time_out_while_the_job_was_stopped_is_tried_again) {
    expect(0, "echo S.G | mazebench solve - --plugin \"$PLUGINS/stops_once.so\" --timeout 1");
    assert_int_equal(count_lines("cat calls.log"), 1);
}

TEST(a_busy_machine_is_named) {
    /* The solver shares one processor with eight loops, and no solve fits in its time slice. */
    printed output = expect(
        0, "cpu=$(taskset -cp $$ | sed 's/.*[ ,-]//'); for i in 1 2 3 4 5 6 7 8; do timeout 60 "
           "taskset -c $cpu sh -c 'while :; do :; done' & loops=\"$loops $!\"; done; taskset -c "
           "$cpu mazebench bench --plugin \"$PLUGINS/starts_threads.so\" --solver starts_threads "
           "--maze open --sizes 9 --rounds 1 --timeout 60 --no-charts --out run; code=$?; kill "
           "$loops; exit $code");
    assert_contains(output.err, "The machine was busy");
}

TEST(the_memory_limit_holds_in_solve_and_in_bench) {
    skip_under_sanitizers();
    const char *solve = "echo S.G | mazebench solve - --plugin \"$PLUGINS/hoards.so\" --memory";
    assert_contains(expect(3, "%s 32M", solve).err, "needs more than --memory allows");
    expect(0, "%s 128M", solve);
    bench_plugin("hoards", "--maze open --sizes 9 --rounds 1 --memory 32M");
    assert_int_equal(first_summary("run").status, STATUS_OUT_OF_MEMORY);
}

TEST(a_limit_on_processor_time_is_not_called_lack_of_memory) {
    printed output = expect(3, "mazebench gen open --size 601 -o open.txt && ulimit -t 1 && "
                               "mazebench solve open.txt --solver relax-stack --json");
    assert_contains(output.out, "\"timeout\"");
    assert_contains(output.err, "ulimit -t");
}

TEST(answer_only_searches_once_and_still_verifies_the_path) {
    const char *solve = "echo S.G | mazebench solve - --json --plugin";
    expect(0, "%s \"$PLUGINS/logs_place.so\"", solve);
    assert_int_equal(count_lines("grep ^stack calls.log"), 2);
    expect(0, "rm calls.log && %s \"$PLUGINS/logs_place.so\" --answer-only", solve);
    assert_int_equal(count_lines("grep ^stack calls.log"), 1);
    assert_contains(expect(0, "echo S.G | mazebench solve - --json --answer-only").out,
                    "\"moves\": \"RR\", \"steps\": null");
    expect(1, "echo 'S#G' | mazebench solve - --answer-only --plugin \"$PLUGINS/scribbles.so\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(memory_is_seen_wherever_it_lies),
        SHELL_TEST(a_table_that_is_only_read_is_not_touched_memory),
        SHELL_TEST(a_solve_without_a_warm_up_is_warm_even_if_too_little_was_touched),
        SHELL_TEST(a_cold_solve_meets_the_ordinary_allocator),
        SHELL_TEST(every_way_to_allocate_is_counted),
        SHELL_TEST(threads_are_counted_or_the_field_is_empty),
        SHELL_TEST(peak_memory_does_not_depend_on_the_place_in_a_sweep),
        SHELL_TEST(timed_solves_are_pinned_and_moved_about),
        SHELL_TEST(page_faults_are_left_out_of_a_warm_time_only_if_they_were_a_first_touch),
        SHELL_TEST(each_shift_moves_a_plugin_to_another_address),
        SHELL_TEST(prepare_and_release_come_in_pairs_outside_the_counts),
        SHELL_TEST(a_time_out_while_the_job_was_stopped_is_tried_again),
        SHELL_TEST(a_busy_machine_is_named),
        SHELL_TEST(the_memory_limit_holds_in_solve_and_in_bench),
        SHELL_TEST(a_limit_on_processor_time_is_not_called_lack_of_memory),
        SHELL_TEST(answer_only_searches_once_and_still_verifies_the_path)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
