/* Finding a family's edge: the smallest side at which its mazes overflow, for one solver under one
 * limit. */
#include "bench/measure/limit/bracket.h"
#include "bench/measure/limit/shapes.h"
#include "bench/runs/stress/steps.h"
#include "bench/support/jobs.h"

#define WORK_OVER_DEPTHS 4.0

enum {
    FIRST_SIDE = 32,
    BORDER = 2,           /* the tiles of a side that the border takes */
    SEEDED_BISECTIONS = 3 /* enough to narrow the gap between two usual sizes to about 5% */
};

typedef struct {
    stress_run *run;
    size_t solver, limit;
    limit_result *result;
    const char *family;
    overflow_rows added;
} edge_search;

static overflow_row try_size(edge_search *search, maze_size size) {
    FOR_EACH (row, &search->result->tried)
        if (same_text(row->maze, search->family) && row->rows == size.rows &&
            row->cols == size.cols)
            return *row;
    overflow_count counted = {
        .solver = search->solver, .first_limit = search->limit, .limit_count = 1};
    count_family(search->run, search->family, size, &counted, 1);
    overflow_row row = counted.rows[0];
    /* A fault is not recorded if the maze is larger than both the required size and the safe side.
     * Such a maze may only be too large for the solver's arrays, and the user did not ask about
     * it. */
    maze_size required = search->run->plan->rules.required;
    bool is_past_required = required.rows > 0 && !same_size(clamp_size(size, required), size);
    if (row.faulty > 0 && is_past_required && !is_safe_at(&search->result->safety, row.rows))
        return row;
    APPEND(&search->added, row);
    add_tried(search->result, &row);
    return row;
}

static overflow_row try_side(edge_search *search, uint64_t side) {
    maze_size size = {.rows = (uint32_t)side, .cols = (uint32_t)side};
    return try_size(search, size_under_rules(&search->run->plan->rules.mazes, size));
}

/* Doubles the side, up to `top`, while the mazes finish. Returns the row of the last side tried,
 * and sets `finished` to the row of the last side that finished. */
static overflow_row double_while_finishing(edge_search *search, uint64_t top,
                                           overflow_row *finished) {
    row_clear(&edges_format, finished);
    finished->rows = LEAST_SIDE - 1;
    for (uint64_t side = FIRST_SIDE; finished->rows < (double)top; side *= 2) {
        overflow_row row = try_side(search, side < top ? side : top);
        if (!all_finished(&row))
            return row;
        *finished = row;
    }
    return *finished;
}

static void find_exact_side(edge_search *search) {
    const limit_result *result = search->result;
    double depth = fmax(result->builds.items->max_depth, pow(result->safety.derived_side, 2));
    if (isnan(depth) || !*result->safety.probe)
        return;
    /* At twice the side, even a maze that is half wall has tiles to spare. */
    double largest = search->run->limit_searches[search->solver].largest_side;
    double top = fmin(2 * sqrt(depth) + LEAST_SIDE + BORDER, largest);
    /* A search that is too slow to finish may still overflow at once, where it fills the limit. */
    if (find_crossing(result, search->family).times_out) {
        try_side(search, (uint64_t)fmin(ceil(sqrt(depth)) + 2 * BORDER, top));
        return;
    }
    overflow_row finished;
    overflow_row last = double_while_finishing(search, (uint64_t)top, &finished);
    if (!(last.overflowed > 0))
        return;
    double guess =
        BORDER + (finished.rows - BORDER) * sqrt(result->limit.amount / need_of(&finished));
    /* The stack use is unknown, so assume that the search holds every open tile. */
    if (isnan(guess))
        guess = BORDER + (last.rows - BORDER) * sqrt(depth / last.overflow_tiles);
    bracket range = bracket_between((uint64_t)finished.rows, (uint64_t)last.rows, guess);
    while (bracket_is_open(&range) && last.finished + last.overflowed == last.mazes) {
        last = try_side(search, range.next);
        bracket_narrow(&range, last.overflowed > 0);
    }
}

/* Narrows the edge of a seeded family by a few bisections. A seed gives a different maze at each
 * size, so there is no exact side to find. */
static void narrow_seeded_edge(edge_search *search) {
    crossing known = find_crossing(search->result, search->family);
    if (!known.overflows || search->run->plan->sizes.count > 0 ||
        known.overflows->rows != known.overflows->cols)
        return;
    bracket range =
        bracket_to_halve(known.finishes ? (uint64_t)known.finishes->rows : LEAST_SIDE - 1,
                         (uint64_t)known.overflows->rows);
    for (int i = 0; i < SEEDED_BISECTIONS && bracket_is_open(&range); i++)
        bracket_narrow(&range, try_side(search, range.next).overflowed > 0);
}

typedef PERMANENT_ARRAY_OF(edge_search) edge_searches;

static void find_result_edges(void *context, size_t index) {
    const edge_searches *all = context;
    edge_search *search = &all->items[index];
    const stress_plan *plan = search->run->plan;
    maze_size required = plan->rules.required;
    FOR_EACH (family, &plan->families) {
        search->family = *family;
        if (family_named(*family).seeded)
            narrow_seeded_edge(search);
        else
            find_exact_side(search);
        if (required.rows > 0 && takes_size(plan->request.solvers.items, required))
            try_size(search, required);
    }
    progress_advance(edge_work(plan) / (double)all->count);
}

void find_edges(stress_run *run) {
    progress_announce("mazes near the size that first overflows");
    edge_searches all = {0};
    for (size_t solver = 0; solver < run->found.solvers.count; solver++) {
        limit_result *results = run->found.solvers.items[solver].results.items;
        bool may_overflow = results->builds.count > 0;
        if (!may_overflow)
            continue;
        for (size_t limit = 0; limit < run->found.limits.count; limit++)
            APPEND(&all,
                   (edge_search){
                       .run = run, .solver = solver, .limit = limit, .result = &results[limit]});
    }
    run_in_parallel(find_result_edges, &all, all.count, SEARCH_BYTES);
    FOR_EACH (search, &all)
        FOR_EACH (row, &search->added)
            table_add(run_table(run->results, &edges_format), row);
    run_save(run->results, &edges_format);
}

double edge_work(const stress_plan *plan) {
    return WORK_OVER_DEPTHS * depth_work(plan);
}
