#include "bench/runs/solve/solve.h"

#include "bench/measure/worker/guarded_stack.h"
#include "bench/measure/worker/process.h"

#include <math.h>

#define STACK_WHERE_UNLIMITED ((size_t)1 << 30)

/* What was asked for cannot be shown without the counting pass. */
static bool has_counts(const search *done, mb_error *error) {
    run_status counting = done->result.counting_status;
    if (!is_finished(done->result.status) || is_finished(counting) || !done->plan.solver->warms_up)
        return true;
    return REFUSE(error, "the counting pass of %s ended as %s; --answer-only leaves that pass out",
                  done->plan.solver->label, status_name(counting));
}

static void mark_path(search *done) {
    const mb_maze *maze = &done->plan.mazes->maze;
    const mb_path *path = &done->result.solution.path;
    mb_tile tile = maze->start;
    done->entries[tile] |= ON_PATH;
    for (size_t i = 0; path->moves && i < path->length; i++) {
        tile += mb_offset(maze, path->moves[i]);
        done->entries[tile] |= ON_PATH;
    }
}

static bool watch_tiles(search *out, mb_error *error) {
    const mb_maze *maze = &out->plan.mazes->maze;
    if (!shared_create(tile_record_size(maze), &out->tile_record, error))
        return false;
    out->distances = out->tile_record.bytes;
    out->entries = entries_in(out->tile_record.bytes, mb_grid_size(maze));
    out->plan.watcher = (observer){.kind = OBSERVE_TILES, .block_id = out->tile_record.id};
    return true;
}

bool run_search(const trial *plan, search_wishes wishes, search *out, mb_error *error) {
    *out = (search){.plan = *plan,
                    .cost = {.frame_bytes = NAN, .entry_bytes = NAN, .deepest_level = NAN}};
    if (wishes.tiles && !watch_tiles(out, error))
        return false;
    out->plan.keeps_paths = true;
    counting_rule counting = wishes.counters ? COUNT_IF_FINISHED : COUNT_NEVER;
    if (!measure_maze(&out->plan, counting, &out->result, error))
        return false;
    if (out->entries && out->result.status == STATUS_OK)
        mark_path(out);
    return !wishes.counters || has_counts(out, error);
}

bool film_search(search *done, const film_plan *plan, mb_error *error) {
    if (!done->plan.solver->counts_steps)
        return true; /* it is shown as finished from the first frame */
    size_t size = sizeof(film) + plan->frame_count * mb_grid_size(&done->plan.mazes->maze);
    if (!shared_create(size, &done->film, error))
        return false;
    film *reel = done->film.bytes;
    reel->plan = *plan;
    trial filming = done->plan;
    filming.watcher = (observer){.kind = OBSERVE_FILM, .block_id = done->film.id};
    filming.show_output = false;
    mb_solution_free(&done->result.solution);
    return measure_maze(&filming, COUNT_IF_FINISHED, &done->result, error) &&
           has_counts(done, error);
}

void search_free(search *done) {
    mb_solution_free(&done->result.solution);
    shared_free(&done->tile_record);
    shared_free(&done->film);
    shared_free(&done->step_log);
}

size_t usual_stack_bytes(void) {
    size_t limit = user_stack_limit();
    if (limit == 0)
        return STACK_WHERE_UNLIMITED;
    return limit < LEAST_STACK_BYTES ? LEAST_STACK_BYTES : limit;
}
