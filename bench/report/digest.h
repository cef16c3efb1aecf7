/* What there is to say and to draw about a run. All of it is computed from the run's tables.
 *
 * A kind of run fills in a digest. The terminal (screen.c) and report.html (page.c) show it. */
#ifndef BENCH_REPORT_DIGEST_H
#define BENCH_REPORT_DIGEST_H

#include "bench/report/chart.h"
#include "bench/report/sheet.h"
#include "bench/results/record.h"

enum {
    MAX_SECTIONS = 12,
    MAX_CHARTS = 12, /* per section */
    MAX_SHEETS = 8
};

/* Any part may be empty, and a section with nothing in it is not shown. */
typedef struct {
    const char *question; /* its heading */
    strings sentences;
    strings commands; /* for the reader to run; shown after the sentences, and never wrapped */
    sheet sheets[MAX_SHEETS];
    size_t sheet_count;
    chart charts[MAX_CHARTS]; /* one with no points is left out */
    size_t chart_count;
} section;

typedef struct {
    const char *title; /* the question that the whole run answers */
    /* Small tables and a few sentences. With the warnings, they must fit one screen. */
    section answer;
    section verdict; /* on what the user asked to be judged: it follows the answer, even if brief */
    section sections[MAX_SECTIONS];
    size_t section_count;
    section full;     /* the long tables: printed first with --table, and folded away in the page */
    strings warnings; /* affect the answer, so they stand beside it */
    strings caveats;  /* do not, so they stand under HOW_SURE */
} digest;

#define HOW_SURE "How sure is this?"

/* Each kind of run has one, and the last two add the verdicts of gates. */
typedef void digest_fn(const run_record *results, digest *out);
digest_fn digest_sweep, digest_stress, digest_generators, digest_claims, digest_race;

/* The section under that question. A new one goes after those that there are. */
section *section_for(digest *out, const char *question);

/* scripts/charts/NAME.gp draws it. */
chart *add_chart(section *to, const char *name, const char *caption);
sheet *add_sheet(section *to, const char *title, const char *alignment);

#define SAY(list, ...) strings_add(list, intern_format(__VA_ARGS__))

bool has_text(const section *part);

/* The charts that have points, in the order of the page; NULL past the last. */
chart *chart_at(digest *contents, size_t index);

void section_clear(section *part);
void digest_free(digest *contents);

#endif
