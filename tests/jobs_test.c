/* Parallel jobs: the pool of threads, and what the commands promise about it. */
#include "bench/measure/plugin/plugin.h"
#include "bench/measure/trial.h"
#include "bench/support/jobs.h"
#include "bench/support/resources.h"
#include "tests/shell.h"

#include <stdatomic.h>
#include <unistd.h>

enum {
    COUNT = 40
};

typedef struct {
    _Atomic int running, most_running, beside_the_lone_one;
    _Atomic int done[COUNT];
    size_t first_to_fail;
} job_counts;

static void enter(job_counts *seen) {
    int running = ++seen->running;
    for (int most = seen->most_running; running > most;)
        atomic_compare_exchange_weak(&seen->most_running, &most, running);
}

static void count_job(void *context, size_t index) {
    job_counts *seen = context;
    enter(seen);
    usleep(index == seen->first_to_fail ? 20000 : 1000);
    seen->done[index]++;
    seen->running--;
    if (index >= seen->first_to_fail)
        THROW("job %zu", index);
}

static void count_jobs(void *seen) {
    run_in_parallel(count_job, seen, COUNT, 0);
}

/* This job cannot end until as many jobs as the limit allows have run at once. */
static void meet_the_others(void *context, size_t index) {
    job_counts *seen = context;
    enter(seen);
    for (int wait = 0; wait < 20000 && seen->most_running < (int)job_limit(); wait++)
        usleep(1000);
    usleep(1000);
    seen->done[index]++;
    seen->running--;
}

TEST(each_job_runs_once_and_as_many_at_once_as_the_limit) {
    for (size_t limit = 1; limit <= 4; limit++) {
        job_counts seen = {0};
        set_job_limit(limit);
        run_in_parallel(meet_the_others, &seen, COUNT, 0);
        assert_int_equal(seen.most_running, limit);
        for (size_t i = 0; i < COUNT; i++)
            assert_int_equal(seen.done[i], 1);
    }
}

TEST(no_more_run_at_once_than_memory_holds) {
    job_counts seen = {.first_to_fail = COUNT};
    set_job_limit(4);
    double on_machine = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    assert_between(available_memory_bytes(), 1 << 20, on_machine);
    run_in_parallel(count_job, &seen, COUNT, available_memory_bytes() / 2.5);
    assert_in_range(seen.most_running, 1, 2);
}

TEST(the_error_is_that_of_the_lowest_job_however_slow_it_is) {
    job_counts seen = {.first_to_fail = 5};
    set_job_limit(4);
    assert_false(try_call(count_jobs, &seen));
    assert_string_equal(last_error.message, "job 5");
    assert_int_equal(seen.done[COUNT - 1], 0);
}

static void sometimes_alone(void *context, size_t index) {
    job_counts *seen = context;
    if (index % 4 > 0) {
        count_job(context, index);
        return;
    }
    begin_exclusive();
    usleep(500);
    seen->beside_the_lone_one += seen->running;
    end_exclusive();
}

static void start_more_jobs(void *context, size_t index) {
    run_in_parallel(sometimes_alone, context, COUNT, 0);
}

TEST(an_exclusive_job_runs_alone_even_among_nested_jobs) {
    job_counts seen = {.first_to_fail = COUNT};
    set_job_limit(4);
    run_in_parallel(start_more_jobs, &seen, 3, 0);
    assert_int_equal(seen.beside_the_lone_one, 0);
    assert_int_equal(seen.done[1], 3);
}

static void give_up_alone(void *unused, size_t index) {
    begin_exclusive();
    THROW("alone");
}

static void start_lone_jobs(void *unused) {
    run_in_parallel(give_up_alone, NULL, COUNT, 0);
}

TEST(a_job_that_gives_up_alone_lets_the_others_run_again) {
    job_counts seen = {.first_to_fail = COUNT};
    set_job_limit(4);
    assert_false(try_call(start_lone_jobs, NULL));
    assert_true(try_call(count_jobs, &seen));
    assert_int_equal(seen.done[COUNT - 1], 1);
}

static void fail_twice(void *reached) {
    assert_false(try_call(start_lone_jobs, NULL));
    ++*(int *)reached;
    THROW("%s, and then again", last_error.message);
}

TEST(giving_up_returns_to_the_innermost_attempt) {
    int reached = 0;
    set_job_limit(4);
    assert_false(try_call(fail_twice, &reached));
    assert_int_equal(reached, 1);
    assert_string_equal(last_error.message, "alone, and then again");
}

static void solve_once(void *plan, size_t index) {
    run_status status = run_once(plan).status;
    if (status != STATUS_UNVERIFIED)
        THROW("%s", status_name(status));
}

TEST(parallel_jobs_cause_no_time_out) {
    bench_solver solver =
        load_plugin(BUILD_FOLDER "/tests/plugins/needs_the_machine.so", NULL, FOR_SOLVING);
    solver.info.unverified = true;
    known_maze maze = generate_known("open", (maze_size){5, 5}, 1);
    trial plan = {.pass = PASS_ANSWER,
                  .solver = &solver,
                  .limits.timeout_ns = 500000000,
                  .mazes = &maze,
                  .maze_count = 1};
    set_job_limit(3);
    while (access("clashed", F_OK) != 0)
        run_in_parallel(solve_once, &plan, 6, 0);
    stop_usual_hosts();
    mb_maze_free(&maze.maze);
}

/* All columns but those of times, of what follows from times, and of resident memory. */
#define WITHOUT_TIMES                                                                              \
    "awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) kept[i] = $i !~ "                                \
    "/_ns$|ratio|noise|disturbed|rss|page_faults|repeats/ || $i == \"length_ratio\" } "            \
    "{ for (i = 1; i <= NF; i++) if (kept[i]) printf \"%%s,\", $i; print \"\" }'"

TEST(a_sweep_gives_the_same_rows_for_any_number_of_jobs) {
    for (int jobs = 1; jobs <= 5; jobs += 4) {
        expect(0,
               "mazebench bench --maze backtracker:loops=0.3 --sizes 17,41 --mazes 11 --rounds 1 "
               "--solver stack,relax,bfs --step-limit 9000 --jobs %d --no-charts --out run%d",
               jobs, jobs);
        expect(0, "for table in runs summary; do " WITHOUT_TIMES " run%d/$table.csv; done >rows%d",
               jobs, jobs);
    }
    expect(0, "grep -q ,step_limit, rows1 && grep -q ,skipped, rows1 && grep -q ,steps, rows1");
    expect(0, "diff rows1 rows5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_job_runs_once_and_as_many_at_once_as_the_limit),
        cmocka_unit_test(no_more_run_at_once_than_memory_holds),
        cmocka_unit_test(the_error_is_that_of_the_lowest_job_however_slow_it_is),
        cmocka_unit_test(an_exclusive_job_runs_alone_even_among_nested_jobs),
        cmocka_unit_test(a_job_that_gives_up_alone_lets_the_others_run_again),
        cmocka_unit_test(giving_up_returns_to_the_innermost_attempt),
        SHELL_TEST(parallel_jobs_cause_no_time_out),
        SHELL_TEST(a_sweep_gives_the_same_rows_for_any_number_of_jobs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
