#include "bench/report/sweep/wording.h"

#include "bench/support/units.h"

#include <string.h>

enum {
    LONGEST_NAME_IN_TITLE = 21
};

const char *sweep_title(const survey *sweep) {
    if (has_three_methods(sweep))
        return intern("Stack, recursion or relaxation?");
    if (sweep->featured.count == 1)
        return intern_format("What does %s cost?", sweep->featured.items[0]);
    return intern_format("%s compared", list_in_words(&sweep->featured));
}

const char *maze_in_words(const sweep_row *row) {
    switch (kind_of_maze(row)) {
    case MAZE_PERFECT:
        return intern("Perfect maze");
    case MAZE_CYCLIC:
        return intern("Maze with cycles");
    case MAZE_CORRIDOR:
        return intern("One long corridor");
    case MAZE_FILE:
    case MAZE_OTHER:
        break;
    }
    return row->maze;
}

const char *maze_title(const sweep_row *row) {
    if (!is_file(row) && strcmp(row->maze, "open") == 0)
        return intern("No inner walls (open)");
    const char *words = maze_in_words(row);
    if (same_text(words, row->maze) || strlen(row->maze) > LONGEST_NAME_IN_TITLE)
        return row->maze;
    return intern_format("%s (%s)", words, row->maze);
}

const char *size_in_words(const sweep_row *row) {
    return intern_format("%s %s", row->rows == row->cols ? "side" : "size",
                         show_size(row->rows, row->cols));
}

const char *place_of(const sweep_row *row) {
    return is_file(row) ? row->maze : intern_format("%s at %s", row->maze, size_in_words(row));
}

const char *ratio_span(double least, double greatest) {
    if (same_text(show_rounded(least), show_rounded(greatest)))
        return show_rounded(least);
    return intern_format("%s to %s", show_rounded(least), show_rounded(greatest));
}

const char *show_memory(double bytes) {
    return bytes == 0 ? intern("<1 page") : show_bytes(bytes);
}

const char *failure_of(const sweep_row *row) {
    static const char *const verbs[STATUS_COUNT] = {[STATUS_WRONG] = "gave a wrong answer",
                                                    [STATUS_CRASHED] = "crashed",
                                                    [STATUS_STACK_OVERFLOW] =
                                                        "overflowed its stack",
                                                    [STATUS_OUT_OF_MEMORY] = "ran out of memory",
                                                    [STATUS_TIMEOUT] = "timed out",
                                                    [STATUS_STEP_LIMIT] = "reached the step limit",
                                                    [STATUS_SKIPPED] = "was skipped"};
    return intern(verbs[row->status] ? verbs[row->status] : status_name(row->status));
}

