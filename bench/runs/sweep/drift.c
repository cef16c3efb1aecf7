/* The part of a ratio's error that no number of samples removes.
 *
 * Some things stay the same while a workload is timed, and have changed by the next run. A run
 * cannot see them in its own samples, so they were measured between repeated runs, and are added to
 * every interval. scripts/validate.sh repeats that measurement. Each figure here is half the width
 * of a 95% interval. */
#include "bench/runs/sweep/samples.h"

#include <math.h>

/* Other work on the machine slows different code by different amounts. On a lone maze, the branch
 * predictor also learns the search more or less well: a quiet host needs only 3% for that, but on a
 * busy one 3% held the true ratio about 85 times in 100. */
#define DRIFT_ON_MANY_MAZES 0.015
#define DRIFT_ON_A_LONE_MAZE 0.05

/* Memory that outgrows the processor's own cache lies in the cache that it shares, of which other
 * work leaves it more or less. The drift is this much times the logarithm of the ratio of the two
 * solvers' memory. A cold solve depends less on that cache. */
#define WARM_CACHE_DRIFT 0.1
#define COLD_CACHE_DRIFT 0.03
/* Memory that far outgrows the shared cache too is always slow, and drifts less. */
#define FAR_BEYOND_CACHE 2
#define DRIFT_BEYOND_CACHES 0.04
#define USUAL_OWN_CACHE_BYTES 1048576.0 /* where the system does not say */

/* A cold solve may or may not have to wait for some page of code, throughout a run. */
#define COLD_DRIFT_NS 300.0

#define ALIKE_WITHIN 0.1 /* as a logarithm */

/* A figure that is missing is no difference. */
static bool differ(double one, double other) {
    return fabs(log(one / other)) > ALIKE_WITHIN;
}

static double cache_drift(const cache_list *caches, pass_kind pass, double bytes,
                          double other_bytes) {
    /* The last cache is the shared one. */
    bool is_known = caches->count >= 3;
    double own_cache = is_known ? caches->items[caches->count - 2].bytes : USUAL_OWN_CACHE_BYTES;
    double shared_cache = is_known ? LAST_OF(caches).bytes : INFINITY;
    double larger = fmax(fmax(bytes, other_bytes), own_cache);
    double smaller = fmax(fmin(bytes, other_bytes), own_cache);
    double drift =
        (pass == PASS_COLD ? COLD_CACHE_DRIFT : WARM_CACHE_DRIFT) * log(larger / smaller);
    return larger > FAR_BEYOND_CACHE * shared_cache ? fmin(drift, DRIFT_BEYOND_CACHES) : drift;
}

double drift_between(const metrics *one, const metrics *other, pass_kind pass,
                     const cache_list *caches) {
    double drift = PLACEMENT_ERROR;
    /* Two solvers that take the same steps in the same memory and time drift together. */
    bool are_alike = !differ(one->steps, other->steps) &&
                     !differ(one->touched_bytes, other->touched_bytes) &&
                     !differ(one->time_ns, other->time_ns);
    if (!are_alike)
        drift = hypot(drift, one->mazes == 1 ? DRIFT_ON_A_LONE_MAZE : DRIFT_ON_MANY_MAZES);
    drift = hypot(drift, cache_drift(caches, pass, one->touched_bytes, other->touched_bytes));
    if (pass == PASS_COLD)
        drift = hypot(drift, COLD_DRIFT_NS / fmin(one->cold_ns, other->cold_ns));
    return drift;
}
