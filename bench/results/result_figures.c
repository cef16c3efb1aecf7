/* Derives a result's figures from its single mazes, and judges how far the figures can be trusted.
 */
#include "bench/measure/mazes.h"
#include "bench/results/sweep_index.h"

/* A median is not moved much by a few disturbed samples. */
#define TOLERABLE_DISTURBED_SHARE 0.2
#define TOLERABLE_NOISE 0.1

/* Two ratios that differ by less than this factor count as alike. */
#define NOTABLE_FACTOR 1.2

const sweep_row *run_on_seed(const solver_result *result, const char *seed) {
    for (size_t i = 0; result && i < result->runs.count; i++)
        if (same_text(result->runs.items[i]->seed, seed))
            return result->runs.items[i];
    return NULL;
}

bool gives_length(const solver_info *solver) {
    return is_path(solver->answer) || is_length(solver->answer);
}

double path_ratio(const solver_result *result) {
    return gives_length(result->solver) ? result->summary->metrics.length_ratio : NAN;
}

static void note_worst(solver_result *result, const sweep_row *run) {
    metrics found = run->metrics;
    bool has_length = run->status == STATUS_OK && gives_length(result->solver);
    found.length_ratio = has_length ? found.length / found.shortest_length : NAN;
    for (size_t i = 0; metric_at(i); i++) {
        const metric *which = metric_at(i);
        metric_set(&result->worst, which,
                   fmax(metric_get(&result->worst, which), metric_get(&found, which)));
    }
}

static double counted_mean(const solver_result *result, const metric *which) {
    double sum = 0;
    double count = 0;
    FOR_EACH (run, &result->runs)
        if (!isnan((*run)->metrics.instructions)) {
            sum += metric_get(&(*run)->metrics, which);
            count++;
        }
    return count > 0 && has_finished(result) ? sum / count : NAN;
}

/* Only the summary's spread covers the further mazes. An older run's summary may have no spread,
 * but then every maze has a row. */
static time_spread spread_of(const solver_result *result) {
    const metrics *summary = &result->summary->metrics;
    if (summary->warm_mazes > summary->mazes)
        return (time_spread){
            .total = summary->total_ratio, .least = summary->ratio_min, .most = summary->ratio_max};
    time_spread spread = no_spread();
    const solver_result *baseline = result->size->baseline;
    if (!has_finished(result) || !has_finished(baseline))
        return spread;
    FOR_EACH (run, &result->runs) {
        const sweep_row *other = run_on_seed(baseline, (*run)->seed);
        if (other)
            add_to_spread(&spread, (*run)->metrics.time_ns, other->metrics.time_ns);
    }
    return spread;
}

void examine_mazes(solver_result *result) {
    result->worst = no_metrics();
    result->spread = spread_of(result);
    FOR_EACH (each, &result->runs) {
        const sweep_row *run = *each;
        if (is_finished(run->status))
            note_worst(result, run);
        bool is_right = run->status == STATUS_OK;
        bool has_answered =
            is_right || run->status == STATUS_WRONG || run->status == STATUS_UNVERIFIED;
        result->paths += has_answered;
        result->shortest_paths += is_right && run->metrics.length == run->metrics.shortest_length;
        result->past_usual_stack += run->metrics.stack_bytes > USUAL_STACK_BYTES;
    }
    for (size_t i = 0; metric_at(i); i++)
        metric_set(&result->counted, metric_at(i), counted_mean(result, metric_at(i)));
}

const solver_result *result_with_worst(const sweep_index *sweep, const solver_info *solver,
                                       const char *metric_name) {
    const metric *which = metric_find(metric_name);
    const solver_result *worst = NULL;
    double most = 0;
    FOR_EACH (result, &sweep->results)
        if (result->solver == solver && metric_get(&result->worst, which) > most) {
            worst = result;
            most = metric_get(&result->worst, which);
        }
    return worst;
}

static bool is_smaller(const solver_result *one, const solver_result *other) {
    return !other || tiles_of(one->summary) < tiles_of(other->summary);
}

const solver_result *first_past_usual_stack(const sweep_index *sweep, const solver_info *solver) {
    const solver_result *first = NULL;
    FOR_EACH (result, &sweep->results)
        if (result->solver == solver && result->past_usual_stack > 0 && is_smaller(result, first))
            first = result;
    return first;
}

const solver_result *smallest_failure(const sweep_index *sweep, const solver_info *solver) {
    const solver_result *fault = NULL;
    const solver_result *limit = NULL;
    FOR_EACH (result, &sweep->results) {
        run_status status = result->summary->status;
        if (result->solver != solver || is_finished(status) || status == STATUS_SKIPPED)
            continue;
        const solver_result **first = is_fault(result->summary->status) ? &fault : &limit;
        if (is_smaller(result, *first))
            *first = result;
    }
    return fault ? fault : limit;
}

bool has_finished(const solver_result *result) {
    return result && is_finished(result->summary->status);
}

bool is_clearly_quicker(const solver_result *one, const solver_result *other) {
    if (is_program(one->solver) != is_program(other->solver))
        return false;
    if (one == one->size->baseline)
        return other->warm.verdict == RATIO_ABOVE;
    if (other == one->size->baseline)
        return one->warm.verdict == RATIO_BELOW;
    double effect = layout_effect(one, other);
    if (one->warm.verdict != RATIO_MISSING)
        return one->warm.high < other->warm.low && one->warm.value * effect < other->warm.value;
    const metrics *quick = &one->summary->metrics;
    const metrics *slow = &other->summary->metrics;
    return quick->time_high_ns < slow->time_low_ns && quick->time_ns * effect < slow->time_ns;
}

static double setup_share(const solver_result *result) {
    return result->summary->metrics.setup_ns / result->summary->metrics.time_ns;
}

bool is_mostly_setup(const solver_result *result) {
    return setup_share(result) > 0.5;
}

bool differs_by_setup(const solver_result *one, const solver_result *other) {
    if (!one || !other || one == other)
        return false;
    bool is_slower = one->summary->metrics.time_ns > other->summary->metrics.time_ns;
    return is_mostly_setup(is_slower ? one : other);
}

/* Returns whether set-up is a large part of the time. A search that skips nearly all the maze gets
 * a lower threshold, because noise would otherwise decide whether it counts as mostly set-up. */
static bool is_swayed_by_setup(const solver_result *result) {
    bool skips_nearly_all = result->summary->metrics.steps < tiles_of(result->summary) / 100;
    return is_mostly_setup(result) || (skips_nearly_all && setup_share(result) > 0.1);
}

bool compares_searches(const solver_result *result) {
    const solver_result *baseline = result->size->baseline;
    if (!baseline || result == baseline || result->warm.verdict == RATIO_MISSING)
        return false;
    return is_program(result->solver) == is_program(baseline->solver) &&
           !is_swayed_by_setup(result) && !is_swayed_by_setup(baseline);
}

bool has_notable_spread(const solver_result *result) {
    const time_spread *spread = &result->spread;
    if (!(spread->least < spread->most))
        return false;
    bool total_differs = fabs(log(spread->total / result->warm.value)) > log(NOTABLE_FACTOR);
    bool sometimes_slower = result->warm.verdict != RATIO_ABOVE &&
                            spread->most > NOTABLE_FACTOR * fmax(result->warm.value, 1);
    bool sometimes_quicker =
        result->warm.verdict == RATIO_ABOVE && spread->least < 1 / NOTABLE_FACTOR;
    return total_differs || sometimes_slower || sometimes_quicker;
}

bool repeats_work(const solver_result *result) {
    return has_finished(result) && result->summary->metrics.steps > 5 * tiles_of(result->summary);
}

bool is_disturbed(const solver_result *result) {
    return result->summary->metrics.disturbed > TOLERABLE_DISTURBED_SHARE;
}

bool is_noisy(const solver_result *result) {
    return result->summary->metrics.noise > TOLERABLE_NOISE;
}

bool is_learnable_file(const solver_result *result) {
    const sweep_row *row = result->summary;
    return is_file(row) && !is_program(result->solver) && tiles_of(row) < UNLEARNABLE_TILES &&
           !isnan(row->metrics.time_ns);
}
