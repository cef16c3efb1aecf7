#include "bench/gate/gate.h"

#include "bench/support/units.h"

const sweep_cell *same_cell(const run_record *other, const sweep_cell *cell) {
    const sweep_row *row = cell->summary;
    return cell_at(find_size(&other->sweep, row->maze, row->rows, row->cols), row->solver);
}

const sweep_row *same_maze(const sweep_cell *other, const sweep_row *run) {
    for (size_t i = 0; other && i < other->runs.count; i++)
        if (same_text(other->runs.items[i]->seed, run->seed))
            return other->runs.items[i];
    return NULL;
}

row_pairs finished_in_both(const sweep_cell *before, const sweep_cell *after) {
    row_pairs pairs = {0};
    FOR_EACH (run, &before->runs) {
        const sweep_row *twin = same_maze(after, *run);
        if (twin && is_finished(twin->status) && is_finished((*run)->status))
            APPEND(&pairs, (row_pair){.before = *run, .after = twin});
    }
    return pairs;
}

const char *name_row(const sweep_row *row) {
    return intern_format("%s on %s, size %s%s%s", row->solver, row->maze,
                         show_size(row->rows, row->cols), *row->seed ? ", seed " : "", row->seed);
}

const char *command_for_maze(const run_record *record, const sweep_row *row, const char *baseline) {
    const bench_solver *solver = solver_in(record, row->solver);
    const char *order = option_text(&record->environment.settings, "order");
    text_buffer command = {0};
    text_add(&command, "%smazebench bench --maze %s --sizes %s --seed %s --mazes 1",
             solver_prefix(solver), shell_word(row->maze), show_size(row->rows, row->cols),
             shell_word(row->seed));
    if (order)
        text_add(&command, " --order %s", shell_word(order));
    if (baseline && solver_in(record, baseline))
        text_add(&command, " %s", solver_words(solver_in(record, baseline)));
    text_add(&command, " %s", solver_words(solver));
    return text_finish(&command);
}
