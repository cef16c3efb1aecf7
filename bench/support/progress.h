/* Progress on standard error: a bar with the time left on a terminal, plain lines elsewhere. */
#ifndef BENCH_SUPPORT_PROGRESS_H
#define BENCH_SUPPORT_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

/* There is one bar at a time. `total` is in any unit of work. */
void progress_start(const char *label, double total);

/* Names the next piece of work. Where standard error is no terminal, the name is printed as a line.
 */
void progress_announce(const char *label);

void progress_advance(double work);

/* Clears the bar, at the end or before a message. */
void progress_clear(void);

#endif
