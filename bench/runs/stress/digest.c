/* The tables, findings and charts of a stress run. */
#include "bench/runs/stress/stress.h"
#include "bench/support/units.h"

#include <math.h>
#include <mazebench/solve.h>
#include <string.h>

static const char *show_side(const overflow_row *row, const char *otherwise) {
    return row ? show_size(row->rows, row->cols) : otherwise;
}

static void digest_limits(const run *results, digest *out) {
    chart *figure = add_chart(
        section_for(out, "How deep can it go?"), "limits",
        "The longest corridor that each build of a solver finishes. One tile more overflows.");
    sheet *listing = add_sheet(&out->full, "The greatest depth that finishes", "llrrr");
    SHEET_ROW(listing, "solver", "build", "stack", "max depth", "bytes a level");
    FOR_ROWS (limit_row, row, table_in(results, &limits_format)) {
        const char *no_limit = row->status == STATUS_OK ? "no overflow" : status_name(row->status);
        SHEET_ROW(listing, row->solver, row->build, show_byte_option(row->stack_limit_bytes),
                  isnan(row->max_depth) ? no_limit : show_count(row->max_depth),
                  show_figure(row->bytes_per_level));
        chart_add_point(figure,
                        (chart_point){.panel = row->solver,
                                      .series = row->build,
                                      .x = row->stack_limit_bytes,
                                      .y = {row->max_depth, NAN, NAN},
                                      .status = row->status,
                                      .note = intern_format("%.0f B", row->bytes_per_level)});
        if (is_fault(row->status))
            SAY(&out->warnings, "%s failed on a straight corridor: %s.", row->solver,
                status_name(row->status));
    }
}

/* The rows of one family, solver and stack size, in order of size. */
typedef struct {
    const overflow_row *first, *last;
    const overflow_row *all_finished, *all_overflowed, *any_overflowed;
    double mazes, finished;
} ladder;

static bool same_ladder(const overflow_row *a, const overflow_row *b) {
    return same_text(a->maze, b->maze) && same_text(a->solver, b->solver) &&
           a->stack_limit_bytes == b->stack_limit_bytes;
}

static ladder climb(const run *results, const overflow_row *member) {
    ladder rungs = {0};
    FOR_ROWS (overflow_row, row, table_in(results, &overflow_format)) {
        if (!same_ladder(row, member))
            continue;
        rungs.first = rungs.first ? rungs.first : row;
        rungs.last = row;
        rungs.mazes += row->mazes;
        rungs.finished += row->finished;
        if (row->finished == row->mazes)
            rungs.all_finished = row;
        if (row->overflowed == row->mazes && !rungs.all_overflowed)
            rungs.all_overflowed = row;
        if (row->overflowed > 0 && !rungs.any_overflowed)
            rungs.any_overflowed = row;
    }
    return rungs;
}

/* A search holds no tile twice, so its depth is at most the count of tiles. One level is kept in
 * hand, because a dead end's frame may reach deeper than the goal's. */
static const char *safe_side(const limit_row *limit) {
    return limit && limit->max_depth > 1 ? intern_format("%.0f", floor(sqrt(limit->max_depth - 1)))
                                         : "-";
}

static void say_command(const overflow_row *row, digest *out) {
    const char *solver = intern_format("%.*s", (int)strcspn(row->solver, "#"), row->solver);
    SAY(&section_for(out, "To see an overflow again")->commands,
        "mazebench gen %s --size %s --seed %s | mazebench solve - %s %s --stack %s",
        shell_word(row->maze), show_size(row->rows, row->cols), shell_word(row->overflow_seed),
        mb_solver_find(solver) ? "--solver" : "--plugin",
        shell_word(mb_solver_find(solver) ? solver : intern_format("%s.so", solver)),
        show_byte_option(row->stack_limit_bytes));
}

static void digest_ladders(const run *results, digest *out) {
    sheet *listing =
        add_sheet(&out->full,
                  "Maze sides (the last column is derived from the limit, not measured)", "llrrrr");
    SHEET_ROW(listing, "maze", "solver", "stack", "largest all finished", "smallest all overflowed",
              "safe for any maze");
    FOR_ROWS (overflow_row, row, table_in(results, &overflow_format)) {
        if (row->faulty > 0)
            SAY(&out->warnings, "%s crashed or was wrong on %s at size %s.", row->solver, row->maze,
                show_side(row, ""));
        ladder rungs = climb(results, row);
        if (rungs.first != row)
            continue;
        const limit_row *limit = find_default_limit(table_in(results, &limits_format), row->solver,
                                                    row->stack_limit_bytes);
        SHEET_ROW(listing, row->maze, row->solver, show_byte_option(row->stack_limit_bytes),
                  show_side(rungs.all_finished, "none"),
                  show_side(rungs.all_overflowed, "not reached"), safe_side(limit));
        if (rungs.any_overflowed)
            say_command(rungs.any_overflowed, out);
        if (!limit)
            SAY(&section_for(out, "How deep can it go?")->sentences,
                "%s finished %.0f of %.0f runs on %s, up to size %s, on a stack of %s.",
                row->solver, rungs.finished, rungs.mazes, row->maze, show_side(rungs.last, ""),
                show_byte_option(row->stack_limit_bytes));
    }
}

static void say_limits(const run *results, digest *out) {
    FOR_ROWS (limit_row, debug, table_in(results, &limits_format)) {
        const limit_row *usual = find_default_limit(table_in(results, &limits_format),
                                                    debug->solver, debug->stack_limit_bytes);
        bool is_common_stack = debug->stack_limit_bytes == 8 << 20;
        if (same_text(debug->build, intern("O0")) && is_common_stack && usual &&
            !isnan(usual->max_depth + debug->max_depth))
            SAY(&section_for(out, "How deep can it go?")->sentences,
                "On a stack of 8M, %s finishes a depth of %s at %.0f bytes a level; built with "
                "-O0, %s at %.0f.",
                usual->solver, show_count(usual->max_depth), usual->bytes_per_level,
                show_count(debug->max_depth), debug->bytes_per_level);
    }
}

static void chart_mazes(const run *results, digest *out) {
    chart *shares = add_chart(section_for(out, "How deep can it go?"), "overflow",
                              "The share of mazes that overflow each stack.");
    chart *depths = add_chart(section_for(out, "How deep can it go?"), "depth",
                              "The depth that a search reaches, median and range, with the limit "
                              "of each stack drawn across.");
    const overflow_row *previous = NULL;
    FOR_ROWS (overflow_row, row, table_in(results, &overflow_format)) {
        const limit_row *limit = find_default_limit(table_in(results, &limits_format), row->solver,
                                                    row->stack_limit_bytes);
        if (!limit)
            continue;
        const char *panel = intern_format("%s on %s", row->solver, row->maze),
                   *stack = show_byte_option(row->stack_limit_bytes);
        double tiles = row->rows * row->cols;
        run_status status = row->timed_out > 0 ? STATUS_TIMEOUT : STATUS_OK;
        chart_add_point(shares, (chart_point){.panel = panel,
                                              .series = stack,
                                              .x = tiles,
                                              .y = {100 * row->overflowed / row->mazes, NAN, NAN},
                                              .status = status});
        if (!previous || !SAME_POINT(previous, row) || previous->solver != row->solver)
            chart_add_point(
                depths, (chart_point){.panel = panel,
                                      .series = row->solver,
                                      .x = tiles,
                                      .y = {row->max_depth, row->max_depth_min, row->max_depth_max},
                                      .status = STATUS_OK});
        if (climb(results, row).first == row && limit->max_depth > 0)
            chart_add_rule(depths, (chart_rule){.panel = panel,
                                                .label = intern_format("%s stack", stack),
                                                .y = limit->max_depth});
        previous = row;
    }
}

void digest_stress(const run *results, digest *out) {
    if (table_in(results, &limits_format)->count > 0)
        digest_limits(results, out);
    say_limits(results, out);
    if (table_in(results, &overflow_format)->count > 0) {
        digest_ladders(results, out);
        chart_mazes(results, out);
    }
}
