/* The processes that this one started, at any remove. */
#ifndef BENCH_MEASURE_WORKER_DESCENDANTS_H
#define BENCH_MEASURE_WORKER_DESCENDANTS_H

/* From now on an orphan becomes this process's child, so that even a daemon stays a descendant. */
void adopt_orphans(void);

/* Kills them all, and waits for them. */
void end_descendants(void);

/* The memory that they hold now, together. */
double descendants_rss_bytes(void);

#endif
