#include "bench/results/safety.h"

/* One level is kept in hand, because a dead end's frame may reach deeper than the goal's. A limit
 * that moves may move further than it was seen to, so its range is kept in hand too. */
static double safe_depth(const limit_row *probed, double allowance_bytes) {
    if (isnan(probed->max_depth))
        return probed->longest_probe;
    double level_bytes = probed->bytes_per_level > 0
                             ? probed->bytes_per_level
                             : probed->stack_limit_bytes / fmax(probed->max_depth, 1);
    double allowed_levels = isnan(allowance_bytes) ? 0 : ceil(allowance_bytes / level_bytes);
    double range = fmax(probed->max_depth_high - probed->max_depth, 0);
    return fmax(probed->max_depth - allowed_levels - range - 1, 0);
}

double derive_side(const limit_row *probed, double allowance_bytes) {
    return floor(sqrt(safe_depth(probed, allowance_bytes)));
}

static void rule(safety_row *row, const char *verdict, double side, const overflow_row *witness) {
    row->verdict = intern(verdict);
    row->safe_side = side >= 1 ? side : NAN;
    row->witness = witness ? witness->maze : intern("");
    row->witness_rows = witness ? witness->rows : NAN;
    row->witness_cols = witness ? witness->cols : NAN;
}

/* An overflow on a maze whose search cannot have been as deep as the probes allow. */
static bool contradicts(const overflow_row *tried, const table *limits, double allowance_bytes) {
    const limit_row *probed = find_default_limit(limits, tried->solver, LIMIT_OF(tried));
    if (tried->overflowed == 0)
        return false;
    if (!probed || isnan(probed->max_depth))
        return !probed || probed->status == STATUS_OK;
    double deepest = fmin(maze_tiles(tried), fmin(tried->overflow_tiles, tried->max_depth_max));
    return deepest <= safe_depth(probed, allowance_bytes);
}

/* What is wrong under one limit is wrong with the solver, so all its rows count. */
static bool find_objection(const table *limits, const evidence *seen, safety_row *row) {
    bool uses_threads = false;
    FOR_ROWS (limit_row, probed, limits)
        uses_threads |= same_text(probed->solver, row->solver) && probed->uses_threads > 0;
    FOR_ROWS (overflow_row, tried, seen)
        uses_threads |= same_text(tried->solver, row->solver) && tried->uses_threads > 0;
    if (uses_threads) {
        rule(row, VERDICT_THREADS, NAN, NULL);
        return true;
    }
    FOR_ROWS (overflow_row, tried, seen) {
        if (!same_text(tried->solver, row->solver))
            continue;
        if (tried->faulty > 0 || contradicts(tried, limits, row->allowance_bytes)) {
            rule(row, tried->faulty > 0 ? VERDICT_FAULTY : VERDICT_CONTRADICTED, NAN, tried);
            return true;
        }
    }
    return false;
}

/* A maze that was not seen to finish is not safe, whatever its count of tiles. */
static void stop_below_unfinished(const evidence *seen, safety_row *row) {
    FOR_ROWS (overflow_row, tried, seen) {
        bool is_unfinished = tried->timed_out + tried->out_of_memory > 0;
        bool is_vouched_for = is_safe_at(row, fmax(tried->rows, tried->cols));
        if (same_text(tried->solver, row->solver) && is_unfinished && is_vouched_for)
            rule(row, VERDICT_UNFINISHED,
                 last_finished_side(seen, row->solver, tried->maze, maze_tiles(tried)), tried);
    }
}

void judge_safety(const table *limits, const evidence *seen, safety_row *row) {
    const limit_row *probed = find_default_limit(limits, row->solver, LIMIT_OF(row));
    row->derived_side = probed ? derive_side(probed, row->allowance_bytes) : NAN;
    if (find_objection(limits, seen, row))
        return;
    if (!probed) {
        rule(row, VERDICT_NO_RECURSION, NAN, NULL);
    } else if (isnan(row->derived_side)) {
        rule(row, VERDICT_UNPROBED, NAN, NULL);
    } else if (!isnan(probed->max_depth)) {
        rule(row, VERDICT_DERIVED, row->derived_side, NULL);
    } else {
        /* If the stack does not grow at all, a larger room that finished vouches for its side. */
        const overflow_row *room =
            find_crossing(seen, row->solver, LIMIT_OF(row), intern("room")).finishes;
        double room_side = room && probed->bytes_per_level == 0 ? fmin(room->rows, room->cols) : 0;
        rule(row, VERDICT_NO_OVERFLOW, fmax(row->derived_side, room_side), NULL);
    }
    stop_below_unfinished(seen, row);
}

bool is_safe_at(const safety_row *row, double side) {
    return has_verdict(row, VERDICT_NO_RECURSION) || side <= row->safe_side;
}
