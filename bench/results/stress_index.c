/* Grouping the rows of a stress run's tables by solver and limit. */
#include "bench/results/stress_index.h"

#include "bench/results/record.h"

#include <stdlib.h>
#include <string.h>

static const table_format *const maze_tables[] = {&overflow_format, &edges_format, &files_format};

static int by_amount(const void *one, const void *other) {
    const recursion_limit *a = one;
    const recursion_limit *b = other;
    return compare_numbers(a->amount, b->amount);
}

void add_limit(stress_index *index, recursion_limit limit) {
    FOR_EACH (known, &index->limits)
        if (same_limit(*known, limit))
            return;
    APPEND(&index->limits, limit);
    qsort(index->limits.items, index->limits.count, sizeof limit, by_amount);
}

void add_stress_solver(stress_index *index, const solver_info *about) {
    stress_solver added = {.info = about};
    FOR_EACH (limit, &index->limits) {
        limit_result result = {.limit = *limit};
        row_clear(&safety_format, &result.safety);
        APPEND(&added.results, result);
    }
    APPEND(&index->solvers, added);
}

/* Ties are broken so that the order of the rows in a file plays no part. */
static int by_size(const void *one, const void *other) {
    const overflow_row *a = one;
    const overflow_row *b = other;
    if (maze_tiles(a) != maze_tiles(b))
        return compare_numbers(maze_tiles(a), maze_tiles(b));
    int order = strcmp(a->maze, b->maze);
    return order == 0 ? compare_numbers(a->rows, b->rows) : order;
}

void add_tried(limit_result *result, const overflow_row *row) {
    APPEND(&result->tried, *row);
    overflow_row *place = &LAST_OF(&result->tried);
    for (; place > result->tried.items && by_size(row, place - 1) < 0; place--)
        place[0] = place[-1];
    *place = *row;
}

void add_maze_row(limit_result *result, const table_format *format, const overflow_row *row) {
    if (format == &files_format)
        APPEND(&result->files, *row);
    else
        add_tried(result, row);
}

void add_files_to_tried(const stress_index *index) {
    FOR_EACH (solver, &index->solvers)
        FOR_EACH (result, &solver->results) {
            FOR_EACH (row, &result->files)
                APPEND(&result->tried, *row);
            if (result->files.count > 0)
                qsort(result->tried.items, result->tried.count, sizeof(overflow_row), by_size);
        }
}

limit_result *find_limit_result(const stress_index *index, const char *solver,
                                recursion_limit limit) {
    FOR_EACH (known, &index->solvers)
        FOR_EACH (result, &known->results)
            if (same_limit(result->limit, limit) && same_text(known->info->label, solver))
                return result;
    return NULL;
}

static void add_limits_and_solvers(stress_index *index, const run_record *record) {
    FOR_ROWS (safety_row, row, run_table(record, &safety_format))
        add_limit(index, LIMIT_IN(row));
    FOR_ROWS (limit_row, row, run_table(record, &limits_format))
        add_limit(index, LIMIT_IN(row));
    for (size_t i = 0; i < COUNT_OF(maze_tables); i++)
        FOR_ROWS (overflow_row, row, run_table(record, maze_tables[i]))
            add_limit(index, LIMIT_IN(row));
    strings labels = values_in_column(record, "solver");
    FOR_EACH (solver, &record->environment.solvers)
        if (strings_has(&labels, solver->label))
            add_stress_solver(index, solver);
    double own_stack = stack_of_interest(record->environment.facts.user_stack_bytes);
    for (size_t i = 0; i < index->limits.count; i++)
        if (index->limits.items[i].amount <= own_stack)
            index->featured = i;
}

/* Returns whether this build solved the mazes. In a run without the column `solves_mazes`, the
 * default build did. */
static bool solved_the_mazes(const limit_row *row) {
    if (isnan(row->solves_mazes))
        return same_text(row->build, build_name(BUILD_DEFAULT));
    return row->solves_mazes > 0;
}

void add_build(limit_result *result, const limit_row *row) {
    APPEND(&result->builds, *row);
    if (solved_the_mazes(row)) {
        LAST_OF(&result->builds) = result->builds.items[0];
        result->builds.items[0] = *row;
    }
}

stress_index index_stress(const run_record *record) {
    stress_index index = {0};
    add_limits_and_solvers(&index, record);
    FOR_ROWS (safety_row, row, run_table(record, &safety_format))
        find_limit_result(&index, row->solver, LIMIT_IN(row))->safety = *row;
    FOR_ROWS (limit_row, row, run_table(record, &limits_format))
        add_build(find_limit_result(&index, row->solver, LIMIT_IN(row)), row);
    for (size_t i = 0; i < COUNT_OF(maze_tables); i++) {
        FOR_ROWS (overflow_row, row, run_table(record, maze_tables[i])) {
            limit_result *result = find_limit_result(&index, row->solver, LIMIT_IN(row));
            add_maze_row(result, maze_tables[i], row);
            if (maze_tables[i] == &overflow_format) {
                APPEND(&result->growing_sizes, *row);
                strings_find_or_add(&index.families, row->maze);
            }
        }
    }
    add_files_to_tried(&index);
    return index;
}

crossing find_crossing(const limit_result *result, const char *maze) {
    crossing found = {0};
    bool has_failed = false;
    FOR_EACH (row, &result->tried) {
        if (maze && !same_text(row->maze, maze))
            continue;
        has_failed |= !all_finished(row);
        if (!has_failed)
            found.finishes = row;
        if (row->timed_out > 0 && !found.times_out && !found.overflows)
            found.times_out = row;
        if (row->overflowed > 0 && !found.overflows)
            found.overflows = row;
        if (row->overflowed == row->mazes && !found.all_overflow)
            found.all_overflow = row;
    }
    return found;
}
