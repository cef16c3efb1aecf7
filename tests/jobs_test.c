/* Work side by side: the pool, and what the commands promise of it. */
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

static bool count_job(void *context, size_t index, mb_error *error) {
    job_counts *seen = context;
    enter(seen);
    usleep(index == seen->first_to_fail ? 20000 : 1000);
    seen->done[index]++;
    seen->running--;
    return index < seen->first_to_fail || REFUSE(error, "job %zu", index);
}

/* It cannot end until as many as the limit allows have run at once. */
static bool meet_the_others(void *context, size_t index, mb_error *error) {
    job_counts *seen = context;
    enter(seen);
    for (int wait = 0; wait < 20000 && seen->most_running < (int)job_limit(); wait++)
        usleep(1000);
    usleep(1000);
    seen->done[index]++;
    seen->running--;
    return true;
}

TEST(each_job_runs_once_and_as_many_at_once_as_the_limit) {
    for (size_t limit = 1; limit <= 4; limit++) {
        job_counts seen = {0};
        set_job_limit(limit);
        assert_true(run_side_by_side(meet_the_others, &seen, COUNT, 0, NULL));
        assert_int_equal(seen.most_running, limit);
        for (size_t i = 0; i < COUNT; i++)
            assert_int_equal(seen.done[i], 1);
    }
}

TEST(no_more_run_at_once_than_memory_holds) {
    job_counts seen = {.first_to_fail = COUNT};
    set_job_limit(4);
    assert_true(run_side_by_side(count_job, &seen, COUNT, available_memory_bytes() / 2.5, NULL));
    assert_in_range(seen.most_running, 1, 2);
}

TEST(the_error_is_that_of_the_lowest_job_however_slow_it_is) {
    job_counts seen = {.first_to_fail = 5};
    mb_error error;
    set_job_limit(4);
    assert_false(run_side_by_side(count_job, &seen, COUNT, 0, &error));
    assert_string_equal(error.message, "job 5");
    assert_int_equal(seen.done[COUNT - 1], 0);
}

static bool sometimes_alone(void *context, size_t index, mb_error *error) {
    job_counts *seen = context;
    if (index % 4 > 0)
        return count_job(context, index, error);
    begin_alone();
    usleep(500);
    seen->beside_the_lone_one += seen->running;
    end_alone();
    return true;
}

static bool start_more_jobs(void *context, size_t index, mb_error *error) {
    return run_side_by_side(sometimes_alone, context, COUNT, 0, error);
}

TEST(a_job_that_is_alone_has_no_company_even_among_nested_jobs) {
    job_counts seen = {.first_to_fail = COUNT};
    mb_error error;
    set_job_limit(4);
    assert_true(run_side_by_side(start_more_jobs, &seen, 3, 0, &error));
    assert_int_equal(seen.beside_the_lone_one, 0);
    assert_int_equal(seen.done[1], 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_job_runs_once_and_as_many_at_once_as_the_limit),
        cmocka_unit_test(no_more_run_at_once_than_memory_holds),
        cmocka_unit_test(the_error_is_that_of_the_lowest_job_however_slow_it_is),
        cmocka_unit_test(a_job_that_is_alone_has_no_company_even_among_nested_jobs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
