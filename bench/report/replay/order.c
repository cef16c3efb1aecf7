#include "bench/report/replay/order.h"

#include "bench/support/support.h"

#include <stdlib.h>

held_tiles held_create(const recording *events, holding_order order) {
    return (held_tiles){.order = order, .tiles = zeroed(events->count + 1, sizeof(mb_tile))};
}

void held_push(held_tiles *held, mb_tile tile) {
    held->tiles[held->end++] = tile;
}

static mb_tile next_to_leave(const held_tiles *held) {
    if (held->order == ORDER_UNKNOWN || held->first == held->end)
        return MB_NO_TILE;
    return held->tiles[held->order == ORDER_QUEUE ? held->first : held->end - 1];
}

mb_tile held_pop(held_tiles *held) {
    mb_tile tile = next_to_leave(held);
    if (held->order == ORDER_QUEUE)
        held->first++;
    else
        held->end--;
    return tile;
}

void held_free(held_tiles *held) {
    free(held->tiles);
}

static bool predicts(const held_tiles *held, mb_tile last_popped, logged_step step) {
    bool is_source = step.from == step.tile;
    if (held->order == ORDER_ROUTE)
        return is_source ? held->end == 0 : step.from == next_to_leave(held);
    if (is_source) /* a search may start from several tiles */
        return last_popped == MB_NO_TILE;
    return step.from == last_popped;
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
    held_free(&held);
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
    const char *finding = "its steps do not tell a stack from a queue";
    if (fit_here == 0)
        finding = "its steps fit neither a stack nor a queue";
    else if (fit_both == 0)
        finding = "on a maze with more choices its steps do not keep to one stack or queue";
    events->why_no_order =
        intern_format("A solver does not report which tile a pop takes, and %s.", finding);
}
