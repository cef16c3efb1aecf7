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

static inline chart *add_chart(digest *out, const char *name, const char *caption) {
    out->charts[out->chart_count] = (chart){name, caption};
    return &out->charts[out->chart_count++];
}

static inline sheet *add_sheet(digest *out, const char *title, const char *alignment) {
    out->sheets[out->sheet_count] = (titled_sheet){title, {alignment}};
    return &out->sheets[out->sheet_count++].table;
}

#define SAY(list, ...) strings_add(list, intern_format(__VA_ARGS__))

/* Then a time says how fast the solver allocates and clears memory, not how fast it searches. */
static inline bool is_mostly_setup(const summary_row *row) {
    return row->setup_ns > row->time_ns / 2;
}

static inline bool is_file(const summary_row *row) {
    return row->source == intern("file");
}

/* A family measured at one size in a run that has curves over sizes, as --loops adds. */
bool is_extra_point(const table *summary, const summary_row *row);

void chart_sweep(const run *results, digest *out);
void describe_sweep(const run *results, digest *out);
void digest_stress(const run *results, digest *out);
void digest_generators(const run *results, digest *out);

#endif
