#include "bench/measure/metrics.h"

#include "src/fail.h"

#include <math.h>
#include <string.h>

#define COMPUTED .summary = SUMMARY_COMPUTED, .summary_only = true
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
