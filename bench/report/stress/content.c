/* The report of a stress run: its long tables and its warnings. */
#include "bench/report/stress/parts.h"
#include "bench/support/units.h"

static void list_limits(const stress_index *index, report_content *out) {
    text_table *listing = add_text_table(
        &out->full, "The deepest search that fits, measured on corridors", "llrrrll");
    TEXT_TABLE_ROW(listing, "solver", "build", "limit", "calls that fit", "bytes per call",
                   "worst corridor", "flags");
    FOR_EACH (solver, &index->solvers)
        FOR_EACH (result, &solver->results)
            FOR_EACH (row, &result->builds)
                TEXT_TABLE_ROW(listing, row->solver, row->build, show_limit(result->limit),
                               show_depth(row), show_figure(row->bytes_per_level),
                               *row->probe ? row->probe : "-",
                               flags_of_build(solver->info, row->build));
}

static const char *show_side(const overflow_row *row, const char *otherwise) {
    return row ? show_size(row->rows, row->cols) : otherwise;
}

static void list_crossings(const run_record *run, const char *solver, const limit_result *result,
                           text_table *listing, strings *commands) {
    FOR_EACH (family, &run->stress.families) {
        crossing edge = find_crossing(result, *family);
        if (!edge.finishes && !edge.times_out && !edge.overflows)
            continue;
        TEXT_TABLE_ROW(listing, *family, solver, show_limit(result->limit),
                       show_side(edge.finishes, "none"), show_side(edge.times_out, "-"),
                       show_side(edge.overflows, "not reached"),
                       show_side(edge.all_overflow, "not reached"));
        const char *command = edge.overflows ? overflow_command(run, edge.overflows) : NULL;
        if (command)
            strings_find_or_add(commands, command);
    }
}

static void list_sides(const run_record *run, report_content *out) {
    text_table *listing =
        add_text_table(&out->full, "The sides of the mazes that were tried", "llrrrrr");
    TEXT_TABLE_ROW(listing, "maze", "solver", "limit", "all finish up to", "first time-out",
                   "first overflow", "all overflow at");
    strings *commands = &section_for(out, "How do I see an overflow again?")->commands;
    FOR_EACH (solver, &run->stress.solvers)
        FOR_EACH (result, &solver->results)
            list_crossings(run, solver->info->label, result, listing, commands);
}

static void list_safety(const stress_index *index, report_content *out) {
    text_table *listing = add_text_table(&out->full, "How each safe side was found", "lrrrllrl");
    TEXT_TABLE_ROW(listing, "solver", "limit", "left for start-up", "safe side", "build",
                   "costliest maze", "mazes tried", "verdict");
    FOR_EACH (solver, &index->solvers) {
        FOR_EACH (result, &solver->results) {
            const safety_row *row = &result->safety;
            const char *deciding_maze =
                show_maze(row->witness, row->witness_rows, row->witness_cols);
            TEXT_TABLE_ROW(listing, solver->info->label, show_limit(result->limit),
                           show_bytes(row->allowance_bytes), show_safe_side(row),
                           *row->build ? row->build : "-", *row->probe ? row->probe : "-",
                           row->mazes_tried > 0 ? show_count(row->mazes_tried) : "-",
                           *row->witness ? intern_format("%s: %s", row->verdict, deciding_maze)
                                         : row->verdict);
        }
    }
}

/* Warns of crashes and wrong answers once for each build or family, since a fault under one limit
 * recurs under the next. */
static void warn_of_faults(const stress_solver *solver, strings *warnings) {
    strings warned = {0};
    FOR_EACH (result, &solver->results) {
        FOR_EACH (row, &result->builds)
            if (is_fault(row->status))
                strings_find_or_add(warnings, intern_format("%s failed on a test corridor: %s.",
                                                            row->solver, status_name(row->status)));
        const safety_row *safety = &result->safety;
        if (has_verdict(safety, VERDICT_FAULTY) && !*safety->witness)
            strings_find_or_add(
                warnings, intern_format("%s crashed or was wrong on a test maze.", safety->solver));
        FOR_EACH (row, &result->tried) {
            if (row->faulty == 0 || strings_has(&warned, row->maze))
                continue;
            strings_add(&warned, row->maze);
            SAY(warnings, "%s crashed or was wrong on %s.", row->solver,
                show_maze(row->maze, row->rows, row->cols));
        }
    }
}

static void say_how_sure(const stress_index *index, strings *sentences) {
    SAY(sentences,
        "The depths and overflows were measured. A safe side is worked out from them: we "
        "take the most stack that any test maze used per tile, and assume that every "
        "tile of a square maze uses as much.");
    strings unproven = {0};
    strings unverified = {0};
    FOR_EACH (solver, &index->solvers) {
        if (!is_built_in(solver->info))
            strings_add(&unproven, solver->info->label);
        if (solver->info->unverified)
            strings_add(&unverified, solver->info->label);
    }
    if (unproven.count > 0)
        SAY(sentences,
            "For %s a side is evidence and not proof: a maze of a pattern that was not tried "
            "may need more stack.",
            in_words(&unproven));
    if (unverified.count > 0)
        SAY(sentences, "The answers of %s were not checked: only finishing counts.",
            in_words(&unverified));
}

void add_stress_content(const run_record *results, report_content *out) {
    const stress_index *index = &results->stress;
    out->title = "How large a maze does a recursive search survive?";
    if (index->limits.count == 0 || index->solvers.count == 0)
        return;
    chart_stress(results, out);
    write_stress_answer(results, out);
    add_overflow_counts(results, out);
    list_limits(index, out);
    list_sides(results, out);
    list_safety(index, out);
    add_files_text_table(results, true, &out->full);
    FOR_EACH (solver, &index->solvers)
        warn_of_faults(solver, &out->warnings);
    say_how_sure(index, &section_for(out, HOW_SURE)->sentences);
}
