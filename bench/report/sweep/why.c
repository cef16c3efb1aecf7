/* This file makes the findings under "Why?": what a call costs, how the steps grow, and what is
 * only luck. */
#include "bench/report/sweep/parts.h"

/* `recursive` and `stack` make the same search, so they differ only in where they keep the path. On
 * a corridor each step goes one level deeper, and no branch is hard to predict. */
typedef struct {
    const solver_result *stack, *recursive;
} corridor_pair;

typedef PERMANENT_ARRAY_OF(corridor_pair) corridor_list;

/* Returns the corridors that both solvers finished, shortest first. */
static corridor_list find_corridors(const sweep_index *sweep) {
    corridor_list found = {0};
    FOR_EACH (result, &sweep->results) {
        if (result->size->maze->kind != MAZE_CORRIDOR ||
            !same_text(result->solver->label, "recursive"))
            continue;
        const solver_result *stack = result_at(result->size, "stack");
        if (has_finished(stack) && typical(stack)->step_ns > 0 &&
            result->twin_warm.verdict != RATIO_MISSING && !differs_by_setup(result, stack))
            APPEND(&found, (corridor_pair){.stack = stack, .recursive = result});
    }
    return found;
}

static void say_cost_of_call(const corridor_pair *shortest, section *why) {
    double step_ns = typical(shortest->stack)->step_ns;
    judged_ratio slowdown = shortest->recursive->twin_warm;
    if (slowdown.verdict == RATIO_ABOVE)
        SAY(&why->sentences,
            "On the shortest corridor, %s steps deep, recursive adds about %s ns to the %s ns that "
            "stack takes per step.",
            show_count(typical(shortest->recursive)->max_depth),
            show_rounded(step_ns * (slowdown.value - 1)), show_rounded(step_ns));
}

/* Returns the range of ratios on the corridors whose call stack is within these bounds, or NULL if
 * there are no such corridors. */
static const char *slowdowns_between(const corridor_list *corridors, double least_bytes,
                                     double most_bytes) {
    double least = NAN;
    double greatest = NAN;
    FOR_EACH (each, corridors) {
        double bytes = typical(each->recursive)->stack_bytes;
        if (bytes > least_bytes && bytes <= most_bytes) {
            least = fmin(least, each->recursive->twin_warm.value);
            greatest = fmax(greatest, each->recursive->twin_warm.value);
        }
    }
    return isnan(least) ? NULL : show_span(least, greatest);
}

static void say_caches(const corridor_list *corridors, const cache_list *caches, section *why) {
    strings bands = {0};
    double smaller = 0;
    FOR_EACH (level, caches) {
        const char *ratios = slowdowns_between(corridors, smaller, level->bytes);
        if (ratios)
            SAY(&bands, "%s while its call stack fits the L%d cache (%s)", ratios, level->level,
                show_bytes(level->bytes));
        smaller = level->bytes;
    }
    const char *beyond = slowdowns_between(corridors, smaller, INFINITY);
    if (beyond && caches->count > 0)
        SAY(&bands, "%s once it outgrows L%d", beyond, LAST_OF(caches).level);
    if (bands.count > 1)
        SAY(&why->sentences,
            "A processor keeps recently used memory in caches, of which L1 is the smallest and "
            "fastest. On a corridor, the time of recursive divided by that of stack is %s. This "
            "run does not show whether the caches cause any change.",
            strings_join(&bands, "; "));
}

static void say_page_faults(const corridor_pair *deepest, section *why) {
    const metrics *deep = typical(deepest->recursive);
    const metrics *flat = typical(deepest->stack);
    double added_ns = deep->cold_ns - deep->time_ns;
    if (added_ns > 0 && deep->page_faults > flat->page_faults)
        SAY(&why->sentences,
            "A first solve must also get its memory from the system, one page at a time, and each "
            "such request is a page fault. At depth %s recursive has %s page faults and stack %s, "
            "and a first solve by recursive takes %s longer than a repeated solve.",
            show_count(deep->max_depth), show_count(deep->page_faults),
            show_count(flat->page_faults), show_time(added_ns));
}

static void add_step_times(const solver_result *result, chart_panel *repeated, chart_panel *first) {
    const metrics *found = typical(result);
    chart_point point = {.x = found->max_depth, .status = result->summary->status};
    point.y = (estimate){.value = found->step_ns,
                         .low = found->time_low_ns / found->steps,
                         .high = found->time_high_ns / found->steps};
    point.note = charted_time(point.y.value);
    add_point(repeated, result->solver->label, 0, point);
    point.y = without_interval(found->cold_ns / found->steps);
    point.note = isnan(point.y.value) ? NULL : charted_time(point.y.value);
    add_point(first, result->solver->label, 0, point);
}

static void mark_caches(const run_record *run, double bytes_per_call, chart *figure) {
    strings caches = {0};
    FOR_EACH (level, &run->environment.caches) {
        const char *name = intern_format("L%d", level->level);
        SAY(&caches, "%s (%s)", name, show_bytes(level->bytes));
        FOR_EACH (panel, &figure->panels)
            APPEND(&(*panel)->rules,
                   (chart_rule){.label = name, .x = level->bytes / bytes_per_call});
    }
    if (caches.count > 0)
        SAY(&figure->notes,
            "The processor keeps recently used memory in fast caches, which here are %s. A dashed "
            "line marks the depth at which the calls of recursive fill one of them.",
            in_words(&caches));
}

static void chart_depth(const run_record *run, const corridor_list *corridors, section *why) {
    chart *figure = add_chart(why, "depth_cost", "What depth costs: time per step on a corridor",
                              "On a corridor, which has no forks, each step enters one tile and "
                              "goes one level deeper. Both solvers make the same search.");
    figure->x_axis = (chart_axis){.label = "depth of the search"};
    figure->whisker_note = INTERVAL_NOTE;
    const chart_axis *axis = new_axis(
        (chart_axis){.label = "time per step", .unit = AXIS_NANOSECONDS, .is_linear = true});
    chart_panel *repeated =
        add_panel(figure, "Repeated solve", "in a process that has solved mazes before", axis);
    chart_panel *first = add_panel(figure, "First solve", "in a new process", axis);
    FOR_EACH (each, corridors) {
        add_step_times(each->stack, repeated, first);
        add_step_times(each->recursive, repeated, first);
    }
    double per_call = stack_per_call(&run->sweep, corridors->items->recursive->solver);
    if (!isnan(per_call))
        mark_caches(run, per_call, figure);
    describe_built_in(figure, "stack");
    describe_built_in(figure, "recursive");
}

static void explain_depth(const run_record *run, section *why) {
    corridor_list corridors = find_corridors(&run->sweep);
    if (corridors.count > 0) {
        say_cost_of_call(corridors.items, why);
        say_caches(&corridors, &run->environment.caches, why);
        say_page_faults(&LAST_OF(&corridors), why);
    }
    if (corridors.count > 1)
        chart_depth(run, &corridors, why);
}

static void explain_steps(const sweep_index *sweep, const solver_info *solver, section *why) {
    const solver_result *most = result_with_most(sweep, solver, "steps");
    if (repeats_work(most))
        SAY(&why->sentences,
            "%s enters the same tiles again and again: on %s it takes %s steps for %s tiles.",
            solver->label, place_of(most->size), show_count(typical(most)->steps),
            show_count(tiles_of(most->summary)));
    else if (solver != sweep->baseline)
        return;
    strings powers = {0};
    FOR_EACH (size, &sweep->cases) {
        const fit_row *fit = find_fit(sweep->fits, (*size)->maze->name, solver->label, "steps");
        if (fit)
            SAY(&powers, "%.2f on %s", fit->exponent, maze_in_sentence((*size)->maze));
    }
    if (powers.count > 0)
        SAY(&why->sentences,
            "Over the sizes that it finished, the steps of %s grow as the number of tiles to the "
            "power %s.%s",
            solver->label, in_words(&powers),
            solver == sweep->baseline
                ? " At power 1, twice the tiles take twice the steps; at power 2, four times."
                : "");
}

/* Compares the same mazes as they are generated and with turned=1. */
static void explain_luck(const sweep_index *sweep, const workload_results *turned, section *why) {
    const char *family = turned->maze->unturned;
    const workload_results *unturned_size = find_size(sweep, family, turned->rows, turned->cols);
    if (!unturned_size)
        return;
    SAY(&why->sentences,
        "The mazes of %s all face one way, which can favour the directions that a solver tries "
        "first. For %s, the same mazes are turned: rotated and reflected. What differs between "
        "the two in the table below is luck.",
        family, maze_in_sentence(turned->maze));
    text_table *listing = add_text_table(
        why,
        intern_format("Typical figures on %s, facing one way and turned. "
                      "Time is a multiple of that of %s, and path a multiple of the shortest.",
                      place_of(unturned_size), sweep->baseline->label),
        "lrrrrrr");
    TEXT_TABLE_ROW(listing, "solver", "steps, one way", "turned", "time, one way", "turned",
                   "path, one way", "turned");
    FOR_EACH (each, &turned->results) {
        const solver_result *after = *each;
        const solver_result *before = result_at(unturned_size, after->solver->label);
        if (has_finished(before) && has_finished(after))
            TEXT_TABLE_ROW(listing, solver_name(sweep, after->solver),
                           show_count(typical(before)->steps), show_count(typical(after)->steps),
                           show_ratio(before, before->warm), show_ratio(after, after->warm),
                           show_rounded(path_ratio(before)), show_rounded(path_ratio(after)));
    }
}

void explain(const run_record *run, section *why) {
    const sweep_index *sweep = &run->sweep;
    explain_depth(run, why);
    FOR_EACH (solver, &sweep->featured)
        explain_steps(sweep, *solver, why);
    FOR_EACH (size, &sweep->cases)
        if ((*size)->maze->unturned)
            explain_luck(sweep, *size, why);
}
