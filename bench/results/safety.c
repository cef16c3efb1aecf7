/* The last check of a safe side. A side is derived from what a tile cost in the corridors and test
 * mazes, so it is checked here against every other maze that the run solved. */
#include "bench/results/stress_index.h"

/* A program's test mazes held at least this share of the square's tiles. */
#define PROGRAM_TESTED_SHARE 0.75

static void set_verdict(safety_row *row, const char *verdict, double side,
                        const overflow_row *cause) {
    row->verdict = verdict;
    row->safe_side = side;
    if (row->required_is_safe > 0)
        row->required_is_safe = fmax(row->required_rows, row->required_cols) <= side;
    row->witness = cause ? cause->maze : "";
    row->witness_rows = cause ? cause->rows : NAN;
    row->witness_cols = cause ? cause->cols : NAN;
}

bool contradicts_side(const overflow_row *tried, const stress_solver *solver,
                      const limit_result *result) {
    double side = result->safety.derived_side;
    if (result->builds.count == 0)
        return tried->overflowed > 0;
    if (fmax(tried->rows, tried->cols) <= side)
        return tried->overflowed > 0 || tried->shortfall > 0;
    double covered_tiles = side * side * (is_program(solver->info) ? PROGRAM_TESTED_SHARE : 1);
    return tried->overflowed > 0 && tried->overflow_tiles <= covered_tiles;
}

/* Withdraws the side, and returns true, if any maze showed threads, a fault or a contradiction.
 * Those are properties of the solver, so the mazes under every limit count. */
static bool withdraw_if_unsafe(const stress_solver *solver, safety_row *row) {
    FOR_EACH (result, &solver->results) {
        FOR_EACH (tried, &result->tried) {
            if (tried->uses_threads > 0)
                set_verdict(row, VERDICT_THREADS, NAN, NULL);
            else if (tried->faulty > 0)
                set_verdict(row, VERDICT_FAULTY, NAN, tried);
            else if (contradicts_side(tried, solver, result))
                set_verdict(row, VERDICT_CONTRADICTED, NAN, tried);
            else
                continue;
            return true;
        }
    }
    return false;
}

/* The safe side says nothing of a required size that is longer, so every maze within that size must
 * have finished. */
static void confirm_required_size(const limit_result *result, safety_row *row) {
    if (is_safe_at(row, fmax(row->required_rows, row->required_cols)))
        return;
    FOR_EACH (tried, &result->tried) {
        bool fits = tried->rows <= row->required_rows && tried->cols <= row->required_cols;
        if (fits && (!all_finished(tried) || tried->shortfall > 0))
            row->required_is_safe = false;
    }
}

void confirm_safety(const stress_solver *solver, limit_result *result) {
    safety_row *row = &result->safety;
    bool claims_side = is_safe_at(row, 1);
    if (!claims_side || withdraw_if_unsafe(solver, row) || is_built_in(solver->info))
        return;
    confirm_required_size(result, row);
    /* A maze that was not seen to finish may have been on its way to an overflow. */
    FOR_EACH (tried, &result->tried) {
        bool is_unfinished = tried->timed_out + tried->out_of_memory > 0;
        if (!is_unfinished || !is_safe_at(row, fmax(tried->rows, tried->cols)))
            continue;
        const overflow_row *last = find_crossing(result, tried->maze).finishes;
        set_verdict(row, VERDICT_UNFINISHED, last ? fmin(last->rows, last->cols) : NAN, tried);
    }
}
