#include "bench/runs/stress/edges.h"

#include "bench/measure/limit/bracket.h"
#include "bench/results/safety.h"
#include "bench/results/tried_mazes.h"

enum {
    LEAST_SIDE = 3,
    FIRST_SIDE = 32,
    BORDER = 2,           /* tiles of a side */
    SEEDED_BISECTIONS = 3 /* which narrow a step of the ladder to about 5% */
};

typedef struct {
    stress_run *job;
    const candidate *entrant;
    double limit;
    const char *family;
} edge_search;

/* As in a tally, finishing or timing out under a smaller limit stands for this one too. */
static const overflow_row *find_known(const edge_search *search, const table_format *format,
                                      uint64_t side) {
    const overflow_row *known = NULL;
    FOR_ROWS (overflow_row, row, table_in(search->job->results, format)) {
        if (!same_text(row->solver, search->entrant->solver->label) ||
            !same_text(row->maze, search->family) || row->rows != (double)side ||
            row->cols != (double)side)
            continue;
        if (LIMIT_OF(row) == search->limit)
            return row;
        if (LIMIT_OF(row) < search->limit && row->finished + row->timed_out == row->mazes)
            known = row;
    }
    return known;
}

static bool try_side(const edge_search *search, uint64_t side, overflow_row *row) {
    const overflow_row *known = find_known(search, &overflow_format, side);
    if (!known)
        known = find_known(search, &edges_format, side);
    if (known && LIMIT_OF(known) == search->limit) {
        *row = *known;
        return true;
    }
    if (known) {
        *row = *known;
        set_margin(row, margin_of(row) + search->limit - row->stack_limit_bytes);
        row->stack_limit_bytes = search->limit;
    } else {
        overflow_tally counts = {
            .entrant = search->entrant, .limits = &search->limit, .limit_count = 1};
        maze_size size = {.rows = (uint32_t)side, .cols = (uint32_t)side};
        if (!tally_family(search->job, search->family, size, &counts, 1))
            return false;
        *row = counts.rows[0];
    }
    table_add(run_table(search->job->results, &edges_format), row);
    return true;
}

typedef struct {
    uint64_t finished_side; /* the last that did; one below the least side if none */
    double need;            /* at that side */
    overflow_row last;
} ascent;

/* Doubles the side up to `top`, while the mazes finish. So a slow solver times out only once. */
static bool ascend(const edge_search *search, uint64_t top, ascent *reached) {
    *reached = (ascent){.finished_side = LEAST_SIDE - 1, .need = NAN};
    for (uint64_t doubled = FIRST_SIDE; reached->finished_side < top; doubled *= 2) {
        uint64_t side = doubled < top ? doubled : top;
        if (!try_side(search, side, &reached->last))
            return false;
        if (!all_finished(&reached->last))
            break;
        reached->finished_side = side;
        reached->need = need_of(&reached->last);
    }
    return true;
}

/* A time-out says nothing of the stack, so the search goes on above it. The side that it ends on
 * was seen to overflow, but is exact only if the one below finished. */
static bool find_exact_side(const edge_search *search, const limit_row *probed) {
    if (isnan(probed->max_depth) && isnan(probed->longest_probe))
        return true;
    /* At twice the side, even a maze that is half wall has tiles to spare. */
    double widest =
        isnan(probed->max_depth) ? sqrt(probed->longest_probe) : 2 * sqrt(probed->max_depth);
    uint64_t top = (uint64_t)widest + LEAST_SIDE + BORDER;
    ascent reached;
    if (!ascend(search, top, &reached))
        return false;
    bool has_overflow = reached.last.overflowed > 0;
    if (!has_overflow && (isnan(probed->max_depth) || reached.last.timed_out == 0))
        return true;
    double inner_side = (double)(reached.finished_side - BORDER);
    double guess = (double)BORDER + inner_side * sqrt(search->limit / reached.need);
    if (probed->whole_process > 0) /* no need is known, but the search may hold every open tile */
        guess = (double)BORDER + (reached.last.rows - (double)BORDER) *
                                     sqrt(probed->max_depth / reached.last.overflow_tiles);
    bracket range = bracket_between(reached.finished_side,
                                    has_overflow ? (uint64_t)reached.last.rows : top + 1, guess);
    while (bracket_is_open(&range)) {
        overflow_row row;
        if (!try_side(search, range.next, &row))
            return false;
        bracket_narrow(&range, row.overflowed > 0);
    }
    return true;
}

/* Each size gives a seed a new maze, so there is no exact side to find. */
static bool close_in_on_crossing(const edge_search *search) {
    evidence seen = gather_evidence(search->job->results);
    crossing known =
        find_crossing(&seen, search->entrant->solver->label, search->limit, search->family);
    uint64_t below = known.finishes ? (uint64_t)known.finishes->rows : LEAST_SIDE - 1;
    uint64_t above = known.overflows ? (uint64_t)known.overflows->rows : 0;
    evidence_free(&seen);
    for (int i = 0; i < SEEDED_BISECTIONS && below + 1 < above; i++) {
        uint64_t side = (below + above) / 2;
        overflow_row row;
        if (!try_side(search, side, &row))
            return false;
        if (row.overflowed > 0)
            above = side;
        else
            below = side;
    }
    return true;
}

static bool search_family(const edge_search *search, const limit_row *probed) {
    if (!is_seeded(search->family))
        return find_exact_side(search, probed);
    return search->job->plan->sizes.count > 0 || close_in_on_crossing(search);
}

bool find_edges(stress_run *job, const candidate *entrant, double limit) {
    const stress_plan *plan = job->plan;
    const limit_row *probed =
        find_default_limit(table_in(job->results, &limits_format), entrant->solver->label, limit);
    edge_search search = {.job = job, .entrant = entrant, .limit = limit};
    overflow_row row;
    for (size_t i = 0; i < plan->families.count; i++) {
        search.family = plan->families.items[i];
        if (probed && !search_family(&search, probed))
            return false;
        if (plan->required_side && !try_side(&search, plan->required_side, &row))
            return false;
    }

    /* No family is deeper than a room, so it is tried whether it was asked for or not. */
    search.family = intern("room");
    double claimed_side = probed ? derive_side(probed, allowance_for(job, entrant->solver)) : NAN;
    ascent reached;
    if (claimed_side >= (double)LEAST_SIDE && !ascend(&search, (uint64_t)claimed_side, &reached))
        return false;
    if (plan->required_side && !try_side(&search, plan->required_side, &row))
        return false;
    return run_save(job->results, &edges_format, job->error);
}
