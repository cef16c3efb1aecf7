/* This file chooses the range and the tics of the x axis in a chart of lines. */
#include "bench/report/charts/script.h"

#include "bench/support/units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_TICS_AT_POINTS = 16
};

/* Returns each x at which there is a point, from the least. The caller frees the list. */
static numbers distinct_x(const chart *figure) {
    numbers found = {0};
    FOR_EACH (panel, &figure->panels)
        FOR_EACH (line, &(*panel)->lines)
            FOR_EACH (point, &line->points) {
                bool is_new = true;
                FOR_EACH (x, &found)
                    is_new = is_new && *x != point->x;
                if (is_new)
                    APPEND(&found, point->x);
            }
    sort_numbers(found.items, found.count);
    return found;
}

/* The x axis ends just beyond the points, so that the labels stand near the ends of the lines. */
static chart_scale x_scale_of(const chart *figure, double least, double most) {
    chart_scale scale = {.axis = &figure->x_axis, .unit = 1};
    if (figure->x_axis.is_linear) {
        scale.from = least - (most - least) / 25;
        scale.to = most + (most - least) / 25;
    } else {
        double slack = most > least ? fmax(pow(most / least, 0.05), 1.02) : 2;
        scale.from = least / slack;
        scale.to = most * slack;
    }
    return scale;
}

/* Returns the places at which the x axis could have a tic: round numbers, or the sizes that were
 * measured if they are few. The caller frees the list. */
static numbers tic_candidates(const chart_scale *scale, const numbers *measured) {
    numbers places = {0};
    bool are_chosen_sizes = scale->axis->unit != AXIS_NUMBER;
    if (are_chosen_sizes && measured->count <= MOST_TICS_AT_POINTS) {
        for (size_t i = measured->count; i-- > 0;)
            APPEND(&places, measured->items[i]);
        return places;
    }
    if (scale->axis->is_linear) {
        for (int quarter = 0; quarter <= 4; quarter++)
            APPEND(&places, LAST_OF(measured) * quarter / 4);
        return places;
    }
    const double roundest_first[] = {1, 3, 2, 5};
    bool has_many_decades = scale->to / scale->from > 1000;
    for (size_t i = 0; i < (has_many_decades ? 1 : COUNT_OF(roundest_first)); i++)
        for (int power = 0; power < 10; power++)
            APPEND(&places, roundest_first[i] * pow(10, power));
    return places;
}

static const char *tic_text(const chart_axis *axis, double x) {
    if (axis->unit == AXIS_BYTES)
        return show_bytes(x);
    if (axis->unit == AXIS_SIDE)
        return intern_format("%.0f", x);
    return axis->is_linear ? intern_format("%g", x) : show_count(x);
}

/* Takes each candidate in turn, if its text stays clear of the tics that were taken before. */
static const char *x_tics(const chart_script *script, const chart_scale *scale,
                          const numbers *measured) {
    numbers candidates = tic_candidates(scale, measured);
    numbers taken = {0};
    FOR_EACH (x, &candidates) {
        double share = share_of_axis(scale, *x);
        bool has_room = share >= 0 && share <= 1;
        FOR_EACH (other, &taken) {
            double gap = fabs(share - share_of_axis(scale, *other)) * script->graph_width;
            size_t letters = strlen(tic_text(scale->axis, fmax(*x, *other)));
            has_room = has_room && gap > (double)(letters + 2) * letter_width(script);
        }
        if (has_room)
            APPEND(&taken, *x);
    }
    sort_numbers(taken.items, taken.count);
    strings tics = {0};
    FOR_EACH (x, &taken) {
        const char *text = tic_text(scale->axis, *x);
        const char *place = scaled(scale, *x);
        strings_add(&tics,
                    same_text(text, place) ? place : intern_format("\"%s\" %s", text, place));
    }
    free(candidates.items);
    free(taken.items);
    return strings_join(&tics, ", ");
}

chart_scale describe_x_axis(chart_script *script) {
    numbers measured = distinct_x(script->figure);
    if (measured.count == 0) /* gnuplot needs a range even so */
        APPEND(&measured, 1);
    chart_scale scale = x_scale_of(script->figure, measured.items[0], LAST_OF(&measured));
    describe_scale(script, &scale, 'x', script->values);
    set_value(script->values, "x_tics", x_tics(script, &scale, &measured));
    script->has_dense_points = measured.count > MOST_TICS_AT_POINTS;
    free(measured.items);
    return scale;
}
