/* What a call costs as the search gets deeper.
 *
 * `stack` and `recursive` make the same search, so all that differs is where they keep the path.
 * On a corridor each step goes one level deeper, and no branch is hard to predict. */
#include "bench/report/sweep/digest.h"
#include "bench/report/sweep/doubts.h"
#include "bench/report/sweep/wording.h"
#include "bench/support/units.h"

#include <math.h>

enum {
    MAX_DEPTHS = 64
};

/* Both solvers on one corridor. */
typedef struct {
    const sweep_row *flat, *deep;
} twins;

typedef struct {
    twins items[MAX_DEPTHS]; /* from the shallowest */
    size_t count;
} ladder;

static bool has_step_time(const sweep_row *row) {
    return row && is_finished(row->status) && row->metrics.step_ns > 0;
}

static ladder find_corridors(const survey *sweep) {
    ladder found = {0};
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (!same_text(row->solver, "recursive") || kind_of_maze(row) != MAZE_CORRIDOR)
            continue;
        twins pair = {.flat = row_at(sweep, row, intern("stack")), .deep = row};
        if (has_step_time(pair.flat) && has_step_time(pair.deep) && found.count < MAX_DEPTHS)
            found.items[found.count++] = pair;
    }
    return found;
}

/* Paired where `stack` is the baseline. */
static double slowdown(const twins *pair) {
    double paired = pair->deep->metrics.ratio / pair->flat->metrics.ratio;
    return isnan(paired) ? pair->deep->metrics.time_ns / pair->flat->metrics.time_ns : paired;
}

static double cold_step_ns(const sweep_row *row) {
    return row->metrics.cold_ns / row->metrics.steps;
}

/* The first cache that holds so many bytes, or `count`. */
static size_t cache_holding(const cache_list *caches, double bytes) {
    size_t index = 0;
    while (index < caches->count && caches->items[index].bytes < bytes)
        index++;
    return index;
}

static void say_shallow_call(const survey *sweep, const twins *pair, section *why) {
    const char *depth = show_count(pair->deep->metrics.max_depth);
    double flat_ns = pair->flat->metrics.step_ns;
    if (is_clearly_quicker(sweep, pair->flat, pair->deep))
        SAY(&why->sentences,
            "On the shortest corridor, %s steps deep, a call adds about %s ns to the %s ns that "
            "stack takes per step.",
            depth, show_rounded(flat_ns * (slowdown(pair) - 1)), show_rounded(flat_ns));
    else
        SAY(&why->sentences,
            "On the shortest corridor, %s steps deep, this run shows no sure cost of a call: "
            "recursive takes %s ns per step and stack %s ns.",
            depth, show_rounded(pair->deep->metrics.step_ns), show_rounded(flat_ns));
}

/* The slow-downs of the corridors whose frames need that cache; NULL if there are none. */
static const char *slowdowns_in(const ladder *corridors, const cache_list *caches, size_t index) {
    double least = NAN;
    double greatest = NAN;
    for (const twins *pair = corridors->items; pair < corridors->items + corridors->count; pair++)
        if (cache_holding(caches, pair->deep->metrics.stack_bytes) == index) {
            least = fmin(least, slowdown(pair));
            greatest = fmax(greatest, slowdown(pair));
        }
    return isnan(least) ? NULL : ratio_span(least, greatest);
}

static void say_caches(const ladder *corridors, const cache_list *caches, double per_call,
                       section *why) {
    strings bands = {0};
    for (size_t i = 0; i <= caches->count; i++) {
        const char *ratios = slowdowns_in(corridors, caches, i);
        const cache *level = &caches->items[i < caches->count ? i : i - 1];
        if (ratios && i < caches->count)
            SAY(&bands, "%s while they fit the L%d cache (%s, or %s calls)", ratios, level->level,
                show_bytes(level->bytes), show_rounded(level->bytes / per_call));
        else if (ratios)
            SAY(&bands, "%s once they outgrow L%d", ratios, level->level);
    }
    SAY(&why->sentences,
        "Each call has a frame of %.0f bytes. The time ratio of recursive to stack is %s. Times "
        "alone show where the cost changes, and not what changes it.",
        per_call, strings_join(&bands, "; "));
    strings_free(&bands);
}

static void say_growth_without_caches(const ladder *corridors, section *why) {
    const twins *first = &corridors->items[0];
    const twins *last = &corridors->items[corridors->count - 1];
    SAY(&why->sentences,
        "The time ratio of recursive to stack is %s at depth %s, and %s at depth %s. This run does "
        "not record the sizes of the processor's caches.",
        show_rounded(slowdown(first)), show_count(first->deep->metrics.max_depth),
        show_rounded(slowdown(last)), show_count(last->deep->metrics.max_depth));
}

static void say_page_faults(const twins *pair, section *why) {
    const metrics *deep = &pair->deep->metrics;
    const metrics *flat = &pair->flat->metrics;
    double added_ns = deep->cold_ns - deep->time_ns;
    if (!(added_ns > 0 && deep->page_faults > flat->page_faults))
        return;
    SAY(&why->sentences,
        "A first solve must also get its memory from the system, page by page. At depth %s "
        "recursive takes %s page faults, and stack %s. The first solve of recursive takes %s "
        "longer than a warm one, which comes to %s ns per step, or %s per fault.",
        show_count(deep->max_depth), show_count(deep->page_faults), show_count(flat->page_faults),
        show_time(added_ns), show_rounded(added_ns / deep->steps),
        show_time(added_ns / deep->page_faults));
}

void explain_depth(const survey *sweep, section *why) {
    ladder corridors = find_corridors(sweep);
    if (corridors.count == 0)
        return;
    cache_list caches = sweep->results->environment.caches;
    double per_call = bytes_per_call(sweep, intern("recursive"));
    say_shallow_call(sweep, &corridors.items[0], why);
    if (corridors.count > 1 && caches.count == 0)
        say_growth_without_caches(&corridors, why);
    else if (corridors.count > 1 && !isnan(per_call))
        say_caches(&corridors, &caches, per_call, why);
    say_page_faults(&corridors.items[corridors.count - 1], why);
}

static void add_step_times(const sweep_row *row, chart *figure) {
    const metrics *found = &row->metrics;
    chart_point point = {.series = row->solver, .x = found->max_depth, .status = row->status};
    point.panel = intern("Warm: a repeated solve");
    point.y = (estimate){.value = found->step_ns,
                         .low = found->time_low_ns / found->steps,
                         .high = found->time_high_ns / found->steps};
    chart_add_point(figure, point);
    point.panel = intern("Cold: the first solve");
    point.y = without_interval(cold_step_ns(row));
    chart_add_point(figure, point);
}

void chart_depth(const survey *sweep, section *why) {
    ladder corridors = find_corridors(sweep);
    if (corridors.count < 2)
        return;
    chart *figure = add_chart(why, "depth_cost",
                              "Time per step on a corridor, against its depth. Each size is timed "
                              "at another moment, so both curves follow any drift of the machine.");
    for (size_t i = 0; i < corridors.count; i++) {
        add_step_times(corridors.items[i].flat, figure);
        add_step_times(corridors.items[i].deep, figure);
    }
    cache_list caches = sweep->results->environment.caches;
    double per_call = bytes_per_call(sweep, intern("recursive"));
    for (size_t i = 0; i < caches.count && !isnan(per_call); i++)
        chart_add_rule(figure,
                       (chart_rule){.label = intern_format("L%d: %s", caches.items[i].level,
                                                           show_bytes(caches.items[i].bytes)),
                                    .x = caches.items[i].bytes / per_call});
}
