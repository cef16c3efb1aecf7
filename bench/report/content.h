/* A report's content is what it says and draws about a run. All of it is computed from the run's
 * tables.
 *
 * Each kind of run fills in a report_content. The terminal (screen.c) and report.html (page.c) both
 * show that content. */
#ifndef BENCH_REPORT_CONTENT_H
#define BENCH_REPORT_CONTENT_H

#include "bench/report/charts/chart.h"
#include "bench/report/text_table.h"
#include "bench/results/record.h"

/* Any part of a section may be empty, and a section with nothing in it is not shown. Tables, charts
 * and sections are held by pointer, so that their addresses stay valid while others are added. */
typedef struct {
    const char *question; /* its heading */
    strings sentences;
    strings commands; /* for the reader to run; shown after the sentences */
    PERMANENT_ARRAY_OF(text_table *) text_tables; /* a table with no rows is left out */
    chart_list charts;                            /* a chart with no panels is left out */
} section;

typedef struct {
    const char *title; /* the question that the whole run answers */
    /* The answer is small tables and a few sentences. With the warnings, it must fit one screen. */
    section answer;
    section verdict; /* the gates' verdicts: first on a page, last on a screen */
    PERMANENT_ARRAY_OF(section *) sections;
    section full; /* the long tables: printed first with --table, and folded away in the page */
    text_table summary; /* for summary.md; it has no rows unless the runs are sweeps */
    strings warnings;   /* doubts that affect the answer, shown beside it */
    strings caveats;    /* other doubts, shown under HOW_SURE */
    const run_environment *environment; /* NULL where several runs stand side by side */
    const char *folder;                 /* where the page and the charts go */
} report_content;

#define HOW_SURE "How sure is this?"

/* A content_fn adds to a report's content. Each kind of run has such a function, and the last two
 * below add the verdicts of gates. */
typedef void content_fn(const run_record *results, report_content *out);
content_fn add_sweep_content, add_stress_content, add_generator_content, add_styles_content,
    add_languages_content, add_claims_content, add_race_content;

typedef PERMANENT_ARRAY_OF(const run_record *) record_list;

/* Fills in the content of a report that draws several sweeps on the same charts. */
void add_side_by_side_content(const record_list *records, report_content *out);

/* Returns the section for a question. If there is none, it adds that section at the end. */
section *section_for(report_content *out, const char *question);

/* Adds an empty chart. `meaning` says what it shows, and is its first note. */
chart *add_chart(section *to, const char *name, const char *heading, const char *meaning);

text_table *add_text_table(section *to, const char *title, const char *alignment);

#define SAY(list, ...) strings_add(list, intern_format(__VA_ARGS__))

void drop_empty_text_tables(section *part);
bool has_text(const section *part);

/* Returns the charts that have panels, in the order of the page. */
chart_list charts_of(const report_content *contents);

/* page.c: writes report.html, with the charts that were drawn. The page is one self-contained
 * file. */
void write_page(const report_content *contents);

/* screen.c prints the content on the terminal. */

enum {
    SCREEN_COLUMNS = 100,
    SCREEN_LINES = 30
};

/* Prints the answer, after the full tables and every section unless `brief`. Warnings go to
 * standard error. A brief screen leaves out those that do not fit, and says so. */
void print_report(const report_content *contents, bool brief);

/* Returns how many lines the answer takes, with the report's path but without warnings. */
size_t answer_lines(const section *answer);

/* Returns how many lines the answer may take beside these warnings. */
size_t room_for_answer(const strings *warnings);

#endif
