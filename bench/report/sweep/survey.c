#include "bench/report/sweep/survey.h"

#include "bench/measure/mazes.h"

#include <math.h>
#include <mazebench/generate.h>
#include <mazebench/solve.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Less deep, the frames of the harness and the C library would blur those of the search. */
    LEAST_TELLING_DEPTH = 100,
    LEAST_FRAME_BYTES = 8
};

/* The three methods, and their yardstick. */
static const char *const classic_solvers[] = {"stack", "recursive", "relax", "bfs"};

static bool is_listed(const strings *list, const char *text) {
    return strings_find(list, text) < list->count;
}

static strings recorded_mazes(const run_record *results) {
    strings mazes = option_list(&results->environment.settings, "maze", false);
    for (size_t i = 0; i < mazes.count; i++) {
        mb_family family;
        if (mb_family_parse(mazes.items[i], &family, NULL) == MB_OK)
            mazes.items[i] = intern(family.name);
    }
    strings files = option_list(&results->environment.settings, "file", false);
    for (size_t i = 0; i < files.count; i++)
        strings_add(&mazes, file_label(files.items[i]));
    strings_free(&files);
    return mazes;
}

static strings recorded_solvers(const run_record *results) {
 strings labels = {0};
 FOR_EACH (solver, &results->environment.solvers)
 strings_add(&labels, solver->label);
 return labels;
}

/* In the order of a list, and then of the alphabet. */
static int compare_names(const strings *order, const char *one, const char *other) {
    size_t one_place = strings_find(order, one);
    size_t other_place = strings_find(order, other);
    if (one_place != other_place)
        return one_place < other_place ? -1 : 1;
    return strcmp(one, other);
}

static int by_name(const void *one, const void *other, void *order) {
    return compare_names(order, *(const char *const *)one, *(const char *const *)other);
}

static int by_maze_size_and_solver(const void *one, const void *other, void *context) {
    const survey *sweep = context;
    const sweep_row *a = one;
    const sweep_row *b = other;
    if (!same_text(a->maze, b->maze))
        return compare_names(&sweep->mazes, a->maze, b->maze);
    if (tiles_of(a) != tiles_of(b))
        return tiles_of(a) < tiles_of(b) ? -1 : 1;
    if (a->rows != b->rows)
        return a->rows < b->rows ? -1 : 1;
    return compare_names(&sweep->solvers, a->solver, b->solver);
}

static void put_in_order(survey *sweep) {
    strings mazes = recorded_mazes(sweep->results);
    strings solvers = recorded_solvers(sweep->results);
    sweep->baseline = solvers.items[0];
    FOR_EACH (each, &sweep->results->sweep.cells) {
 const sweep_row *row = each->summary;
 table_add(&sweep->summary, row);
        strings_place(&sweep->mazes, row->maze);
        strings_place(&sweep->solvers, row->solver);
    }
    if (sweep->summary.count > 0) {
        qsort_r((void *)sweep->mazes.items, sweep->mazes.count, sizeof(char *), by_name, &mazes);
        qsort_r((void *)sweep->solvers.items, sweep->solvers.count, sizeof(char *), by_name,
                &solvers);
        qsort_r(sweep->summary.rows, sweep->summary.count, sizeof(sweep_row),
                by_maze_size_and_solver, sweep);
    }
    strings_free(&mazes);
    strings_free(&solvers);
}

/* The baseline and the user's own come first. The other built-in solvers are left to the report
 * when all the classic ones are there. */
static void choose_solvers(survey *sweep) {
    strings wanted = {0};
    strings_add(&wanted, sweep->baseline);
    for (size_t i = 0; i < sweep->solvers.count; i++)
        if (!mb_solver_find(sweep->solvers.items[i]))
            strings_place(&wanted, sweep->solvers.items[i]);
    bool has_all_classics = true;
    for (size_t i = 0; i < COUNT_OF(classic_solvers); i++)
        if (is_listed(&sweep->solvers, intern(classic_solvers[i])))
            strings_place(&wanted, intern(classic_solvers[i]));
        else
            has_all_classics = false;
    for (size_t i = 0; i < sweep->solvers.count && !has_all_classics; i++)
        strings_place(&wanted, sweep->solvers.items[i]);
    for (size_t i = 0; i < sweep->solvers.count; i++) {
        size_t place = strings_find(&wanted, sweep->solvers.items[i]);
        if (place < wanted.count && place < MAX_FEATURED)
            strings_add(&sweep->featured, sweep->solvers.items[i]);
    }
    strings_free(&wanted);
}

static size_t count_finished(const survey *sweep, const sweep_row *point, const strings *solvers) {
    size_t count = 0;
    for (size_t i = 0; i < solvers->count; i++) {
        const sweep_row *row = row_at(sweep, point, solvers->items[i]);
        count += row && is_finished(row->status);
    }
    return count;
}

const sweep_row *fullest_point(const survey *sweep, const char *maze, const strings *solvers) {
    const sweep_row *best = NULL;
    size_t most = 0;
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        if (!same_text(row->maze, maze))
            continue;
        size_t finished = count_finished(sweep, row, solvers);
        if (!best || (finished > 0 && finished >= most)) {
            best = row;
            most = finished;
        }
    }
    return best;
}

static bool is_a_case(const survey *sweep, const char *maze) {
    for (size_t i = 0; i < sweep->case_count; i++)
        if (same_text(sweep->cases[i]->maze, maze))
            return true;
    return false;
}

/* Takes the maze of that kind, or for MAZE_OTHER of any, that has the most sizes. */
static void take_case(survey *sweep, maze_kind kind) {
    if (sweep->case_count == MAX_CASES)
        return;
    const sweep_row *best = NULL;
    for (size_t i = 0; i < sweep->mazes.count; i++) {
        const sweep_row *point = fullest_point(sweep, sweep->mazes.items[i], &sweep->featured);
        if (is_a_case(sweep, point->maze) || (kind != MAZE_OTHER && kind_of_maze(point) != kind))
            continue;
        if (!best || count_sizes(sweep, point->maze) > count_sizes(sweep, best->maze))
            best = point;
    }
    if (best)
        sweep->cases[sweep->case_count++] = best;
}

/* Mazes of one size can be compared with each other, so the families take their smallest's. The
 * corridor stays as deep as it can. */
static void even_out_sizes(survey *sweep) {
    const sweep_row *smallest = NULL;
    for (size_t i = 0; i < sweep->case_count; i++) {
        const sweep_row *point = sweep->cases[i];
        if (count_sizes(sweep, point->maze) > 1 && kind_of_maze(point) != MAZE_CORRIDOR &&
            count_finished(sweep, point, &sweep->featured) > 0 &&
            (!smallest || tiles_of(point) < tiles_of(smallest)))
            smallest = point;
    }
    for (size_t i = 0; smallest && i < sweep->case_count; i++)
        FOR_ROWS (sweep_row, row, &sweep->summary)
            if (same_text(row->maze, sweep->cases[i]->maze) && kind_of_maze(row) != MAZE_CORRIDOR &&
                row->rows == smallest->rows && row->cols == smallest->cols)
                sweep->cases[i] = row;
}

static void choose_cases(survey *sweep) {
    for (size_t i = 0; i < MAX_CASES; i++)
        take_case(sweep, MAZE_FILE);
    take_case(sweep, MAZE_PERFECT);
    take_case(sweep, MAZE_CYCLIC);
    take_case(sweep, MAZE_CORRIDOR);
    for (size_t i = 0; i < MAX_CASES; i++)
        take_case(sweep, MAZE_OTHER);
    even_out_sizes(sweep);
}

survey survey_sweep(const run_record *results) {
    survey sweep = {.results = results, .summary.format = &summary_format};
    put_in_order(&sweep);
    choose_solvers(&sweep);
    choose_cases(&sweep);
    return sweep;
}

void survey_free(survey *sweep) {
    table_free(&sweep->summary);
    strings_free(&sweep->mazes);
    strings_free(&sweep->solvers);
    strings_free(&sweep->featured);
}

maze_kind kind_of_maze(const sweep_row *row) {
    mb_family family;
    if (is_file(row))
        return MAZE_FILE;
    if (mb_family_parse(row->maze, &family, NULL) != MB_OK || !family.generator->perfect)
        return MAZE_OTHER;
    if (family.loops > 0 || family.braid > 0)
        return MAZE_CYCLIC;
    return strcmp(family.generator->name, "serpentine") == 0 ? MAZE_CORRIDOR : MAZE_PERFECT;
}

const sweep_row *row_at(const survey *sweep, const sweep_row *point, const char *solver) {
    return find_summary(&sweep->summary, point->maze, point->rows, point->cols, solver);
}

size_t count_sizes(const survey *sweep, const char *maze) {
    size_t count = 0;
    const sweep_row *previous = NULL;
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        count += same_text(row->maze, maze) && !(previous && SAME_POINT(previous, row));
        previous = row;
    }
    return count;
}

bool has_curves(const survey *sweep) {
    for (size_t i = 0; i < sweep->mazes.count; i++)
        if (count_sizes(sweep, sweep->mazes.items[i]) > 1)
            return true;
    return false;
}

bool is_extra_point(const survey *sweep, const sweep_row *row) {
    return !is_file(row) && count_sizes(sweep, row->maze) == 1 && has_curves(sweep);
}

bool is_featured(const survey *sweep, const char *solver) {
    return is_listed(&sweep->featured, solver);
}

bool has_three_methods(const survey *sweep) {
    return is_featured(sweep, intern("stack")) && is_featured(sweep, intern("recursive")) &&
           is_featured(sweep, intern("relax"));
}

bool is_in_answer(const survey *sweep, const sweep_row *row) {
    for (size_t i = 0; i < sweep->case_count; i++)
        if (SAME_POINT(sweep->cases[i], row))
            return is_featured(sweep, row->solver);
    return false;
}

bool declares(const survey *sweep, const char *solver, uint32_t flag) {
 return solver_in(sweep->results, solver)->flags & flag;
}

bool has_touched_bytes(const survey *sweep) {
    FOR_ROWS (sweep_row, row, &sweep->summary)
        if (!isnan(row->metrics.touched_bytes))
            return true;
    return false;
}

double memory_of(const survey *sweep, const sweep_row *row) {
    if (row->metrics.whole_process > 0)
        return row->metrics.peak_rss_bytes;
    if (has_touched_bytes(sweep))
        return row->metrics.touched_bytes;
    return row->metrics.heap_bytes + row->metrics.stack_bytes;
}

const sweep_row *row_with_most(const survey *sweep, const char *solver, const char *metric_name) {
    const metric *which = metric_find(metric_name);
    const sweep_row *best = NULL;
    double most = 0;
    FOR_ROWS (sweep_row, row, &sweep->summary) {
        double value = metric_get(&row->metrics, which);
        if ((!solver || same_text(row->solver, solver)) && is_finished(row->status) &&
            value > most) {
            best = row;
            most = value;
        }
    }
    return best;
}

double bytes_per_call(const survey *sweep, const char *solver) {
    const sweep_row *deepest = row_with_most(sweep, solver, "max_depth");
    if (!declares(sweep, solver, MB_RECURSIVE) || !deepest ||
        deepest->metrics.max_depth < (double)LEAST_TELLING_DEPTH)
        return NAN;
    double bytes = deepest->metrics.stack_bytes / deepest->metrics.max_depth;
    return bytes >= (double)LEAST_FRAME_BYTES ? bytes : NAN;
}
