/* The words of a report that a newcomer may not know, so that the page can define each one where it
 * first uses it. */
#ifndef BENCH_REPORT_TERMS_H
#define BENCH_REPORT_TERMS_H

#include "bench/support/support.h"

#include <stdio.h>

/* It starts zeroed. */
typedef struct {
    strings used;   /* the terms that the page has used so far, in that order */
    size_t defined; /* how many of them it has defined */
} term_list;

/* Notes the terms that a text uses. */
void notice_terms(term_list *terms, const char *text);

/* Writes, as HTML, the definitions of the terms that were used and not yet defined. */
void define_new_terms(term_list *terms, FILE *stream);

#endif
