#include "bench/gate/gate.h"

const sweep_cell *same_cell(const run_record *other, const sweep_cell *cell) {
    const sweep_row *row = cell->summary;
    return cell_at(find_size(&other->sweep, row->maze, row->rows, row->cols), row->solver);
}

row_pairs finished_in_both(const sweep_cell *before, const sweep_cell *after) {
    row_pairs pairs = {0};
    FOR_EACH (run, &before->runs) {
        const sweep_row *other = run_on_seed(after, (*run)->seed);
        if (other && is_finished(other->status) && is_finished((*run)->status))
            APPEND(&pairs, (row_pair){.before = *run, .after = other});
    }
    return pairs;
}
