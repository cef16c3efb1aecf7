/* Solvers in child processes: their statuses, their readings and their limits. */
#include "bench/measure/builds.h"
#include "bench/measure/limit/limit_search.h"
#include "bench/measure/limit/shapes.h"
#include "bench/measure/plugin/plugin.h"
#include "bench/support/clock.h"
#include "bench/support/resources.h"
#include "bench/support/sanitizer.h"
#include "tests/support.h"

#include <glob.h>
#include <malloc.h>
#include <math.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static bench_solver plugin(const char *name) {
    bench_solver solver =
        load_plugin(intern_format(BUILD_FOLDER "/%s.so", name), NULL, FOR_SOLVING);
    assert_null(solver.load_error);
    return solver;
}

static bench_solver built_in(const char *name) {
    bench_solver solver;
    assert_true(find_built_in(name, &solver));
    return solver;
}

static reading try(pass_kind pass, bench_solver solver, uint32_t side, solve_limits limits) {
    reading result;
    known_maze known = generate_known("serpentine", (maze_size){side, side}, 1);
    trial plan = {.pass = pass,
                  .solver = &solver,
                  .limits = limits,
                  .mazes = &known,
                  .maze_count = 1,
                  .repeats = pass == PASS_TIMED};
    result = run_once(&plan);
    mb_maze_free(&known.maze);
    return result;
}

static run_status fate(const char *name, solve_limits limits) {
    return try(PASS_COLD, plugin(intern_format("tests/plugins/%s", name)), 9, limits).status;
}

TEST(each_way_to_fail_has_its_status) {
    assert_int_equal(fate("prints", (solve_limits){0}), STATUS_OK);
    assert_int_equal(fate("crashes", (solve_limits){0}), STATUS_CRASHED);
    assert_int_equal(fate("exits", (solve_limits){0}), STATUS_CRASHED);
    assert_int_equal(fate("babbles", (solve_limits){0}), STATUS_WRONG);
    assert_int_equal(fate("scribbles", (solve_limits){0}), STATUS_WRONG);
    assert_int_equal(fate("hangs", (solve_limits){.timeout_ns = 20 * MILLISECOND}), STATUS_TIMEOUT);
    if (!SANITIZED)
        assert_int_equal(fate("hoards", (solve_limits){.memory_bytes = 8 << 20}),
                         STATUS_OUT_OF_MEMORY);
}

TEST(stack_use_follows_depth_only_in_recursion) {
    skip_under_sanitizers();
    double per_level[2], flat[2];
    for (int i = 0; i < 2; i++) {
        uint32_t side = i ? 301 : 101;
        per_level[i] =
            try(PASS_COLD, built_in("recursive"), side, (solve_limits){0}).metrics.stack_bytes /
            try(PASS_COUNT, built_in("recursive"), side, (solve_limits){0}).metrics.max_depth;
        flat[i] = try(PASS_COLD, built_in("stack"), side, (solve_limits){0}).metrics.stack_bytes;
    }
    assert_true(per_level[0] >= 16);
    assert_near(per_level[0], per_level[1], 0.1);
    assert_between(flat[0], 1, 1023);
    assert_between(flat[1], 1, 1023);
}

TEST(a_plugins_plain_malloc_is_counted) {
    skip_under_sanitizers();
    reading counted = try(PASS_COUNT, plugin("examples/minimal"), 98, (solve_limits){0});
    assert_near(counted.metrics.allocations, 2, 0);
    assert_near(counted.metrics.heap_bytes, 2 * 100 * 100, 64);
    assert_true(isnan(counted.metrics.steps) && isnan(counted.metrics.max_depth));
}

/* Returns the frame size of `visit`, as -fstack-usage reports it. */
static double compilers_frame(const char *variant, const char *solver) {
    size_t size;
    const char *stem = intern_format(
        BUILD_FOLDER "/CMakeFiles/mazebench_%s.dir/src/solvers/%s.c.su", variant, solver);
    char *report = contents_of(stem, &size);
    const char *line = strstr(report, ":visit");
    assert_non_null(line);
    double bytes = strtod(strchr(line, '\t'), NULL);
    free(report);
    return bytes;
}

static double stack_bytes_on(const corridor *form, uint64_t tiles, const limit_search *search) {
    reading result;
    known_maze known = make_corridor(form, tiles, true);
    trial plan = {.pass = PASS_COLD,
                  .solver = search->solver,
                  .place.build = search->build,
                  .mazes = &known,
                  .maze_count = 1};
    result = run_once(&plan);
    mb_maze_free(&known.maze);
    return result.metrics.stack_bytes;
}

TEST(bytes_per_level_are_the_compilers_frame) {
    skip_under_sanitizers();
#if defined(__clang__) && defined(__x86_64__)
    const double return_address = 8; /* clang leaves this out of its figure. */
#else
    const double return_address = 0;
#endif
    for (size_t i = 0; i < 2 * (size_t)BUILD_COUNT; i++) {
        const char *name = i % 2 ? "relax" : "recursive";
        build_id build = (build_id)(i / 2);
        bench_solver solver = built_in(name);
        limit_search search = measure_stack_growth(&solver, build, (limit_rules){0});
        const char *variant = i / 2 < LAYOUT_COUNT ? "plain" : build_name(build);
        assert_near(search.bytes_per_level, compilers_frame(variant, name) + return_address, 0);
        for (const corridor *form = straight_corridors; form < straight_corridors + STRAIGHT_COUNT;
             form++)
            assert_near(stack_bytes_on(form, 2400, &search) - stack_bytes_on(form, 1200, &search),
                        1200 * search.bytes_per_level, 0);
    }
}

TEST(the_layouts_cover_a_cache_line) {
    for (size_t index = 0; mb_solver_at(index); index++)
        for (size_t layout = 0; layout < LAYOUT_COUNT; layout++) {
            uintptr_t entry = (uintptr_t)built_in_solver(index, (build_id)layout).solve;
            assert_int_equal(entry % 64, layout * LAYOUT_STEP);
        }
}

TEST(a_timed_solve_finds_its_memory_warm) {
    skip_under_sanitizers();
    bench_solver solver = plugin("tests/plugins/touches_heap");
    assert_true(try(PASS_COLD, solver, 9, (solve_limits){0}).metrics.page_faults > 500);
    assert_true(try(PASS_TIMED, solver, 9, (solve_limits){0}).metrics.page_faults < 10);
}

TEST(a_search_stops_at_the_very_step_of_its_limit) {
    double steps = try(PASS_COUNT, built_in("stack"), 21, (solve_limits){0}).metrics.steps;
    solve_limits limits = {.steps = (uint64_t)steps};
    assert_int_equal(try(PASS_COUNT, built_in("stack"), 21, limits).status, STATUS_OK);
    limits.steps--;
    assert_int_equal(try(PASS_COUNT, built_in("stack"), 21, limits).status, STATUS_STEP_LIMIT);
}

TEST(a_plugins_helpers_may_share_names_with_the_c_library) {
    reading counted = try(PASS_COUNT, plugin("tests/plugins/own_names"), 98, (solve_limits){0});
    assert_int_equal(counted.status, STATUS_OK);
    if (!SANITIZED)
        assert_near(counted.metrics.allocations, 2, 0);
}

TEST(a_solver_that_does_not_recurse_has_no_limit) {
    bench_solver solver = built_in("stack");
    limit_search search = measure_stack_growth(&solver, BUILD_DEFAULT, (limit_rules){0});
    depth_found depth = find_depth(&search, (recursion_limit){.amount = 64 << 10});
    assert_true(!depth.tiles.failed && !depth.tiles.overflowed);
}

typedef struct {
    size_t descriptors, mappings, heap_bytes;
} holdings;

static holdings held(void) {
    stop_usual_hosts();
    holdings now = {.heap_bytes = mallinfo2().uordblks};
    glob_t open_files;
    glob("/proc/self/fd/*", 0, NULL, &open_files);
    now.descriptors = open_files.gl_pathc;
    globfree(&open_files);
    FILE *maps = fopen("/proc/self/maps", "r");
    for (int c; (c = fgetc(maps)) != EOF;)
        now.mappings += c == '\n';
    fclose(maps);
    return now;
}

TEST(a_thousand_overflows_leak_nothing) {
    holdings before = {0};
    for (int i = 0; i <= 1000; i++) {
        assert_int_equal(
            try(PASS_COLD, built_in("recursive"), 101, (solve_limits){16 << 10}).status,
            STATUS_STACK_OVERFLOW);
        if (i == 0)
            before = held();
    }
    holdings after = held();
    assert_int_equal(after.descriptors, before.descriptors);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
    if (!SANITIZED) { /* In a sanitized build, LeakSanitizer checks this. */
        assert_int_equal(after.mappings, before.mappings);
        assert_near((double)after.heap_bytes, (double)before.heap_bytes, 8000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_to_fail_has_its_status),
        cmocka_unit_test(stack_use_follows_depth_only_in_recursion),
        cmocka_unit_test(a_plugins_plain_malloc_is_counted),
        cmocka_unit_test(bytes_per_level_are_the_compilers_frame),
        cmocka_unit_test(the_layouts_cover_a_cache_line),
        cmocka_unit_test(a_timed_solve_finds_its_memory_warm),
        cmocka_unit_test(a_search_stops_at_the_very_step_of_its_limit),
        cmocka_unit_test(a_plugins_helpers_may_share_names_with_the_c_library),
        cmocka_unit_test(a_solver_that_does_not_recurse_has_no_limit),
        cmocka_unit_test(a_thousand_overflows_leak_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
