/* What there is to say and to draw about a run. All of it is computed from the run's tables.
 *
 * A kind of run fills in a digest. The terminal (screen.c) and report.html (page.c) show it. */
#ifndef BENCH_REPORT_CONTENT_H
#define BENCH_REPORT_CONTENT_H

#include "bench/report/chart.h"
#include "bench/report/text_table.h"
#include "bench/results/record.h"

/* Any part may be empty, and a section with nothing in it is not shown. Sheets, charts and
 * sections are held by pointer, so that one stays in place while others are added. */
typedef struct {
    const char *question; /* its heading */
    strings sentences;
    strings commands; /* for the reader to run; shown after the sentences */
    PERMANENT_ARRAY_OF(text_table *) text_tables; /* one with only its headings is left out */
    chart_list charts;                            /* one with no points is left out */
} section;

typedef struct {
    const char *title; /* the question that the whole run answers */
    /* Small tables and a few sentences. With the warnings, they must fit one screen. */
    section answer;
    section verdict; /* on what the user asked to be judged: first on a page, last on a screen */
    PERMANENT_ARRAY_OF(section *) sections;
    section full;     /* the long tables: printed first with --table, and folded away in the page */
    strings warnings; /* affect the answer, so they stand beside it */
    strings caveats;  /* do not, so they stand under HOW_SURE */
    const run_environment *environment;
    const char *folder; /* of the page and the charts */
} report_content;

#define HOW_SURE "How sure is this?"

/* Each kind of run has one, and the last two add the verdicts of gates. */
typedef void content_fn(const run_record *results, report_content *out);
content_fn add_sweep_content, add_stress_content, add_generator_content, add_claims_content,
    add_race_content;

/* The section under that question. A new one goes after those that there are. */
section *section_for(report_content *out, const char *question);

/* scripts/charts/NAME.gp draws it. */
chart *add_chart(section *to, const char *name, const char *caption);
/* Gives the script two variables: NAME for the SVG, and png_NAME. */
void chart_add_text(chart *figure, const char *name, const char *text);

text_table *add_text_table(section *to, const char *title, const char *alignment);

#define SAY(list, ...) strings_add(list, intern_format(__VA_ARGS__))

void drop_empty_text_tables(section *part);
bool has_text(const section *part);

/* The charts that have points, in the order of the page. */
chart_list charts_of(const report_content *contents);

/* page.c: writes report.html, with those charts that were drawn. It is one file that needs nothing
 * beside it. */
void write_page(const report_content *contents);

/* screen.c: a digest on the terminal. */

enum {
    SCREEN_COLUMNS = 100,
    SCREEN_LINES = 30
};

/* Prints the answer, after the full tables and every section unless `brief`. Warnings go to
 * standard error. A brief screen leaves out those that do not fit, and says so. */
void print_report(const report_content *contents, bool brief);

/* How many lines the answer takes, with the report's path but without warnings. */
size_t answer_lines(const section *answer);

/* How many it may take beside these warnings. */
size_t room_for_answer(const strings *warnings);

#endif
