/* A ratio, and what its interval allows us to say. Every report and gate judges one this way. */
#ifndef BENCH_SUPPORT_JUDGED_RATIO_H
#define BENCH_SUPPORT_JUDGED_RATIO_H

#include "bench/support/statistics.h"

#include <math.h>

typedef enum {
    RATIO_MISSING,
    RATIO_TOO_FEW_SAMPLES, /* it has no interval */
    RATIO_UNCLEAR,         /* its interval holds the mark */
    RATIO_WITHIN_LAYOUT,   /* a solver has one code layout, and that alone can explain it */
    RATIO_BELOW,
    RATIO_ABOVE
} ratio_verdict;

typedef struct {
    double value, low, high;
    ratio_verdict verdict;
} judged_ratio;

/* Against a mark, such as 1 or a gate's threshold. A value within the factor `layout_effect` of the
 * mark is not clear of it; that is 1 where both solvers ran in every layout. */
static inline judged_ratio judge_against(estimate ratio, double mark, double layout_effect) {
    judged_ratio judged = {.value = ratio.value, .low = ratio.low, .high = ratio.high};
    if (isnan(ratio.value))
        judged.verdict = RATIO_MISSING;
    else if (isnan(ratio.low))
        judged.verdict = RATIO_TOO_FEW_SAMPLES;
    else if (ratio.low <= mark && ratio.high >= mark)
        judged.verdict = RATIO_UNCLEAR;
    else if (fmax(ratio.value / mark, mark / ratio.value) < layout_effect)
        judged.verdict = RATIO_WITHIN_LAYOUT;
    else
        judged.verdict = ratio.value < mark ? RATIO_BELOW : RATIO_ABOVE;
    return judged;
}

static inline bool is_clear(judged_ratio ratio) {
    return ratio.verdict == RATIO_BELOW || ratio.verdict == RATIO_ABOVE;
}

#endif
