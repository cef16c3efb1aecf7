/* The claims of a stress run: its frame sizes, its limits of depth, and the mazes that overflow. */
#include "bench/gate/claims.h"
#include "bench/gate/gate.h"

static const limit_row *find_build(const stress_cell *cell, const char *build) {
    if (!cell)
        return NULL;
    FOR_EACH (row, &cell->builds)
        if (same_text(row->build, build))
            return row;
    return NULL;
}

/* The largest stack that overflowed gives the truest frame size. */
static bool is_largest_with_frame(const stress_solver *solver, const limit_row *row) {
    const limit_row *largest = NULL;
    FOR_EACH (cell, &solver->cells) {
        const limit_row *other = find_build(cell, row->build);
        if (other && !isnan(other->bytes_per_level))
            largest = other;
    }
    return row == largest;
}

static void claim_limits(const stress_solver *solver, const stress_cell *cell,
                         const stress_cell *repeat, const char *excuse, run_record *results) {
    FOR_EACH (row, &cell->builds) {
        const limit_row *repeated = find_build(repeat, row->build);
        paired_count depth = {0};
        paired_count frame = {0};
        if (repeated) {
            add_counts(&depth, row->max_depth, repeated->max_depth);
            add_counts(&frame, round(row->bytes_per_level), round(repeated->bytes_per_level));
        }
        if (row == cell->builds.items && !isnan(row->max_depth))
            claim_count(
                results,
                intern_format("deepest search in %s, %s", describe_limit(cell->limit), row->solver),
                "max_depth", depth, excuse);
        if (is_largest_with_frame(solver, row))
            claim_count(
                results,
                intern_format("stack bytes per call, %s, %s build", row->solver, row->build),
                "bytes_per_level", frame, excuse);
    }
}

static bool was_cut_short(const overflow_row *row) {
    return row->finished + row->overflowed != row->mazes;
}

typedef struct {
    paired_count depths, overflows;
    const char *excuse;
} maze_totals;

/* Over the very same mazes, where both runs saw every one to its end. */
static void add_same_mazes(const stress_cell *cell, const stress_cell *repeat, const char *excuse,
                           maze_totals *totals) {
    FOR_EACH (row, &cell->ladder) {
        FOR_EACH (again, &repeat->ladder) {
            if (!SAME_POINT(row, again) || row->mazes != again->mazes || was_cut_short(row) ||
                was_cut_short(again))
                continue;
            add_counts(&totals->depths, row->max_depth_max, again->max_depth_max);
            add_counts(&totals->overflows, row->overflowed, again->overflowed);
            totals->excuse = totals->excuse ? totals->excuse : excuse;
        }
    }
}

void claim_stress(const run_record *earlier, run_record *results) {
    bool has_same_seed = same_text(option_text(&earlier->environment.settings, "seed"),
                                   option_text(&results->environment.settings, "seed"));
    maze_totals totals = {0};
    FOR_EACH (solver, &earlier->stress.solvers) {
        const char *label = solver->about->label;
        const char *excuse = difference_in_code(earlier, results, label);
        FOR_EACH (cell, &solver->cells) {
            const stress_cell *repeat = find_stress_cell(&results->stress, label, cell->limit);
            claim_limits(solver, cell, repeat, excuse, results);
            if (repeat && has_same_seed)
                add_same_mazes(cell, repeat, excuse, &totals);
        }
    }
    claim_count(results, "solves that overflow, in all", "overflowed", totals.overflows,
                totals.excuse);
    claim_count(results, "greatest depths of the mazes, in all", "max_depth_max", totals.depths,
                NULL);
}
