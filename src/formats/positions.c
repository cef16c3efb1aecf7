/* A start or a goal that is given by its position, in an option or in a header line. */
#include "src/formats/meaning.h"

#include <inttypes.h>

mb_status refuse_second_start(reader *in, uint32_t row, uint32_t col) {
    return BAD_FILE(in, locate_tile(in, row, col),
                    "a second start, at %u,%u; the first is at %u,%u. Choose one with --start "
                    "ROW,COL or, if the file holds several mazes, keep one.",
                    row, col, mb_row_of(in->maze, in->maze->start),
                    mb_col_of(in->maze, in->maze->start));
}

static mb_status refuse_wall(reader *in, const char *role, uint32_t row, uint32_t col) {
    const char *at = locate_tile(in, row, col);
    bool is_water =
        in->kind == MOVING_AI_MAP && !in->options.wall && at && is_one_of(*at, MAP_WATER);
    return BAD_FILE(in, at, "the %s %u,%u %s", role, row, col, is_water ? IS_WATER : "is a wall.");
}

/* `where.at` is the header line that gave the position, or NULL if an option did. */
static mb_status set_position(reader *in, bool is_start, header_position where) {
    mb_maze *maze = in->maze;
    const char *role = is_start ? "start" : "goal";
    if (where.row >= maze->rows || where.col >= maze->cols)
        return BAD_FILE(in, where.at,
                        "the %s %" PRIu64 ",%" PRIu64
                        " is outside the maze; --%s takes ROW,COL from 0,0 to %u,%u",
                        role, where.row, where.col, role, maze->rows - 1, maze->cols - 1);
    uint32_t row = (uint32_t)where.row, col = (uint32_t)where.col;
    mb_tile tile = mb_tile_at(maze, row, col);
    if (maze->tiles[tile] == MB_WALL)
        return refuse_wall(in, role, row, col);
    if (!is_start)
        return mb_maze_add_goal(maze, row, col, in->error);
    if (maze->start != MB_NO_TILE && maze->start != tile)
        return refuse_second_start(in, row, col);
    maze->start = tile;
    return MB_OK;
}

/* One way to understand the header's positions. */
static header_position understand(header_position line, bool is_turned, bool counts_cells) {
    header_position tile = {.at = line.at,
                            .row = is_turned ? line.col : line.row,
                            .col = is_turned ? line.row : line.col};
    if (counts_cells && tile.row < MB_MAX_TILES && tile.col < MB_MAX_TILES) {
        tile.row = 2 * tile.row + 1;
        tile.col = 2 * tile.col + 1;
    }
    return tile;
}

static bool fits(const mb_maze *maze, header_position tile) {
    if (!tile.at)
        return true;
    return tile.row < maze->rows && tile.col < maze->cols &&
           maze->tiles[mb_tile_at(maze, (uint32_t)tile.row, (uint32_t)tile.col)] != MB_WALL;
}

/* Header positions are ROW COL. Under a size line that is turned or counts cells, they may be so
 * too, and are used only if just one reading fits. */
static mb_status settle_header(reader *in, header_positions *header) {
    const header_positions written = *header;
    bool is_doubtful = false;
    for (int turned = 0; turned <= written.is_turned; turned++)
        for (int in_cells = 0; in_cells <= written.counts_cells; in_cells++) {
            header_position start = understand(written.start, turned, in_cells);
            header_position goal = understand(written.goal, turned, in_cells);
            bool is_repeat = turned && start.row == start.col && goal.row == goal.col;
            if (is_repeat || !fits(in->maze, start) || !fits(in->maze, goal))
                continue;
            header_position *ends = in->header.fitting[in->header.fitting_count++];
            header->start = ends[0] = start;
            header->goal = ends[1] = goal;
            is_doubtful |= turned || in->header.fitting_count > 1;
        }
    if (!is_doubtful)
        return MB_OK;
    return BAD_FILE(in, written.start.at ? written.start.at : written.goal.at,
                    "the size line %s, so the %s of the positions below it is in doubt.",
                    written.is_turned ? "is COLS ROWS" : "counts cells",
                    written.is_turned ? "order" : "unit");
}

static mb_status use_position(reader *in, const legend *key, bool is_start, header_position line) {
    place option = is_start ? key->start : key->goal;
    if (option.kind == PLACE_POSITION)
        return set_position(in, is_start, (header_position){.row = option.row, .col = option.col});
    return line.at ? set_position(in, is_start, line) : MB_OK;
}

mb_status use_positions(reader *in, const legend *key) {
    header_positions header = in->header;
    if (key->start.kind != PLACE_UNSAID)
        header.start = (header_position){0};
    if (key->goal.kind != PLACE_UNSAID)
        header.goal = (header_position){0};
    mb_status status = header.start.at || header.goal.at ? settle_header(in, &header) : MB_OK;
    if (status == MB_OK)
        status = use_position(in, key, true, header.start);
    return status == MB_OK ? use_position(in, key, false, header.goal) : status;
}
