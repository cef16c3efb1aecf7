/* Formatting numbers, times, bytes and sizes for people to read. */
#include "bench/support/units.h"

#include "bench/support/support.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const char *show_count(double count) {
    if (isnan(count))
        return "-";
    char digits[32], grouped[48] = "";
    int length = snprintf(digits, sizeof digits, "%.0f", count);
    for (int i = 0; i < length && digits[i]; i++) {
        bool starts_group = i > 0 && (length - i) % 3 == 0 && digits[i - 1] != '-';
        append_text(grouped, sizeof grouped, "%s%c", starts_group ? "," : "", digits[i]);
    }
    return intern(grouped);
}

const char *show_figure(double value) {
    double size = fabs(value);
    if (isnan(value) || size >= 99.95)
        return show_count(value);
    if (size > 0 && size < 0.1)
        return intern_format("%.2g", value);
    return intern_format("%.*f", size >= 9.995 ? 1 : 2, value);
}

const char *show_rounded(double value) {
    if (!isfinite(value))
        return "-";
    if (value < 1.095)
        return show_figure(value);
    if (value < 9.95)
        return intern_format("%.1f", value);
    double unit = pow(10, floor(log10(round(value))) - 1);
    return show_count(round(value / unit) * unit);
}

static const char *show_scaled(double value, double base, const char *const units[4]) {
    if (isnan(value))
        return "-";
    int unit = 0;
    for (; unit < 3 && value >= base; unit++)
        value /= base;
    return intern_format("%s %s", value == floor(value) ? show_count(value) : show_figure(value),
                         units[unit]);
}

const char *show_time(double nanoseconds) {
    return show_scaled(nanoseconds, 1000, (const char *[]){"ns", "us", "ms", "s"});
}

const char *show_bytes(double bytes) {
    return show_scaled(bytes, 1024, (const char *[]){"B", "KiB", "MiB", "GiB"});
}

const char *show_byte_option(double bytes) {
    int unit = 0;
    for (; unit < 3 && fmod(bytes, 1024) == 0; unit++)
        bytes /= 1024;
    return intern_format("%.0f%s", bytes, (const char *[]){"", "K", "M", "G"}[unit]);
}

const char *show_size(double rows, double cols) {
    return rows == cols ? intern_format("%.0f", rows) : intern_format("%.0fx%.0f", rows, cols);
}

const char *size_in_words(double rows, double cols) {
    return intern_format("%s %s", rows == cols ? "side" : "size", show_size(rows, cols));
}

const char *show_interval(const char *(*show)(double), double value, double low, double high) {
    if (isnan(value) || isnan(low))
        return show(value);
    return intern_format("%s (%s to %s)", show(value), show(low), show(high));
}

const char *in_words(const strings *items) {
    text_buffer text = {0};
    for (size_t i = 0; i < items->count; i++) {
        const char *joint = i + 1 == items->count ? " and " : ", ";
        text_add(&text, "%s%s", i > 0 ? joint : "", items->items[i]);
    }
    return text_finish(&text);
}
