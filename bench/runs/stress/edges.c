/* The sides that are tried for one solver under one limit, to close in on its edge. */
#include "bench/measure/limit/bracket.h"
#include "bench/measure/limit/shapes.h"
#include "bench/runs/stress/steps.h"
#include "bench/support/jobs.h"

#define WORK_OVER_PROBING 4.0

enum {
    FIRST_SIDE = 32,
    BORDER = 2,           /* tiles of a side */
    SEEDED_BISECTIONS = 3 /* which narrow a step of the ladder to about 5% */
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
    /* Past both sides the maze may only be too large for the solver's arrays, and nobody asked. */
    maze_size required = search->run->plan->rules.required;
    bool is_past_required = required.rows > 0 && !same_size(cut_to(size, required), size);
    if (row.faulty > 0 && is_past_required && !is_safe_at(&search->result->safety, row.rows))
        return row;
    APPEND(&search->added, row);
    add_tried(search->result, &row);
    return row;
}

static overflow_row try_side(edge_search *search, uint64_t side) {
    return try_size(search, (maze_size){.rows = (uint32_t)side, .cols = (uint32_t)side});
}

/* Doubles the side up to `top` while the mazes finish. Returns the last side that it tried. */
static overflow_row ascend(edge_search *search, uint64_t top, overflow_row *finished) {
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
    overflow_row last = ascend(search, (uint64_t)top, &finished);
    if (!(last.overflowed > 0))
        return;
    double guess =
        BORDER + (finished.rows - BORDER) * sqrt(result->limit.amount / need_of(&finished));
    if (isnan(guess)) /* no need is known, but the search may hold every open tile */
        guess = BORDER + (last.rows - BORDER) * sqrt(depth / last.overflow_tiles);
    bracket range = bracket_between((uint64_t)finished.rows, (uint64_t)last.rows, guess);
    while (bracket_is_open(&range) && last.finished + last.overflowed == last.mazes) {
        last = try_side(search, range.next);
        bracket_narrow(&range, last.overflowed > 0);
    }
}

/* Each size gives a seed a new maze, so there is no exact side to find. */
static void close_in_on_crossing(edge_search *search) {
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

static void search_result(void *context, size_t index) {
    const edge_searches *all = context;
    edge_search *search = &all->items[index];
    const stress_plan *plan = search->run->plan;
    maze_size required = plan->rules.required;
    FOR_EACH (family, &plan->families) {
        search->family = *family;
        if (family_named(*family).seeded)
            close_in_on_crossing(search);
        else
            find_exact_side(search);
        if (required.rows > 0 && takes_size(plan->request.solvers.items, required))
            try_size(search, required);
    }
    progress_advance(edge_work(plan) / (double)all->count);
}

void find_edges(stress_run *run) {
    progress_announce("the sides near each limit");
    edge_searches all = {0};
    for (size_t solver = 0; solver < run->found.solvers.count; solver++) {
        limit_result *results = run->found.solvers.items[solver].results.items;
        for (size_t limit = 0; limit < run->found.limits.count && results->builds.count > 0;
             limit++)
            APPEND(&all,
                   (edge_search){
                       .run = run, .solver = solver, .limit = limit, .result = &results[limit]});
    }
    run_in_parallel(search_result, &all, all.count, SEARCH_BYTES);
    FOR_EACH (search, &all)
        FOR_EACH (row, &search->added)
            table_add(run_table(run->results, &edges_format), row);
    run_save(run->results, &edges_format);
}

double edge_work(const stress_plan *plan) {
    return WORK_OVER_PROBING * probing_work(plan);
}
