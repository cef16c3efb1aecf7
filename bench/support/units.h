/* Numbers as people read them. Each function returns an interned string, and "-" for NaN. */
#ifndef BENCH_SUPPORT_UNITS_H
#define BENCH_SUPPORT_UNITS_H

#include "bench/support/shell_words.h"
#include "bench/support/support.h"

#define KIBIBYTE ((size_t)1 << 10)
#define MEBIBYTE ((size_t)1 << 20)

const char *show_time(double nanoseconds);           /* 1.25 ms */
const char *show_bytes(double bytes);                /* 3.50 MiB */
const char *show_count(double count);                /* 1,234,567 */
const char *show_figure(double value);               /* three significant digits */
const char *show_rounded(double value);              /* two digits, or three near 1: 1.03, 2,600 */
const char *show_byte_option(double bytes);          /* 8M, exactly as --stack takes it */
const char *show_size(double rows, double cols);     /* 64, or 32x64 */
const char *size_in_words(double rows, double cols); /* side 64, or size 32x64 */
/* Returns text such as "1.02 (0.98 to 1.05)", or the value alone if there is no interval. */
const char *show_interval(const char *(*show)(double), double value, double low, double high);

/* Joins items as "a", "a and b", or "a, b and c". */
const char *in_words(const strings *items);

#endif
