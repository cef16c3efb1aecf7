/* find_limit for a whole process. */
#include "bench/measure/limit/folded_probe.h"
#include "bench/measure/limit/limit.h"
#include "bench/measure/limit/moving_limit.h"
#include "bench/measure/limit/probes.h"
#include "bench/support/clock.h"

#define SLOW_PROBE_NS (10.0 * SECOND) /* Go takes seconds to come near its limit */

enum {
    /* A runtime may allow far more than the stack that it is given: Go's limit is 1 GB. */
    USUAL_LONGEST_PROBE = 1 << 24,
    LEAST_FRAME_BYTES = 16,
    TIME_ALLOWANCE = 3 /* usual time-outs */
};

typedef struct {
    const candidate *entrant;
    fold shape;
    limit_row *row;
    bool ok;
    mb_error *error;
} prober;

static depth_result try_probe(void *context, uint64_t tiles) {
    prober *self = context;
    const bench_solver *solver = self->entrant->solver;
    known_maze corridor;
    self->ok =
        make_folded_probe(self->shape, tiles, takes_endpoints(solver), &corridor, self->error);
    if (!self->ok)
        return DEPTH_FAILS;
    attempt_terms terms = {.limit = self->row->stack_limit_bytes,
                           .timeout_ns =
                               TIME_ALLOWANCE * usual_timeout_ns(solver, size_of(&corridor.maze))};
    uint32_t side = corridor.maze.rows;
    outcome result;
    self->ok = attempt_maze(self->entrant, &corridor, terms, &result, self->error);
    mb_maze_free(&corridor.maze);
    if (!self->ok)
        return DEPTH_FAILS;
    if (is_finished(result.status))
        return result.cold_ns > SLOW_PROBE_NS ? DEPTH_FINISHES_SLOWLY : DEPTH_FINISHES;
    const char *why = result.why ? result.why : status_name(result.status);
    if (result.status == STATUS_STACK_OVERFLOW) {
        self->row->cause = intern(why);
        return DEPTH_OVERFLOWS;
    }
    self->row->status = result.status;
    self->row->cause = intern_format("at side %u: %s", side, why);
    return DEPTH_FAILS;
}

static void record_range(depth_range range, fold shape, limit_row *row) {
    if (range.failed || range.overflowed)
        row->probe = intern(fold_name(shape));
    if (range.failed)
        return;
    if (range.overflowed) {
        row->max_depth = (double)range.low;
        row->max_depth_high = (double)range.high;
    } else {
        row->longest_probe = (double)range.low;
    }
}

bool find_process_limit(const candidate *entrant, limit_row *row, mb_error *error) {
    prober self = {.entrant = entrant, .shape = FOLD_ROWS, .row = row, .ok = true, .error = error};
    double longest = fmax(USUAL_LONGEST_PROBE, row->stack_limit_bytes / (double)LEAST_FRAME_BYTES);
    const depth_trier trier = {.try_depth = try_probe,
                               .context = &self,
                               .least = SHORTEST_FOLDED_PROBE,
                               .most = (uint64_t)fmin(longest, LONGEST_PROBE)};
    depth_range worst = find_moving_limit(&trier);
    fold worst_shape = self.shape;

    /* The other fold usually needs one run, to show that it is no worse. */
    self.shape = FOLD_COLUMNS;
    bool has_depth = !worst.failed && worst.low >= trier.least;
    if (has_depth && try_probe(&self, worst.low) == DEPTH_OVERFLOWS) {
        depth_range other = find_moving_limit(&trier);
        if (!other.overflowed || other.low >= worst.low) { /* it did overflow once */
            other.overflowed = true;
            other.low = worst.low - 1;
        }
        worst = other;
        worst_shape = self.shape;
    } else if (has_depth && row->status != STATUS_OK) {
        worst.failed = true;
        worst_shape = self.shape;
    }
    record_range(worst, worst_shape, row);
    return self.ok;
}
