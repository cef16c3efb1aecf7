/* What can be said of a solver under a limit. */
#ifndef BENCH_MEASURE_LIMIT_VERDICTS_H
#define BENCH_MEASURE_LIMIT_VERDICTS_H

/* The `verdict` column of safety.csv. The first three give a side, and so may the fourth. */
#define VERDICT_DERIVED "derived"
#define VERDICT_NO_OVERFLOW "no_overflow"   /* the side is as far as the probes went */
#define VERDICT_NO_RECURSION "no_recursion" /* any side */
#define VERDICT_UNFINISHED "unfinished"     /* a larger maze ran out of time or memory */
#define VERDICT_CONTRADICTED "contradicted" /* a maze overflowed that the probes said could not */
#define VERDICT_FAULTY "faulty"             /* it crashed or was wrong */
#define VERDICT_THREADS "threads"
#define VERDICT_UNPROBED "unprobed"     /* the corridors gave no depth to trust */
#define VERDICT_UNSEARCHED "unsearched" /* nothing shows that it searched */
#define VERDICT_ENDLESS "endless"       /* it overflows a tiny maze, whatever the stack */

#endif
