/* Builds the index of a loaded sweep, and looks results up in it. */
#include "bench/results/sweep_index.h"

#include "bench/measure/mazes.h"
#include "bench/results/record.h"
#include "gen/turning.h"

#include <mazebench/generate.h>
#include <stdlib.h>
#include <string.h>

/* The factor by which one layout's time has been seen to differ from the average of all layouts.
 * docs/method.md has the figures. */
#define LAYOUT_EFFECT 1.3

enum {
    /* In a shallower search, the frames of the harness and the C library would distort the figure.
     */
    LEAST_MEASURABLE_DEPTH = 100,
    LEAST_FRAME_BYTES = 8
};

typedef struct {
    const run_record *record;
    name_index mazes; /* their places in the order in which the user gave them */
} row_order;

static name_index given_mazes(const arguments *settings) {
    strings mazes = option_list(settings, "maze", false);
    FOR_EACH (maze, &mazes) {
        mb_family family;
        if (mb_family_parse(*maze, &family, NULL) == MB_OK)
            *maze = intern(family.name);
    }
    strings files = option_list(settings, "file", false);
    FOR_EACH (file, &files)
        strings_add(&mazes, file_label(*file));
    name_index places = {0};
    for (size_t i = 0; i < mazes.count; i++)
        index_name(&places, mazes.items[i], i);
    return places;
}

static int by_maze_size_and_solver(const void *one, const void *other, void *context) {
    const row_order *order = context;
    const sweep_row *a = one;
    const sweep_row *b = other;
    if (!same_text(a->maze, b->maze)) {
        int by_place = compare_numbers((double)place_of_name(&order->mazes, a->maze),
                                       (double)place_of_name(&order->mazes, b->maze));
        return by_place ? by_place : strcmp(a->maze, b->maze);
    }
    if (tiles_of(a) != tiles_of(b))
        return compare_numbers(tiles_of(a), tiles_of(b));
    if (a->rows != b->rows)
        return compare_numbers(a->rows, b->rows);
    if (!same_text(a->solver, b->solver))
        return solver_in(order->record, a->solver) < solver_in(order->record, b->solver) ? -1 : 1;
    return strverscmp(a->seed, b->seed);
}

/* Returns a family's name without the parameter that starts with `parameter`, such as ":loops=". */
static const char *name_without(const char *name, const char *parameter) {
    const char *start = strstr(name, parameter);
    if (!start)
        return name;
    return intern_format("%.*s%s", (int)(start - name), name, strchrnul(start + 1, ':'));
}

static maze_kind kind_of(const mb_family *family) {
    if (!family->generator->perfect)
        return MAZE_OTHER;
    if (family->loops > 0 || family->braid > 0)
        return MAZE_CYCLIC;
    return same_text(family->generator->name, "serpentine") ? MAZE_CORRIDOR : MAZE_PERFECT;
}

static family_results describe_maze(const sweep_row *row) {
    family_results maze = {.name = row->maze, .kind = is_file(row) ? MAZE_FILE : MAZE_OTHER};
    mb_family family;
    if (is_file(row) || mb_family_parse(row->maze, &family, NULL) != MB_OK)
        return maze;
    maze.kind = kind_of(&family);
    maze.loops = family.loops;
    maze.without_loops = name_without(maze.name, ":loops=");
    if (is_turned(maze.name))
        maze.unturned = name_without(maze.name, ":turned=");
    return maze;
}

static const workload_results *size_in(const family_results *family, double rows, double cols) {
    FOR_EACH (size, &family->sizes)
        if (size->rows == rows && size->cols == cols)
            return size;
    return NULL;
}

static void add_size_of(sweep_index *sweep, const sweep_row *row) {
    size_t place = index_name(&sweep->maze_places, row->maze, sweep->mazes.count);
    if (place == sweep->mazes.count)
        APPEND(&sweep->mazes, describe_maze(row));
    family_results *maze = &sweep->mazes.items[place];
    if (!size_in(maze, row->rows, row->cols))
        APPEND(&maze->sizes, (workload_results){.rows = row->rows, .cols = row->cols});
    sweep->has_several_sizes |= maze->sizes.count > 1;
}

/* Adds a result for each summary row. Both tables are sorted alike, so a single pass finds the runs
 * of every summary. */
static void add_results(run_record *record, row_order *order, const strings *wanted) {
    sweep_index *sweep = &record->sweep;
    const table *runs = run_table(record, &runs_format);
    const sweep_row *run = runs->rows;
    size_t next = 0;
    FOR_ROWS (sweep_row, row, run_table(record, &summary_format)) {
        solver_result added = {.solver = solver_in(record, row->solver), .summary = row};
        while (next < runs->count && by_maze_size_and_solver(&run[next], row, order) < 0)
            next++;
        for (; next < runs->count && SAME_WORKLOAD(&run[next], row) &&
               same_text(run[next].solver, row->solver);
             next++)
            APPEND(&added.runs, &run[next]);
        if (wanted->count == 0 || strings_has(wanted, row->solver)) {
            APPEND(&sweep->results, added);
            add_size_of(sweep, row);
        } else {
            APPEND(&sweep->unchosen, added);
        }
        sweep->has_touched_bytes |= !isnan(row->metrics.touched_bytes);
    }
}

double memory_of(const solver_result *result, bool as_touched) {
    const metrics *figures = &result->summary->metrics;
    if (is_program(result->solver))
        return figures->peak_rss_bytes;
    return as_touched ? figures->touched_bytes : figures->heap_bytes + figures->stack_bytes;
}

static void judge_ratios(solver_result *result) {
    const metrics *found = &result->summary->metrics;
    double effect = layout_effect(result, result->size->baseline);
    result->warm = judge_against(estimate_in(found, "ratio"), 1, effect);
    result->cold = judge_against(estimate_in(found, "cold_ratio"), 1, effect);
    effect = layout_effect(result, result); /* twins are built in, and so have the same layouts */
    result->twin_warm = judge_against(estimate_in(found, "twin_ratio"), 1, effect);
    result->twin_cold = judge_against(estimate_in(found, "twin_cold_ratio"), 1, effect);
}

/* Links a result to its workload, and derives its figures. The baseline is linked first at each
 * size, so the other results can be judged against it. */
static void link_result(const sweep_index *sweep, solver_result *linked, bool is_chosen) {
    const sweep_row *row = linked->summary;
    workload_results *size = (workload_results *)find_size(sweep, row->maze, row->rows, row->cols);
    if (!size)
        return;
    linked->size = size;
    if (is_chosen)
        APPEND(&size->results, linked);
    if (linked->solver == sweep->baseline)
        size->baseline = linked;
    judge_ratios(linked);
    linked->memory = memory_of(linked, sweep->has_touched_bytes);
    examine_mazes(linked);
}

static void sort_rows(table *rows, row_order *order) {
    if (rows->count > 0)
        qsort_r(rows->rows, rows->count, sizeof(sweep_row), by_maze_size_and_solver, order);
}

static bool has_results(const sweep_index *sweep, const solver_info *solver) {
    FOR_EACH (each, &sweep->results)
        if (each->solver == solver)
            return true;
    return false;
}

/* Returns the recorded safe side, which was derived from test mazes. Returns NaN if one of the
 * run's own mazes contradicts it. */
static double trusted_safe_side(const run_record *record) {
    double side = record->environment.facts.recursive_safe_side;
    const solver_result *past =
        first_past_usual_stack(&record->sweep, solver_in(record, "recursive"));
    return past && tiles_of(past->summary) <= side * side ? NAN : side;
}

void index_sweep(run_record *record, const selection *wanted) {
    sweep_index *sweep = &record->sweep;
    row_order order = {.record = record, .mazes = given_mazes(&record->environment.settings)};
    sort_rows(run_table(record, &runs_format), &order);
    sort_rows(run_table(record, &summary_format), &order);
    sweep->baseline = record->environment.solvers.items;
    add_results(record, &order, &wanted->solvers);
    FOR_EACH (maze, &sweep->mazes) {
        maze->is_extra =
            sweep->has_several_sizes && maze->kind != MAZE_FILE && maze->sizes.count == 1;
        FOR_EACH (size, &maze->sizes)
            size->maze = maze;
    }
    FOR_EACH (each, &sweep->unchosen)
        link_result(sweep, each, false);
    FOR_EACH (each, &sweep->results)
        link_result(sweep, each, true);
    FOR_EACH (solver, &record->environment.solvers)
        if (has_results(sweep, solver))
            APPEND(&sweep->solvers, solver);
    sweep->fits = run_table(record, &fits_format);
    sweep->safe_side = trusted_safe_side(record);
    choose_featured(sweep);
}

const family_results *find_family(const sweep_index *sweep, const char *maze) {
    size_t place = place_of_name(&sweep->maze_places, maze);
    return place == NO_PLACE ? NULL : &sweep->mazes.items[place];
}

const workload_results *find_size(const sweep_index *sweep, const char *maze, double rows,
                                  double cols) {
    const family_results *family = find_family(sweep, maze);
    return family ? size_in(family, rows, cols) : NULL;
}

const solver_result *result_at(const workload_results *size, const char *solver) {
    for (size_t i = 0; size && i < size->results.count; i++)
        if (same_text(size->results.items[i]->solver->label, solver))
            return size->results.items[i];
    return NULL;
}

const solver_result *result_with_most(const sweep_index *sweep, const solver_info *solver,
                                      const char *metric_name) {
    const metric *which = metric_find(metric_name);
    const solver_result *best = NULL;
    double most = 0;
    FOR_EACH (each, &sweep->results) {
        double value = metric_get(&each->summary->metrics, which);
        if ((!solver || each->solver == solver) && is_finished(each->summary->status) &&
            value > most) {
            best = each;
            most = value;
        }
    }
    return best;
}

double stack_per_call(const sweep_index *sweep, const solver_info *solver) {
    const solver_result *deepest = result_with_most(sweep, solver, "max_depth");
    if (!(solver->flags & MB_RECURSIVE) || !deepest)
        return NAN;
    const metrics *found = &deepest->summary->metrics;
    double bytes = found->stack_bytes / found->max_depth;
    bool is_measurable =
        found->max_depth >= (double)LEAST_MEASURABLE_DEPTH && bytes >= (double)LEAST_FRAME_BYTES;
    return is_measurable ? bytes : NAN;
}

static double effect_on(const solver_result *timed) {
    return timed && timed->summary->metrics.layouts > 1 ? 1 : LAYOUT_EFFECT;
}

double layout_effect(const solver_result *one, const solver_result *other) {
    return effect_on(one) * effect_on(other);
}
