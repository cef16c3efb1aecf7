/* The claims of a stress run: its frame sizes, its limits of depth, and the mazes that overflow. */
#include "bench/gate/claims.h"
#include "bench/gate/likeness.h"
#include "bench/results/stress_tables.h"
#include "bench/support/units.h"

#include <math.h>
#include <string.h>

#define SAME_LIMIT(a, b) (IN_CALLS(a) == IN_CALLS(b) && LIMIT_OF(a) == LIMIT_OF(b))

static const char *name_limit(const limit_row *row) {
    if (IN_CALLS(row))
        return intern_format("a limit of %s calls", show_count(row->depth_limit));
    return intern_format("a stack of %s", show_byte_option(row->stack_limit_bytes));
}

static const limit_row *find_limit_like(const run_record *results, const limit_row *wanted) {
    FOR_ROWS (limit_row, row, table_in(results, &limits_format))
        if (same_text(row->solver, wanted->solver) && same_text(row->build, wanted->build) &&
            SAME_LIMIT(row, wanted))
            return row;
    return NULL;
}

/* The largest stack that overflowed gives the truest frame size. */
static bool is_largest_with_frame(const table *limits, const limit_row *row) {
    FOR_ROWS (limit_row, other, limits)
        if (same_text(other->solver, row->solver) && same_text(other->build, row->build) &&
            LIMIT_OF(other) > LIMIT_OF(row) && !isnan(other->bytes_per_level))
            return false;
    return !isnan(row->bytes_per_level);
}

static void claim_limits(const run_record *earlier, run_record *results) {
    const table *limits = table_in(earlier, &limits_format);
    FOR_ROWS (limit_row, row, limits) {
        const limit_row *repeated = find_limit_like(results, row);
        const char *excuse = difference_in_code(earlier, results, row->solver);
        paired_count depth = {0};
        paired_count frame = {0};
        if (repeated) {
            add_counts(&depth, row->max_depth, repeated->max_depth);
            add_counts(&frame, round(row->bytes_per_level), round(repeated->bytes_per_level));
        }
        if (strcmp(row->build, "default") == 0 && !isnan(row->max_depth))
            claim_count(results,
                        intern_format("deepest search in %s, %s", name_limit(row), row->solver),
                        "max_depth", depth, excuse);
        if (is_largest_with_frame(limits, row))
            claim_count(
                results,
                intern_format("stack bytes per call, %s, %s build", row->solver, row->build),
                "bytes_per_level", frame, excuse);
    }
}

static bool was_cut_short(const overflow_row *row) {
    return row->finished + row->overflowed != row->mazes;
}

/* The new run's row for the very same mazes, if both runs saw every one to its end. */
static const overflow_row *find_same_mazes(const run_record *results, const overflow_row *wanted) {
    FOR_ROWS (overflow_row, row, table_in(results, &overflow_format))
        if (SAME_POINT(row, wanted) && same_text(row->solver, wanted->solver) &&
            SAME_LIMIT(row, wanted) && row->mazes == wanted->mazes)
            return was_cut_short(row) || was_cut_short(wanted) ? NULL : row;
    return NULL;
}

static void claim_mazes(const run_record *earlier, run_record *results) {
    paired_count depths = {0};
    paired_count overflows = {0};
    const char *excuse = NULL;
    bool has_same_seed = same_text(option_text(&earlier->environment.settings, "seed"), option_text(&results->environment.settings, "seed"));
    FOR_ROWS (overflow_row, row, table_in(earlier, &overflow_format)) {
        const overflow_row *repeated = has_same_seed ? find_same_mazes(results, row) : NULL;
        if (!repeated)
            continue;
        add_counts(&depths, row->max_depth_max, repeated->max_depth_max);
        add_counts(&overflows, row->overflowed, repeated->overflowed);
        if (!excuse)
            excuse = difference_in_code(earlier, results, row->solver);
    }
    claim_count(results, "solves that overflow, in all", "overflowed", overflows, excuse);
    claim_count(results, "greatest depths of the mazes, in all", "max_depth_max", depths, NULL);
}

bool claim_stress(const run_record *earlier, run_record *results, mb_error *error) {
    claim_limits(earlier, results);
    claim_mazes(earlier, results);
    return run_save(results, &claims_format, error);
}
