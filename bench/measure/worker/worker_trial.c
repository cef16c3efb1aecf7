/* The harness's half of a trial in a worker. worker.c is the other half. */
#include "bench/measure/plugin/plugin.h"
#include "bench/measure/worker/mailbox.h"
#include "bench/support/sanitizer.h"
#include "bench/support/units.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_KEPT_BLOCK (256 * MEBIBYTE)

enum {
    AMPLE_BYTES_PER_TILE = SANITIZED ? 1024 : 256,
    ALIGNMENT = 64
};

/* The mailbox is kept from trial to trial, because fresh pages cost more than a small trial does.
 */
static _Thread_local shared_block block;

/* Returns a stack size that has room for one frame for every tile of the largest maze. */
static size_t ample_stack(const trial *plan) {
    size_t tiles = 0;
    for (size_t i = 0; i < plan->maze_count && may_recurse(&plan->solver->info); i++)
        if (most_moves(&plan->mazes[i].maze) > tiles)
            tiles = most_moves(&plan->mazes[i].maze);
    return BASE_STACK_BYTES + tiles * AMPLE_BYTES_PER_TILE / MEBIBYTE * MEBIBYTE;
}

static size_t most_solves_per_maze(const trial *plan) {
    size_t takes = plan->pass == PASS_TIMED ? 1 + MOST_RETAKES : 1;
    return plan->repeats > 0 ? 1 + plan->repeats * takes : takes;
}

/* A warm-up maze gives a reading only if its solve fails, which ends the trial. So one extra
 * reading is enough. */
static size_t most_readings(const trial *plan) {
    return (plan->maze_count - plan->warm_up_count) * most_solves_per_maze(plan) + 1;
}

/* Returns the offset of a new part of `size` bytes, and moves `end` past it. */
static size_t reserve(size_t *end, size_t size) {
    size_t offset = (*end + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    *end = offset + size;
    return offset;
}

size_t pack_mazes(const trial *plan, packed_maze *list) {
    size_t end = plan->maze_count * sizeof *list;
    size_t tiles_offset = 0;
    for (size_t i = 0; i < plan->maze_count; i++) {
        const mb_maze *maze = &plan->mazes[i].maze;
        size_t goal_bytes = maze->goal_count * sizeof *maze->goals;
        packed_maze packed = {.rows = maze->rows,
                              .cols = maze->cols,
                              .stride = maze->stride,
                              .start = maze->start,
                              .goal_count = maze->goal_count};
        packed.goals_offset = reserve(&end, goal_bytes);
        bool has_new_tiles = i == 0 || !plan->shares_tiles;
        if (has_new_tiles)
            tiles_offset = reserve(&end, mb_grid_size(maze));
        packed.tiles_offset = tiles_offset;
        if (!list)
            continue;
        list[i] = packed;
        if (goal_bytes > 0)
            memcpy((char *)list + packed.goals_offset, maze->goals, goal_bytes);
        if (has_new_tiles)
            memcpy((char *)list + packed.tiles_offset, maze->tiles, mb_grid_size(maze));
    }
    return end;
}

/* Sets the offset of each part of the mailbox. Returns the size of the whole mailbox. */
static size_t lay_out(const trial *plan, trial_request *request) {
    size_t moves = 0;
    for (size_t i = 0; i < plan->maze_count - plan->warm_up_count; i++)
        moves += most_moves(&plan->mazes[i].maze) * most_solves_per_maze(plan);
    size_t end = sizeof(mailbox);
    request->mazes_offset = reserve(&end, pack_mazes(plan, NULL));
    request->readings_offset = reserve(&end, most_readings(plan) * sizeof(worker_reading));
    request->moves_offset = reserve(&end, moves);
    return end;
}

static trial_request request_for(const trial *plan) {
    trial_request request = {.pass = plan->pass,
                             .built_in = plan->solver->built_in,
                             .style = plan->solver->style,
                             .answer = plan->solver->info.answer,
                             .limits = plan->limits,
                             .place = plan->place,
                             .maze_count = plan->maze_count,
                             .warm_up_count = plan->warm_up_count,
                             .repeats = plan->repeats,
                             .touch_first = plan->touch_first,
                             .calibrates = plan->calibrates,
                             .watcher = plan->watcher};
    if (!is_built_in(&plan->solver->info))
        snprintf(request.library, sizeof request.library, "%s",
                 plan->solver->libraries[plan->place.build]);
    if (plan->pass == PASS_COUNT && plan->solver->watched_library)
        snprintf(request.watched_library, sizeof request.watched_library, "%s",
                 plan->solver->watched_library);
    if (plan->order)
        snprintf(request.order, sizeof request.order, "%s", plan->order);
    if (request.limits.stack_bytes == 0)
        request.limits.stack_bytes = ample_stack(plan);
    return request;
}

static void fill_mailbox(const trial *plan, trial_request *request) {
    size_t size = lay_out(plan, request);
    if (size > block.size) {
        shared_free(&block);
        block = shared_create(size);
    }
    mailbox *mail = block.bytes;
    *mail = (mailbox){.request = *request};
    pack_mazes(plan, in_mailbox(mail, request->mazes_offset));
}

static run_status explain_death(const trial_progress *progress, child_end end, const char **why) {
    if (progress->overflow == OVERFLOW_BY_A_LEAP)
        *why = "one call went far past the end of the stack, so the solver was built without "
               "stack probes; add -fstack-clash-protection, which clang 14 ignores on aarch64";
    if (progress->overflow != OVERFLOW_NONE)
        return STATUS_STACK_OVERFLOW;
    if (progress->passed_step_limit)
        return STATUS_STEP_LIMIT;
    if (end.fate == CHILD_OUT_OF_CPU_TIME)
        *why = "it used up the processor time that ulimit -t allows";
    if (end.fate == CHILD_TIMED_OUT || end.fate == CHILD_OUT_OF_CPU_TIME)
        return STATUS_TIMEOUT;
    /* A SIGKILL that we did not send is the kernel's answer to a lack of memory. */
    if (progress->allocation_failed || (end.fate == CHILD_SIGNALLED && end.code == SIGKILL))
        return STATUS_OUT_OF_MEMORY;
    if (end.fate == CHILD_SIGNALLED)
        *why = intern_format("it died of a signal: %s", strsignal(end.code));
    else
        *why = intern_format("it called exit(%d)", end.code);
    return STATUS_CRASHED;
}

/* Returns whether the mailbox's counts and indexes are in range. A solver's stray write can damage
 * them. */
static bool is_intact(const trial *plan, const trial_progress *progress,
                      const worker_reading *sent) {
    if (progress->maze >= plan->maze_count || progress->reading_count > most_readings(plan))
        return false;
    for (size_t i = 0; i < progress->reading_count; i++) {
        const worker_reading *result = &sent[i];
        if (result->maze >= plan->maze_count || (unsigned)result->status >= STATUS_COUNT)
            return false;
        if (result->has_moves && result->path_length > most_moves(&plan->mazes[result->maze].maze))
            return false;
    }
    return true;
}

static const char *describe_fault(wrapper_fault fault) {
    switch (fault) {
    case WRAPPER_DECLINED:
        return "its wrapper declines the maze, as when an array is too small; --max-size names the "
               "largest maze that it takes";
    case WRAPPER_DID_NOT_RUN:
        return "its wrapper answered without reaching MB_RUN, so nothing was measured";
    case WRAPPER_RAN_AGAIN:
        return "its wrapper reached MB_RUN twice in one solve; put the whole search in one MB_RUN";
    default:
        return NULL;
    }
}

reading unpack_reading(const worker_reading *sent) {
    reading unpacked = empty_reading(sent->status, sent->maze, sent->repeat);
    if (sent->status == STATUS_OK)
        unpacked.solution = (mb_solution){.found = true, .path.length = sent->path_length};
    unpacked.why = describe_fault(sent->fault);
    unpacked.metrics = sent->metrics;
    unpacked.prepare_stack_bytes = sent->prepare_stack_bytes;
    unpacked.most_calls = sent->most_calls;
    unpacked.declined = sent->status == STATUS_OUT_OF_MEMORY;
    unpacked.disturbed = sent->disturbed;
    unpacked.replaced = sent->replaced;
    return unpacked;
}

/* Copies a reading and its moves out of the mailbox, and advances `moves` past them. */
static reading take_reading(const worker_reading *sent, const char **moves) {
    reading taken = unpack_reading(sent);
    mb_path *path = &taken.solution.path;
    if (sent->has_moves) {
        path->moves = malloc(path->length + 1);
        if (!path->moves)
            THROW("out of memory for a path of %zu moves", path->length);
        memcpy(path->moves, *moves, path->length);
        *moves += path->length;
    }
    return taken;
}

static reading_list collect(const trial *plan, const trial_request *request, child_end end) {
    mailbox *mail = block.bytes;
    const trial_progress *progress = &mail->progress;
    const worker_reading *sent = in_mailbox(mail, request->readings_offset);
    if (end.fate == CHILD_RETURNED && !progress->started)
        THROW("%s", *progress->setup_error.message ? progress->setup_error.message
                                                   : "a worker could not map its mazes");
    bool intact = is_intact(plan, progress, sent);
    size_t count = intact ? progress->reading_count : 0;
    const char *moves = in_mailbox(mail, request->moves_offset);
    reading_list readings = {0};
    for (size_t i = 0; i < count; i++) {
        APPEND(&readings, take_reading(&sent[i], &moves));
        if (plan->calibrates)
            LAST_OF(&readings).metrics.calibration_ns = progress->calibration_ns;
    }
    if (!intact || (count == 0 && end.fate == CHILD_RETURNED)) {
        APPEND(&readings, empty_reading(STATUS_CRASHED, 0, 0));
        LAST_OF(&readings).why = "it wrote over memory that is not its own";
    } else if (count > 0 && !is_finished(LAST_OF(&readings).status)) {
        if (LAST_OF(&readings).status == STATUS_WRONG && !LAST_OF(&readings).why)
            LAST_OF(&readings).why =
                "it returned none of MB_FOUND, MB_NO_PATH and MB_OUT_OF_MEMORY";
    } else if (end.fate != CHILD_RETURNED) {
        reading died = empty_reading(STATUS_CRASHED, progress->maze, progress->repeat);
        died.status = explain_death(progress, end, &died.why);
        APPEND(&readings, died);
    }
    LAST_OF(&readings).paused = end.paused;
    return readings;
}

reading_list run_in_worker(const trial *plan) {
    trial_request request = request_for(plan);
    const task_options options = {.host = plan->host,
                                  .shows_output = plan->show_output,
                                  .pinned = plan->place.pinned,
                                  .cpu = plan->place.cpu};
    if (!is_built_in(&plan->solver->info))
        check_unchanged(request.library);
    fill_mailbox(plan, &request);
    child_end end = run_task(options, TASK_TRIAL, &block);
    reading_list readings = collect(plan, &request, end);
    if (block.size > LARGEST_KEPT_BLOCK)
        shared_free(&block);
    return readings;
}
