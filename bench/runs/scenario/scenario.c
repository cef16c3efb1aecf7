/* This file solves the queries of a scenario.
 *
 * A process and two passes for each query would cost several times as much as the search. So a
 * built-in solver gets a batch of queries in one process, on one copy of the map, and only the
 * counting pass, whose answers are verified as usual. That pass is slower than the plain code and
 * has larger frames, so a query that finishes there is within the limits. Any other query is
 * measured alone, as `solve` would measure it.
 *
 * A user's solver may keep state from one solve to the next, so each of its queries runs alone.
 *
 * No time is reported, so the queries are divided among jobs that run in parallel. Their results
 * are still reported in the order of the file. */
#include "bench/runs/scenario/scenario.h"

#include "bench/measure/measure.h"
#include "bench/measure/verify.h"
#include "bench/support/jobs.h"
#include "src/formats/moving_ai.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    MOST_QUERIES_PER_JOB = 64,
    LEAST_JOBS_PER_CORE = 4, /* so that no core waits long for the last job */
    /* A batch reserves room for the longest possible path of each query, so it has fewer queries on
     * a large map. A few always fit, because a search needs several times the room of its path. */
    MOST_PATH_BYTES = 32 << 20,
    QUERIES_THAT_ALWAYS_FIT = 4
};

typedef struct {
    const scenario_plan *plan;
    const scenario *file;
    const int64_t *lengths; /* one for each query */
    size_t queries_per_job;
    mb_maze maps[MOST_JOBS]; /* a copy for each job slot, in which the job marks its goals */
    _Atomic bool has_timed_out;

    pthread_mutex_t lock;  /* guards the fields below, and the calls of `report` */
    query_result *results; /* one for each query; `asked` is NULL until the query is done */
    size_t reported_count;
} scenario_runner;

/* The queries that one process solves. Their mazes share the tiles of one map. */
typedef struct {
    known_maze mazes[MOST_QUERIES_PER_JOB];
    mb_tile goals[MOST_QUERIES_PER_JOB];
    size_t query_indexes[MOST_QUERIES_PER_JOB]; /* in the scenario */
    size_t count;
} query_batch;

static size_t queries_per_job(const scenario_plan *plan, const scenario *file) {
    size_t fitting = MAX(QUERIES_THAT_ALWAYS_FIT, MOST_PATH_BYTES / mb_grid_size(plan->map));
    size_t even_share = file->count / (LEAST_JOBS_PER_CORE * job_limit());
    return MAX(1, MIN(MOST_QUERIES_PER_JOB, MIN(fitting, even_share)));
}

/* Keeps a query's result, and reports each result that no unfinished query comes before. */
static void finish_query(scenario_runner *self, size_t index, query_result result) {
    pthread_mutex_lock(&self->lock);
    result.asked = &self->file->items[index];
    self->results[index] = result;
    while (self->reported_count < self->file->count && self->results[self->reported_count].asked)
        self->plan->report(&self->results[self->reported_count++], self->plan->context);
    pthread_mutex_unlock(&self->lock);
}

static bool is_water(const mb_maze *water, uint32_t row, uint32_t col) {
    return water && row < water->rows && col < water->cols &&
           water->tiles[mb_tile_at(water, row, col)] == MB_WALL;
}

/* Returns the result of a query that check_query has refused for this reason. The map's water is
 * read as wall, so a query on water gets a reason of its own. */
static query_result reject(const scenario_plan *plan, const query *asked, mb_error *reason) {
    const mb_maze *water = has_size_of(asked, plan->map) ? plan->water : NULL;
    query_result result = {.is_on_water = true, .solved = empty_reading(STATUS_SKIPPED, 0, 0)};
    if (is_water(water, asked->start_row, asked->start_col))
        describe_error(reason, "the start %u,%u " IS_WATER, asked->start_row, asked->start_col);
    else if (is_water(water, asked->goal_row, asked->goal_col))
        describe_error(reason, "the goal %u,%u " IS_WATER, asked->goal_row, asked->goal_col);
    else
        result.is_on_water = false;
    result.solved.why = intern(reason->message);
    return result;
}

static void add_query(const scenario_runner *self, size_t index, query_batch *batch) {
    const query *asked = &self->file->items[index];
    mb_maze maze = self->maps[job_slot()];
    batch->goals[batch->count] = goal_of(&maze, asked);
    maze.start = start_of(&maze, asked);
    maze.goals = &batch->goals[batch->count];
    maze.goal_count = 1;
    int64_t shortest = self->plan->answer_only ? SHORTEST_UNCHECKED : self->lengths[index];
    batch->query_indexes[batch->count] = index;
    batch->mazes[batch->count++] = (known_maze){.maze = maze, .shortest = shortest};
}

/* A solve that times out beside other jobs must be run again alone. So once a query has timed out,
 * the rest run alone at once, and do not use up their time twice. */
static reading_list measure_queries(scenario_runner *self, const trial *queries, bool *fell_back) {
    counting_rule counting = self->plan->answer_only ? COUNT_NEVER : COUNT_IF_FINISHED;
    bool runs_alone = self->has_timed_out && is_in_parallel();
    if (runs_alone)
        begin_exclusive();
    reading_list readings = measure_batch(queries, counting, fell_back);
    if (runs_alone)
        end_exclusive();
    if (last_reading(&readings)->status == STATUS_TIMEOUT)
        self->has_timed_out = true;
    return readings;
}

static void solve_batch(scenario_runner *self, const query_batch *batch) {
    const scenario_plan *plan = self->plan;
    bool may_share_process = is_built_in(&plan->solver->info) && !plan->limits.memory_bytes;
    bool has_just_failed = false; /* A failure is likely to recur, so the next query runs alone. */
    for (size_t done = 0; done < batch->count;) {
        size_t count = may_share_process && !has_just_failed ? batch->count - done : 1;
        const trial rest = {.pass = plan->answer_only ? PASS_ANSWER : PASS_COUNT,
                            .solver = plan->solver,
                            .order = plan->order,
                            .limits = plan->limits,
                            .shares_tiles = true,
                            .mazes = &batch->mazes[done],
                            .maze_count = count};
        bool fell_back;
        reading_list readings = measure_queries(self, &rest, &fell_back);
        FOR_EACH (solved, &readings) {
            solved->metrics.length = verified_length(plan->solver, solved);
            finish_query(self, batch->query_indexes[done++],
                         (query_result){.fits_map = true, .solved = *solved});
        }
        has_just_failed = fell_back || !is_finished(last_reading(&readings)->status);
        readings_free(&readings);
    }
}

static void run_job(void *context, size_t job) {
    scenario_runner *self = context;
    mb_maze *map = &self->maps[job_slot()];
    if (!map->tiles) {
        *map = duplicate_maze(self->plan->map);
        set_goals(map, MB_GOALS_NONE);
    }
    size_t first = job * self->queries_per_job;
    size_t end = MIN(first + self->queries_per_job, self->file->count);
    query_batch batch = {0};
    for (size_t index = first; index < end; index++) {
        const query *asked = &self->file->items[index];
        mb_error reason;
        if (check_query(map, asked, &reason) == MB_OK)
            add_query(self, index, &batch);
        else
            finish_query(self, index, reject(self->plan, asked, &reason));
    }
    solve_batch(self, &batch);
}

void run_scenario(const scenario_plan *plan, const scenario *file, const int64_t *lengths) {
    scenario_runner self = {.plan = plan,
                            .file = file,
                            .lengths = lengths,
                            .queries_per_job = queries_per_job(plan, file),
                            .lock = PTHREAD_MUTEX_INITIALIZER,
                            .results = alloc_zeroed(file->count, sizeof *self.results)};
    size_t job_count = howmany(file->count, self.queries_per_job);
    run_in_parallel(run_job, &self, job_count, bytes_for_a_solve(size_of(plan->map)));
    for (size_t slot = 0; slot < MOST_JOBS; slot++)
        mb_maze_free(&self.maps[slot]);
    free(self.results);
}
