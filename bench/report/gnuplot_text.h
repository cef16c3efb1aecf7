/* Users' text in a gnuplot script, where it must stay text. Each returns an interned string. */
#ifndef BENCH_REPORT_GNUPLOT_TEXT_H
#define BENCH_REPORT_GNUPLOT_TEXT_H

/* In single quotes gnuplot runs and expands nothing. A quote of the text's own becomes a
 * typographic one, because gnuplot's scanners do not all agree on a doubled quote. */
const char *gnuplot_quoted(const char *text);

/* Where no font has a character, gnuplot's PNG terminal draws a box that covers the whole chart. So
 * a PNG gives all but Latin, Greek and Cyrillic by code point. The SVG keeps the text as it is. */
const char *text_for_png(const char *text);

#endif
