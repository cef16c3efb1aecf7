/* This file runs one search for `solve`, and records the tiles or the frames that will be drawn. */
#include "bench/runs/solve/solve.h"

#include "bench/measure/worker/guarded_stack.h"
#include "bench/measure/worker/process.h"

#include <math.h>

#define STACK_WHERE_UNLIMITED ((size_t)1 << 30)

/* Throws if the counting pass failed, because the output that was asked for needs that pass. */
static void require_counts(const search *done) {
    run_status counting = done->result.counting_status;
    if (is_finished(done->result.status) && !is_finished(counting) &&
        !is_program(&done->plan.solver->info))
        THROW("the counting pass of %s ended as %s; --answer-only leaves that pass out",
              done->plan.solver->info.label, status_name(counting));
}

static void mark_path(search *done) {
    const mb_maze *maze = &done->plan.mazes->maze;
    const mb_path *path = &done->result.solution.path;
    mb_tile tile = maze->start;
    done->entries[tile] |= ON_PATH;
    for (size_t i = 0; i < path->length; i++) {
        tile += mb_offset(maze, path->moves[i]);
        done->entries[tile] |= ON_PATH;
    }
}

static void watch_tiles(search *next) {
    const mb_maze *maze = &next->plan.mazes->maze;
    shared_block record = shared_create(tile_record_size(maze));
    next->distances = record.bytes;
    next->entries = entries_in(record.bytes, mb_grid_size(maze));
    next->plan.watcher = (observer){.kind = OBSERVE_TILES, .block_id = record.id};
}

static reading measure_with_counters(const trial *plan, known_maze *known) {
    if (known->shortest == SHORTEST_UNCHECKED) {
        if (is_built_in(&plan->solver->info))
            return measure_beside_verifier(plan, known);
        /* A user's solver may give only a length, which cannot be verified afterwards. */
        *known = with_shortest(known->maze);
    }
    return measure_maze(plan, COUNT_IF_FINISHED);
}

search run_search(const trial *plan, known_maze *known, search_options options) {
    search done = {.plan = *plan,
                   .rule_words = "",
                   .cost = {.frame_bytes = NAN, .entry_bytes = NAN, .deepest_level = NAN}};
    done.plan.mazes = known;
    done.plan.maze_count = 1;
    if (options.tiles)
        watch_tiles(&done);
    done.plan.keeps_answers = true;
    done.result = options.counters ? measure_with_counters(&done.plan, known)
                                   : measure_maze(&done.plan, COUNT_NEVER);
    if (done.entries && has_verified_moves(&done.result))
        mark_path(&done);
    if (options.counters)
        require_counts(&done);
    return done;
}

void film_search(search *done, const film_plan *plan) {
    if (!done->plan.solver->counts_steps)
        return; /* the film shows this solver as finished from the first frame */
    size_t size = sizeof(film) + plan->frame_count * mb_grid_size(&done->plan.mazes->maze);
    shared_block block = shared_create(size);
    done->reel = block.bytes;
    done->reel->plan = *plan;
    trial filming = done->plan;
    filming.watcher = (observer){.kind = OBSERVE_FILM, .block_id = block.id};
    filming.show_output = false;
    reading_free(&done->result);
    done->result = measure_maze(&filming, COUNT_IF_FINISHED);
    require_counts(done);
}

size_t usual_stack_bytes(void) {
    size_t limit = user_stack_limit();
    if (limit == 0)
        return STACK_WHERE_UNLIMITED;
    return limit < LEAST_STACK_BYTES ? LEAST_STACK_BYTES : limit;
}
