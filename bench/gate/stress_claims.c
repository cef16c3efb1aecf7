/* The claims of a stress run: its frame sizes, its limits of depth, and the mazes that overflow. */
#include "bench/gate/claims.h"
#include "bench/gate/gate.h"

static const limit_row *find_build(const limit_result *result, const char *build) {
    if (!result)
        return NULL;
    FOR_EACH (row, &result->builds)
        if (same_text(row->build, build))
            return row;
    return NULL;
}

/* Returns whether the row is from the largest limit that has a frame size for its build. That limit
 * gives the most accurate frame size. */
static bool is_largest_with_frame(const stress_solver *solver, const limit_row *row) {
    const limit_row *largest = NULL;
    FOR_EACH (result, &solver->results) {
        const limit_row *other = find_build(result, row->build);
        if (other && !isnan(other->bytes_per_level))
            largest = other;
    }
    return row == largest;
}

static void claim_limits(const stress_solver *solver, const limit_result *result,
                         const limit_result *repeat, build_difference excuse, run_record *results) {
    FOR_EACH (row, &result->builds) {
        const limit_row *repeated = find_build(repeat, row->build);
        paired_count depth = {0};
        paired_count frame = {0};
        if (repeated) {
            add_counts(&depth, row->max_depth, repeated->max_depth);
            add_counts(&frame, round(row->bytes_per_level), round(repeated->bytes_per_level));
        }
        if (row == result->builds.items && !isnan(row->max_depth))
            claim_count(results,
                        intern_format("deepest search in %s, %s", describe_limit(result->limit),
                                      row->solver),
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
    build_difference excuse; /* the weakest excuse among the solvers whose overflows differ */
} maze_totals;

/* Adds the depths and overflows of the mazes that both runs tried, where every solve either
 * finished or overflowed. */
static void add_same_mazes(const limit_result *result, const limit_result *repeat,
                           paired_count *depths, paired_count *overflows) {
    FOR_EACH (row, &result->growing_sizes) {
        FOR_EACH (again, &repeat->growing_sizes) {
            if (!SAME_WORKLOAD(row, again) || row->mazes != again->mazes || was_cut_short(row) ||
                was_cut_short(again))
                continue;
            add_counts(depths, row->max_depth_max, again->max_depth_max);
            add_counts(overflows, row->overflowed, again->overflowed);
        }
    }
}

/* Adds one solver's overflows to the totals. The weakest excuse is kept, because a different build
 * of one solver must not excuse a change in another solver. */
static void add_overflows(maze_totals *totals, paired_count own, build_difference excuse,
                          bool is_users_change) {
    bool is_weaker = !excuse.reason || (is_users_change && totals->excuse.reason);
    if (own.differs && (!totals->overflows.differs || is_weaker))
        totals->excuse = excuse;
    totals->overflows.earlier += own.earlier;
    totals->overflows.now += own.now;
    totals->overflows.figures += own.figures;
    totals->overflows.differs |= own.differs;
}

void claim_stress(const run_record *earlier, run_record *results) {
    bool has_same_seed = same_text(option_text(&earlier->environment.settings, "seed"),
                                   option_text(&results->environment.settings, "seed"));
    maze_totals totals = {0};
    FOR_EACH (solver, &earlier->stress.solvers) {
        const char *label = solver->info->label;
        build_difference excuse = difference_of(earlier, results, label);
        paired_count overflows = {0};
        FOR_EACH (result, &solver->results) {
            const limit_result *repeat = find_limit_result(&results->stress, label, result->limit);
            claim_limits(solver, result, repeat, excuse, results);
            if (repeat && has_same_seed && has_same_build(result, repeat))
                add_same_mazes(result, repeat, &totals.depths, &overflows);
        }
        add_overflows(&totals, overflows, excuse, users_change(earlier, results, label) != NULL);
    }
    claim_count(results, "solves that overflow, in all", "overflowed", totals.overflows,
                totals.excuse);
    claim_count(results, "greatest depths of the mazes, in all", "max_depth_max", totals.depths,
                (build_difference){0});
}
