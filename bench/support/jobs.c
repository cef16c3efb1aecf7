/* The pool of threads that runs jobs, and the lock that lets one job run alone. */
#include "bench/support/jobs.h"

#include "bench/support/resources.h"

#include <malloc.h>
#include <math.h>
#include <pthread.h>

#define THREAD_STACK_BYTES ((size_t)1 << 20) /* whatever ulimit -s says */

/* One call of run_in_parallel. */
typedef struct job_list {
    job_fn *job;
    void *context;
    size_t count, most_at_once;
    size_t started, running;
    size_t first_failure; /* `count` while there is none */
    mb_error last_error;  /* the error of the first job that failed */
    struct job_list *older;
} job_list;

static size_t given_limit;

/* `lock` guards the variables below. The threads never exit, because a host dies with the thread
 * that started it. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static job_list *newest_list;
static size_t thread_count, slots_taken;

/* Jobs that run in parallel hold this lock as readers. A job that runs alone holds it as the
 * writer. do_next_job releases it even if the job throws. */
static pthread_rwlock_t machine = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
typedef enum {
    NOT_IN_A_JOB,
    IN_PARALLEL,
    ALONE
} job_mode;
static _Thread_local job_mode own_mode;
static _Thread_local size_t slot;

void set_job_limit(size_t jobs) {
    given_limit = jobs;
}

size_t job_limit(void) {
    return given_limit ? given_limit : (size_t)fmin((double)usable_cores(), MOST_JOBS);
}

bool was_job_limit_given(void) {
    return given_limit > 0;
}

size_t job_slot(void) {
    return slot;
}

bool is_in_parallel(void) {
    return own_mode == IN_PARALLEL;
}

static void set_mode(job_mode wanted) {
    if (own_mode != NOT_IN_A_JOB)
        pthread_rwlock_unlock(&machine);
    own_mode = wanted;
    if (wanted == IN_PARALLEL)
        pthread_rwlock_rdlock(&machine);
    else if (wanted == ALONE)
        pthread_rwlock_wrlock(&machine);
}

void begin_exclusive(void) {
    set_mode(ALONE);
}

void end_exclusive(void) {
    set_mode(IN_PARALLEL);
}

void yield_to_exclusive_job(void) {
    /* Releasing the lock and taking it again lets a waiting writer go first. */
    if (is_in_parallel())
        set_mode(IN_PARALLEL);
}

static bool has_jobs_left(const job_list *list) {
    return list->started < list->count && list->first_failure == list->count;
}

static bool can_start_job(const job_list *list) {
    return has_jobs_left(list) && list->running < list->most_at_once;
}

typedef struct {
    const job_list *list;
    size_t index;
} job_call;

static void call_job(void *context) {
    const job_call *call = context;
    call->list->job(call->list->context, call->index);
}

/* Runs the list's next job. The caller holds `lock`, which is released while the job runs. */
static void do_next_job(job_list *list) {
    size_t index = list->started++;
    list->running++;
    pthread_mutex_unlock(&lock);
    set_mode(IN_PARALLEL);
    bool ok = try_call(call_job, &(job_call){.list = list, .index = index});
    set_mode(NOT_IN_A_JOB);
    pthread_mutex_lock(&lock);
    list->running--;
    if (!ok && index < list->first_failure) {
        list->first_failure = index;
        list->last_error = last_error;
    }
    pthread_cond_broadcast(&changed);
}

static void *serve_lists(void *unused) {
    pthread_mutex_lock(&lock);
    slot = ++slots_taken;
    for (;;) {
        job_list *list = newest_list;
        while (list && !can_start_job(list))
            list = list->older;
        if (list)
            do_next_job(list);
        else
            pthread_cond_wait(&changed, &lock);
    }
    return unused;
}

/* Grows the pool to this many threads, counting the caller. If a thread cannot be started, the
 * others do its share. */
static void add_threads(size_t wanted_threads) {
    mallopt(M_ARENA_MAX, 1); /* a thread's own arena would take 64 MiB of ulimit -v */
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    pthread_t thread;
    while (thread_count + 1 < wanted_threads &&
           pthread_create(&thread, &attributes, serve_lists, NULL) == 0)
        thread_count++;
    pthread_attr_destroy(&attributes);
}

static void work_through(job_list *list) {
    pthread_mutex_lock(&lock);
    add_threads((size_t)fmin((double)job_limit(), (double)(thread_count + list->most_at_once)));
    list->older = newest_list;
    newest_list = list;
    pthread_cond_broadcast(&changed);
    while (has_jobs_left(list) || list->running > 0)
        if (can_start_job(list))
            do_next_job(list);
        else
            pthread_cond_wait(&changed, &lock);
    job_list **link = &newest_list;
    while (*link != list)
        link = &(*link)->older;
    *link = list->older;
    pthread_mutex_unlock(&lock);
}

void run_in_parallel(job_fn *job, void *context, size_t count, double bytes_each) {
    double most = fmin((double)count, (double)job_limit());
    if (most > 1 && bytes_each > 0)
        most = fmin(most, floor(available_memory_bytes() / bytes_each));
    if (most <= 1) {
        for (size_t index = 0; index < count; index++)
            job(context, index);
        return;
    }
    job_list list = {.job = job,
                     .context = context,
                     .count = count,
                     .most_at_once = (size_t)most,
                     .first_failure = count};
    job_mode before = own_mode;
    set_mode(NOT_IN_A_JOB); /* A waiting caller must not keep a job from running alone. */
    work_through(&list);
    set_mode(before);
    if (list.first_failure < count) {
        last_error = list.last_error;
        rethrow();
    }
}
