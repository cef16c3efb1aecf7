/* Sets a start or a goal that is given by its position, in an option or in a header line. */
#include "src/formats/meaning.h"

#include <inttypes.h>

mb_status refuse_second_start(reader *in, uint32_t row, uint32_t col) {
    return BAD_FILE(in, locate_tile(in, row, col),
                    "a second start, at %u,%u; the first is at %u,%u. Choose one with --start "
                    "ROW,COL or, if the file holds several mazes, keep one.",
                    row, col, mb_row_of(&in->maze, in->maze.start),
                    mb_col_of(&in->maze, in->maze.start));
}

static mb_status set_position(reader *in, bool is_start, place where) {
    mb_maze *maze = &in->maze;
    const char *role = is_start ? "start" : "goal";
    if (where.row >= maze->rows || where.col >= maze->cols)
        return BAD_FILE(in, where.at,
                        "the %s %" PRIu64 ",%" PRIu64
                        " is outside the maze; --%s takes ROW,COL from 0,0 to %u,%u",
                        role, where.row, where.col, role, maze->rows - 1, maze->cols - 1);
    uint32_t row = (uint32_t)where.row, col = (uint32_t)where.col;
    mb_tile tile = mb_tile_at(maze, row, col);
    if (maze->tiles[tile] == MB_WALL) {
        const char *at = locate_tile(in, row, col);
        bool is_water =
            in->kind == MOVING_AI_MAP && !in->options.wall && at && is_one_of(*at, MAP_WATER);
        return BAD_FILE(in, at, "the %s %u,%u %s", role, row, col,
                        is_water ? IS_WATER : "is a wall.");
    }
    if (!is_start)
        return mb_maze_add_goal(maze, row, col, &in->error);
    if (maze->start != MB_NO_TILE && maze->start != tile)
        return refuse_second_start(in, row, col);
    maze->start = tile;
    return MB_OK;
}

/* Returns the tile that a header line means under one interpretation, or MB_NO_TILE if that is not
 * an open tile. */
static mb_tile interpret_position(const mb_maze *maze, place line, bool is_transposed,
                                  bool counts_cells) {
    uint64_t row = is_transposed ? line.col : line.row, col = is_transposed ? line.row : line.col;
    if (counts_cells && row < MB_MAX_TILES && col < MB_MAX_TILES) {
        row = 2 * row + 1;
        col = 2 * col + 1;
    }
    if (!line.at || row >= maze->rows || col >= maze->cols)
        return MB_NO_TILE;
    mb_tile tile = mb_tile_at(maze, (uint32_t)row, (uint32_t)col);
    return maze->tiles[tile] == MB_WALL ? MB_NO_TILE : tile;
}

/* Header positions are normally ROW COL, in tiles. If the size line is transposed or counts cells,
 * the positions may do the same, so they are used only if just one interpretation fits. */
static mb_status resolve_header_positions(reader *in, place *start, place *goal) {
    header_positions *header = &in->header;
    bool is_symmetric =
        (!start->at || start->row == start->col) && (!goal->at || goal->row == goal->col);
    bool is_doubtful = false;
    bool may_be_transposed = header->is_transposed && !is_symmetric;
    for (int transposed = 0; transposed <= may_be_transposed; transposed++)
        for (int in_cells = 0; in_cells <= header->counts_cells; in_cells++) {
            mb_tile from = interpret_position(&in->maze, *start, transposed, in_cells);
            mb_tile to = interpret_position(&in->maze, *goal, transposed, in_cells);
            if ((start->at && from == MB_NO_TILE) || (goal->at && to == MB_NO_TILE))
                continue;
            header->candidates[header->candidate_count][0] = from;
            header->candidates[header->candidate_count][1] = to;
            header->candidate_count++;
            is_doubtful |= transposed || header->candidate_count > 1;
        }
    if (is_doubtful)
        return BAD_FILE(in, start->at ? start->at : goal->at,
                        "the size line %s, so the %s of the positions below it is unclear.",
                        header->is_transposed ? "is COLS ROWS" : "counts cells",
                        header->is_transposed ? "order" : "unit");
    place *ends[] = {start, goal};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (header->candidates[0][i] != MB_NO_TILE) {
            ends[i]->row = mb_row_of(&in->maze, header->candidates[0][i]);
            ends[i]->col = mb_col_of(&in->maze, header->candidates[0][i]);
        }
    return MB_OK;
}

mb_status use_positions(reader *in) {
    place start = in->start, goal = in->goal;
    mb_status status = start.at || goal.at ? resolve_header_positions(in, &start, &goal) : MB_OK;
    if (status == MB_OK && start.kind == PLACE_POSITION)
        status = set_position(in, true, start);
    if (status == MB_OK && goal.kind == PLACE_POSITION)
        status = set_position(in, false, goal);
    return status;
}
