/* Infers from a solver's steps whether it uses a stack or a queue, and which tile each pop takes.
 */
#include "bench/results/recording.h"

#include "bench/support/support.h"

#include <stdlib.h>

/* The tiles that a solver would hold if it kept to the given order. */
typedef struct {
    holding_order order;
    mb_tile *tiles;
    size_t first, end;
} held_tiles;

static held_tiles held_create(const recording *events, holding_order order) {
    return (held_tiles){.order = order, .tiles = alloc_zeroed(events->count + 1, sizeof(mb_tile))};
}

static void held_push(held_tiles *held, mb_tile tile) {
    held->tiles[held->end++] = tile;
}

static mb_tile next_to_leave(const held_tiles *held) {
    if (held->order == ORDER_UNKNOWN || held->first == held->end)
        return MB_NO_TILE;
    return held->tiles[held->order == ORDER_QUEUE ? held->first : held->end - 1];
}

static mb_tile held_pop(held_tiles *held) {
    mb_tile tile = next_to_leave(held);
    if (held->order == ORDER_QUEUE)
        held->first++;
    else
        held->end--;
    return tile;
}

static bool follows_pop(logged_step step, mb_tile last_popped) {
    if (step.from == step.tile) /* a search may start from several tiles */
        return last_popped == MB_NO_TILE;
    return step.from == last_popped;
}

static bool predicts(const held_tiles *held, mb_tile last_popped, logged_step step) {
    if (held->order != ORDER_ROUTE)
        return follows_pop(step, last_popped);
    return step.from == step.tile ? held->end == 0 : step.from == next_to_leave(held);
}

static bool fits(const recording *events, holding_order order) {
    held_tiles held = held_create(events, order);
    mb_tile last_popped = MB_NO_TILE;
    size_t index = 0;
    for (; index < events->count && predicts(&held, last_popped, events->steps[index]); index++) {
        held_push(&held, events->steps[index].tile);
        for (uint32_t pops = pops_after(events, index); pops > 0; pops--)
            last_popped = held_pop(&held);
    }
    free(held.tiles);
    return index == events->count;
}

/* Returns whether the events fit a container of any order: each pop takes some held tile, and the
 * steps that follow come from that tile. */
static bool fits_any_waiting_list(const recording *events) {
    uint32_t *times_held = alloc_zeroed(mb_grid_size(events->maze), sizeof *times_held);
    mb_tile last_popped = MB_NO_TILE;
    size_t index = 0;
    for (; index < events->count; index++) {
        logged_step step = events->steps[index];
        if (index > 0 && pops_after(events, index - 1) > 0) {
            if (times_held[step.from] == 0)
                break;
            times_held[step.from]--;
            last_popped = step.from;
        }
        if (!follows_pop(step, last_popped))
            break;
        times_held[step.tile]++;
    }
    free(times_held);
    return index == events->count;
}

void prove_order(recording *events, const recording *control) {
    size_t fit_here = 0, fit_both = 0;
    for (holding_order order = ORDER_ROUTE; order < ORDER_COUNT; order++) {
        if (!fits(events, order))
            continue;
        fit_here++;
        if (!fits(control, order))
            continue;
        fit_both++;
        events->order = order;
    }
    if (fit_both == 1)
        return;
    events->order = ORDER_UNKNOWN;
    events->steps_follow_pops = fits_any_waiting_list(events) && fits_any_waiting_list(control);
    const char *finding = "its steps do not tell a stack from a queue";
    if (fit_here == 0)
        finding = "its steps fit neither a stack nor a queue";
    else if (fit_both == 0)
        finding = "on a maze with more choices its steps do not keep to one stack or queue";
    events->why_no_order =
        intern_format("A solver does not report which tile a pop takes, and %s.", finding);
}

void set_watched_order(recording *events) {
    if (!events->watched.depth_is_unknown && fits(events, ORDER_ROUTE))
        events->order = ORDER_ROUTE;
    else
        events->why_no_order =
            "Only its writes to the grid were watched, and they do not show which "
            "tiles it holds.";
}

/* Returns, for each step, whether a pop of a known tile takes that step's tile. If a tile was
 * entered twice, the pop is matched with the later entry, which leaves the most choices to the pops
 * of unknown tiles. The caller frees the array. */
static bool *find_taken(const recording *events, const mb_tile *popped, size_t pop_count) {
    bool *is_taken = alloc_zeroed(events->count + 1, sizeof *is_taken);
    uint32_t *pops_to_come = alloc_zeroed(mb_grid_size(events->maze), sizeof *pops_to_come);
    for (size_t i = events->count; i-- > 0;) {
        for (uint32_t pops = pops_after(events, i); pops > 0; pops--)
            if (popped[--pop_count] != MB_NO_TILE)
                pops_to_come[popped[pop_count]]++;
        mb_tile tile = events->steps[i].tile;
        is_taken[i] = pops_to_come[tile] > 0;
        if (is_taken[i])
            pops_to_come[tile]--;
    }
    free(pops_to_come);
    return is_taken;
}

/* Fills in unknown pops by elimination. Such a pop must take a spare tile, which is a held tile
 * that no known pop takes. Often there is only one spare tile. */
static void name_by_elimination(const recording *events, mb_tile *popped, size_t pop_count) {
    bool *is_taken = find_taken(events, popped, pop_count);
    int64_t spares = 0;
    mb_tile only_spare = MB_NO_TILE;
    for (size_t i = 0; i < events->count; i++) {
        if (!is_taken[i]) {
            only_spare = spares == 0 ? events->steps[i].tile : MB_NO_TILE;
            spares++;
        }
        for (uint32_t pops = pops_after(events, i); pops > 0; pops--, popped++)
            if (*popped == MB_NO_TILE) {
                *popped = only_spare;
                only_spare = MB_NO_TILE;
                spares--;
            }
    }
    free(is_taken);
}

mb_tile *popped_tiles(const recording *events) {
    mb_tile *popped = alloc_zeroed(events->count + 1, sizeof *popped);
    size_t pop_count = 0;
    held_tiles held = held_create(events, events->order);
    for (size_t i = 0; i < events->count; i++) {
        held_push(&held, events->steps[i].tile);
        uint32_t pops = pops_after(events, i);
        for (uint32_t pop = 0; pop < pops; pop++)
            popped[pop_count++] = held_pop(&held);
        if (events->steps_follow_pops && pops > 0 && i + 1 < events->count)
            popped[pop_count - 1] = events->steps[i + 1].from;
    }
    free(held.tiles);
    if (events->order == ORDER_UNKNOWN)
        name_by_elimination(events, popped, pop_count);
    return popped;
}
