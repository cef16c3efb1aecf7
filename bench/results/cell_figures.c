/* What the single mazes of a sweep's cell show, and what its figures can be trusted for. */
#include "bench/measure/mazes.h"
#include "bench/results/sweep_index.h"

/* A median stands up to a few disturbed samples. */
#define TOLERABLE_DISTURBED_SHARE 0.2
#define TOLERABLE_NOISE 0.1

/* Two ratios that are less far apart than this tell one story. */
#define TELLING_FACTOR 1.2

const sweep_row *run_on_seed(const sweep_cell *cell, const char *seed) {
    for (size_t i = 0; cell && i < cell->runs.count; i++)
        if (same_text(cell->runs.items[i]->seed, seed))
            return cell->runs.items[i];
    return NULL;
}

static void note_worst(sweep_cell *cell, const sweep_row *run) {
    metrics found = run->metrics;
    found.length_ratio = run->status == STATUS_OK ? found.length / found.shortest_length : NAN;
    for (size_t i = 0; metric_at(i); i++) {
        const metric *which = metric_at(i);
        metric_set(&cell->worst, which,
                   fmax(metric_get(&cell->worst, which), metric_get(&found, which)));
    }
}

static double counted_mean(const sweep_cell *cell, const metric *which) {
    double sum = 0;
    double count = 0;
    FOR_EACH (run, &cell->runs)
        if (!isnan((*run)->metrics.instructions)) {
            sum += metric_get(&(*run)->metrics, which);
            count++;
        }
    return count > 0 && has_finished(cell) ? sum / count : NAN;
}

void examine_mazes(sweep_cell *cell) {
    cell->worst = no_metrics();
    cell->spread = no_spread();
    FOR_EACH (each, &cell->runs) {
        const sweep_row *run = *each;
        if (is_finished(run->status))
            note_worst(cell, run);
        if (has_finished(cell) && has_finished(cell->size->baseline))
            add_to_spread(&cell->spread, run, run_on_seed(cell->size->baseline, run->seed));
        bool is_right = run->status == STATUS_OK;
        bool has_answered =
            is_right || run->status == STATUS_WRONG || run->status == STATUS_UNVERIFIED;
        cell->paths += has_answered;
        cell->shortest_paths += is_right && run->metrics.length == run->metrics.shortest_length;
        cell->past_usual_stack += run->metrics.stack_bytes > USUAL_STACK_BYTES;
    }
    for (size_t i = 0; metric_at(i); i++)
        metric_set(&cell->counted, metric_at(i), counted_mean(cell, metric_at(i)));
}

const sweep_cell *worst_cell(const sweep_index *sweep, const solver_info *solver,
                             const char *metric_name) {
    const metric *which = metric_find(metric_name);
    const sweep_cell *worst = NULL;
    double most = 0;
    FOR_EACH (cell, &sweep->cells)
        if (cell->solver == solver && metric_get(&cell->worst, which) > most) {
            worst = cell;
            most = metric_get(&cell->worst, which);
        }
    return worst;
}

static bool is_smaller(const sweep_cell *one, const sweep_cell *other) {
    return !other || tiles_of(one->summary) < tiles_of(other->summary);
}

const sweep_cell *first_past_usual_stack(const sweep_index *sweep, const solver_info *solver) {
    const sweep_cell *first = NULL;
    FOR_EACH (cell, &sweep->cells)
        if (cell->solver == solver && cell->past_usual_stack > 0 && is_smaller(cell, first))
            first = cell;
    return first;
}

const sweep_cell *smallest_failure(const sweep_index *sweep, const solver_info *solver) {
    const sweep_cell *fault = NULL;
    const sweep_cell *limit = NULL;
    FOR_EACH (cell, &sweep->cells) {
        if (cell->solver != solver || cell->summary->status >= STATUS_SKIPPED)
            continue;
        const sweep_cell **first = is_fault(cell->summary->status) ? &fault : &limit;
        if (is_smaller(cell, *first))
            *first = cell;
    }
    return fault ? fault : limit;
}

bool has_finished(const sweep_cell *cell) {
    return cell && is_finished(cell->summary->status);
}

bool is_clearly_quicker(const sweep_cell *one, const sweep_cell *other) {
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

static double setup_share(const sweep_cell *cell) {
    return cell->summary->metrics.setup_ns / cell->summary->metrics.time_ns;
}

bool is_mostly_setup(const sweep_cell *cell) {
    return setup_share(cell) > 0.5;
}

/* Where a search skips nearly all the maze, noise would decide whether it is mostly set-up. */
static bool is_swayed_by_setup(const sweep_cell *cell) {
    bool skips_nearly_all = cell->summary->metrics.steps < tiles_of(cell->summary) / 100;
    return is_mostly_setup(cell) || (skips_nearly_all && setup_share(cell) > 0.1);
}

bool compares_searches(const sweep_cell *cell) {
    const sweep_cell *baseline = cell->size->baseline;
    if (!baseline || cell == baseline || cell->warm.verdict == RATIO_MISSING)
        return false;
    return is_program(cell->solver) == is_program(baseline->solver) && !is_swayed_by_setup(cell) &&
           !is_swayed_by_setup(baseline);
}

bool has_telling_spread(const sweep_cell *cell) {
    const time_spread *spread = &cell->spread;
    if (!(spread->least < spread->most))
        return false;
    bool total_differs = fabs(log(spread->total / cell->warm.value)) > log(TELLING_FACTOR);
    bool sometimes_slower = cell->warm.verdict != RATIO_ABOVE &&
                            spread->most > TELLING_FACTOR * fmax(cell->warm.value, 1);
    bool sometimes_quicker =
        cell->warm.verdict == RATIO_ABOVE && spread->least < 1 / TELLING_FACTOR;
    return total_differs || sometimes_slower || sometimes_quicker;
}

bool repeats_work(const sweep_cell *cell) {
    return has_finished(cell) && cell->summary->metrics.steps > 5 * tiles_of(cell->summary);
}

bool is_disturbed(const sweep_cell *cell) {
    return cell->summary->metrics.disturbed > TOLERABLE_DISTURBED_SHARE;
}

bool is_noisy(const sweep_cell *cell) {
    return cell->summary->metrics.noise > TOLERABLE_NOISE;
}

bool is_learnable_file(const sweep_cell *cell) {
    const sweep_row *row = cell->summary;
    return is_file(row) && !is_program(cell->solver) && tiles_of(row) < UNLEARNABLE_TILES &&
           !isnan(row->metrics.time_ns);
}
