/* Finding metrics by name, and reading and writing their values. */
#include "bench/measure/metrics.h"

#include "bench/support/support.h"
#include "src/fail.h"

#include <math.h>
#include <string.h>

#define COMPUTED .summary = SUMMARY_COMPUTED
#define ROW(field, ...) {.name = #field, .offset = offsetof(metrics, field), __VA_ARGS__},
static const metric table[] = {METRICS(ROW)};

const metric *metric_at(size_t index) {
    return index < COUNT_OF(table) ? &table[index] : NULL;
}

const metric *metric_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (strcmp(table[i].name, name) == 0)
            return &table[i];
    return NULL;
}

double metric_get(const metrics *figures, const metric *which) {
    return *(const double *)((const char *)figures + which->offset);
}

void metric_set(metrics *figures, const metric *which, double value) {
    *(double *)((char *)figures + which->offset) = value;
}

/* Returns the metric that holds another metric's "low" or "high" bound, or NULL if there is none.
 */
static const metric *bound_of(const char *name, const char *side) {
    bool is_time = same_text(name, "time_ns");
    return metric_find(
        intern_format("%s_%s%s", is_time ? "time" : name, side, is_time ? "_ns" : ""));
}

estimate estimate_in(const metrics *figures, const char *name) {
    estimate found = without_interval(metric_get(figures, metric_find(name)));
    if (bound_of(name, "low")) {
        found.low = metric_get(figures, bound_of(name, "low"));
        found.high = metric_get(figures, bound_of(name, "high"));
    }
    return found;
}

void set_estimate(metrics *figures, const char *name, estimate found) {
    metric_set(figures, metric_find(name), found.value);
    metric_set(figures, bound_of(name, "low"), found.low);
    metric_set(figures, bound_of(name, "high"), found.high);
}

metrics no_metrics(void) {
#define UNMEASURED(field, ...) .field = NAN,
    return (metrics){METRICS(UNMEASURED)};
}

metrics join_passes(const metrics *cold, const metrics *counted) {
    metrics joined = no_metrics();
    for (const metric *which = table; which < table + COUNT_OF(table); which++) {
        if (!(which->passes & (PASS_COLD | PASS_COUNT)))
            continue;
        double cold_part = which->passes & PASS_COLD ? metric_get(cold, which) : 0;
        double counted_part = which->passes & PASS_COUNT ? metric_get(counted, which) : 0;
        metric_set(&joined, which, cold_part + counted_part);
    }
    return joined;
}
