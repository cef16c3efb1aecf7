/* This file solves the queries of a scenario.
 *
 * A process and two passes for each query would cost several times as much as the search. So a
 * built-in solver gets a batch of queries in one process, and only the counting pass, whose answers
 * are verified as usual. That pass is slower than the plain code and has larger frames, so a query
 * that finishes there is within the limits. Any other query is measured alone, as `solve` would
 * measure it.
 *
 * A user's solver may keep state from one solve to the next, so each of its queries runs alone. */
#include "bench/runs/scenario/scenario.h"

#include "bench/measure/measure.h"
#include "bench/measure/verify.h"
#include "src/formats/moving_ai.h"
#include <sys/param.h>

enum {
    LARGEST_BATCH = 8,
    MOST_BATCH_BYTES = 8 << 20
};

typedef struct {
    const scenario_plan *plan;
    const query *queries;
    const int64_t *lengths;          /* one for each query */
    known_maze mazes[LARGEST_BATCH]; /* copies of the map, one for each query of a batch */
    size_t maze_count;
    size_t batch_size; /* of the next batch */
} scenario_runner;

static size_t largest_batch(const scenario_plan *plan) {
    if (!is_built_in(&plan->solver->info) || plan->limits.memory_bytes)
        return 1;
    size_t fitting = MOST_BATCH_BYTES / mb_grid_size(plan->map);
    if (fitting == 0)
        return 1;
    return fitting < LARGEST_BATCH ? fitting : LARGEST_BATCH;
}

static bool is_water(const mb_maze *water, uint32_t row, uint32_t col) {
    return water && row < water->rows && col < water->cols &&
           water->tiles[mb_tile_at(water, row, col)] == MB_WALL;
}

/* Gives a copy of the map the query's start and goal. Returns false, with the reason in `rejected`,
 * if the query does not fit the map. */
static bool apply_query(const scenario_runner *self, const query *asked, known_maze *known,
                        query_result *rejected) {
    mb_maze *maze = &known->maze;
    mb_error error;
    *rejected = (query_result){.asked = asked, .solved = empty_reading(STATUS_SKIPPED, 0, 0)};
    if (asked->map_rows != maze->rows || asked->map_cols != maze->cols) {
        describe_error(&error, "the query is for a map of %ux%u, and this one is %ux%u",
                       asked->map_rows, asked->map_cols, maze->rows, maze->cols);
    } else if (is_water(self->plan->water, asked->start_row, asked->start_col)) {
        describe_error(&error, "the start %u,%u " IS_WATER, asked->start_row, asked->start_col);
        rejected->is_on_water = true;
    } else if (is_water(self->plan->water, asked->goal_row, asked->goal_col)) {
        describe_error(&error, "the goal %u,%u " IS_WATER, asked->goal_row, asked->goal_col);
        rejected->is_on_water = true;
    } else if (mb_maze_set_goals(maze, MB_GOALS_NONE, &error) == MB_OK &&
               mb_maze_set_start(maze, asked->start_row, asked->start_col, &error) == MB_OK &&
               mb_maze_add_goal(maze, asked->goal_row, asked->goal_col, &error) == MB_OK) {
        known->shortest =
            self->plan->answer_only ? SHORTEST_UNCHECKED : self->lengths[asked - self->queries];
        return true;
    }
    rejected->solved.why = intern(error.message);
    return false;
}

/* Solves a batch of the queries that are left, and returns how many it took. Batches grow while
 * they finish, and begin again at one after a failure, which is likely to recur. */
static size_t solve_batch(scenario_runner *self, const query *queries, size_t left) {
    const scenario_plan *plan = self->plan;
    query_result rejected;
    size_t ready = 0;
    while (ready < self->batch_size && ready < left &&
           apply_query(self, &queries[ready], &self->mazes[ready], &rejected))
        ready++;
    if (ready == 0) {
        plan->report(&rejected, plan->context);
        return 1;
    }
    const trial batch = {.pass = plan->answer_only ? PASS_ANSWER : PASS_COUNT,
                         .solver = plan->solver,
                         .order = plan->order,
                         .limits = plan->limits,
                         .mazes = self->mazes,
                         .maze_count = ready};
    counting_rule counting = plan->answer_only ? COUNT_NEVER : COUNT_IF_FINISHED;
    bool fell_back;
    reading_list readings = measure_batch(&batch, counting, &fell_back);
    size_t taken = readings.count;
    for (size_t i = 0; i < taken; i++) {
        query_result result = {.asked = &queries[i], .fits_map = true, .solved = readings.items[i]};
        result.solved.metrics.length = verified_length(plan->solver, &result.solved);
        plan->report(&result, plan->context);
    }
    bool has_finished = !fell_back && is_finished(last_reading(&readings)->status);
    self->batch_size = has_finished ? MIN(2 * self->batch_size, self->maze_count) : 1;
    readings_free(&readings);
    return taken;
}

static bool is_open(const mb_maze *map, uint32_t row, uint32_t col) {
    return row < map->rows && col < map->cols && map->tiles[mb_tile_at(map, row, col)] != MB_WALL;
}

int64_t *find_lengths(const mb_maze *map, const scenario *file) {
    int64_t *lengths = alloc_zeroed(file->count + 1, sizeof *lengths);
    distance_finder finder = distance_finder_create(map);
    for (size_t i = 0; i < file->count; i++) {
        const query *asked = &file->items[i];
        bool fits = asked->map_rows == map->rows && asked->map_cols == map->cols &&
                    is_open(map, asked->start_row, asked->start_col) &&
                    is_open(map, asked->goal_row, asked->goal_col);
        lengths[i] =
            fits ? find_distance(&finder, mb_tile_at(map, asked->start_row, asked->start_col),
                                 mb_tile_at(map, asked->goal_row, asked->goal_col))
                 : MB_UNREACHABLE;
    }
    distance_finder_free(&finder);
    return lengths;
}

void run_scenario(const scenario_plan *plan, const scenario *file, const int64_t *lengths) {
    scenario_runner self = {.plan = plan,
                            .queries = file->items,
                            .lengths = lengths,
                            .maze_count = largest_batch(plan),
                            .batch_size = largest_batch(plan)};
    for (size_t i = 0; i < self.maze_count; i++)
        self.mazes[i].maze = duplicate_maze(plan->map);
    for (size_t next = 0; next < file->count;)
        next += solve_batch(&self, &file->items[next], file->count - next);
    for (size_t i = 0; i < self.maze_count; i++)
        mb_maze_free(&self.mazes[i].maze);
}
