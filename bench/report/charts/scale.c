/* This file chooses the unit and the range of an axis.
 *
 * The data is written in the unit that the axis shows, and gnuplot places the tics of the values.
 * So the axis stays true when a user changes its range, or makes it linear. */
#include "bench/report/charts/script.h"

#include <math.h>

enum {
    /* A narrower range than this has tics at powers of 2, since it holds too few powers of 10. */
    WIDEST_FOR_BASE_2 = 64,
    WIDEST_FOR_ROUND_ENDS = 100
};

/* Takes the largest unit of which the top of the axis is at least ten. */
static void choose_unit(chart_scale *scale, double most) {
    static const char *const times[] = {"nanoseconds", "microseconds", "milliseconds", "seconds"};
    static const char *const sizes[] = {"bytes", "KiB", "MiB", "GiB"};
    bool is_time = scale->axis->unit == AXIS_NANOSECONDS;
    if (!is_time && scale->axis->unit != AXIS_BYTES)
        return;
    double step = is_time ? 1000 : 1024;
    size_t power = 0;
    for (; power + 1 < COUNT_OF(times) && most >= 10 * scale->unit * step; power++)
        scale->unit *= step;
    scale->unit_name = is_time ? times[power] : sizes[power];
}

static void choose_logarithmic_range(chart_scale *scale, double least, double most) {
    scale->base = most / least <= WIDEST_FOR_BASE_2 ? 2 : 10;
    if (most / least > WIDEST_FOR_ROUND_ENDS) {
        scale->from = least / 1.5;
        scale->to = most * 1.5;
        return;
    }
    /* A narrow range is widened to the next tics, so that it has at least two. */
    double lowest_power = floor(log2(least) / log2(scale->base));
    double highest_power = fmax(ceil(log2(most) / log2(scale->base)), lowest_power + 1);
    scale->from = pow(scale->base, lowest_power) / 1.15;
    scale->to = pow(scale->base, highest_power) * 1.15;
}

chart_scale scale_for(const chart_axis *axis, double least, double most) {
    if (isnan(least) || most <= 0) {
        least = 1;
        most = 1;
    }
    chart_scale scale = {.axis = axis, .unit = 1};
    choose_unit(&scale, most);
    if (axis->unit == AXIS_PERCENT) {
        scale.from = -4;
        scale.to = 104;
    } else if (axis->is_linear) {
        scale.to = 1.08 * most / scale.unit;
    } else {
        choose_logarithmic_range(&scale, least / scale.unit, most / scale.unit);
    }
    return scale;
}

double share_of_axis(const chart_scale *scale, double value) {
    value /= scale->unit;
    if (scale->axis->is_linear)
        return (value - scale->from) / (scale->to - scale->from);
    return log(value / scale->from) / log(scale->to / scale->from);
}

const char *scaled(const chart_scale *scale, double value) {
    double shown = value / scale->unit;
    if (isnan(shown))
        return "NaN";
    return intern_format(shown >= 1e5 ? "%.0f" : "%.6g", shown);
}

static const char *label_of(const chart_scale *scale) {
    const char *label = scale->axis->label;
    if (scale->unit_name)
        label = intern_format("%s in %s", label, scale->unit_name);
    return scale->axis->is_linear ? label : intern_format("%s (log scale)", label);
}

static const char *tic_format(chart_unit unit) {
    if (unit == AXIS_RATIO)
        return "%.10g" TIMES_SIGN;
    return unit == AXIS_PERCENT ? "%g%%" : "%.10g";
}

void describe_scale(const chart_script *script, const chart_scale *scale, char letter,
                    template_values *values) {
    set_value(values, intern_format("%c_label", letter), quoted(script, label_of(scale)));
    set_value(values, intern_format("%c_format", letter), tic_format(scale->axis->unit));
    SET_VALUE(values, intern_format("%c_from", letter), "%.3g", scale->from);
    SET_VALUE(values, intern_format("%c_to", letter), scale->to >= 100 ? "%.0f" : "%.3g",
              scale->to);
    const char *logscale = intern_format("%c_logscale", letter);
    if (scale->axis->is_linear)
        SET_VALUE(values, logscale, "unset logscale %c", letter);
    else
        SET_VALUE(values, logscale, "set logscale %c%s", letter, scale->base == 2 ? " 2" : "");
}
