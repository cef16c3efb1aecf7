/* What there is to say and to draw about a run. All of it is computed from the run's tables. */
#ifndef BENCH_REPORT_DIGEST_H
#define BENCH_REPORT_DIGEST_H

#include "bench/report/chart.h"
#include "bench/report/sheet.h"
#include "bench/results/run.h"

enum {
    MAX_CHARTS = 16,
    MAX_SHEETS = 4
};

typedef struct {
    const char *title;
    sheet table;
} titled_sheet;

typedef struct {
    strings warnings, findings;
    strings commands; /* that show an overflow again */
    titled_sheet sheets[MAX_SHEETS];
    size_t sheet_count;
    chart charts[MAX_CHARTS];
    size_t chart_count;
} digest;

/* Each kind of run has one. */
typedef void digest_fn(const run *results, digest *out);

static inline chart *add_chart(digest *out, const char *name, const char *caption) {
    out->charts[out->chart_count] = (chart){.name = name, .caption = caption};
    return &out->charts[out->chart_count++];
}

static inline sheet *add_sheet(digest *out, const char *title, const char *alignment) {
    out->sheets[out->sheet_count] = (titled_sheet){.title = title, .table.alignment = alignment};
    return &out->sheets[out->sheet_count++].table;
}

#define SAY(list, ...) strings_add(list, intern_format(__VA_ARGS__))

#endif
