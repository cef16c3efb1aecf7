/* Crops an image and detects its tile size, once its pixels are walls and floor. */
#include "src/formats/meaning.h"

enum {
    FEWEST_SHAPED_ROWS = 10 /* a room with a wall or two has fewer different rows */
};

box find_walls(const mb_maze *maze) {
    uint32_t top = maze->rows, bottom = 0, left = maze->cols, right = 0;
    for (uint32_t row = 0; row < maze->rows; row++) {
        const uint8_t *tiles = row_tiles(maze, row), *first = memchr(tiles, MB_WALL, maze->cols);
        if (!first)
            continue;
        const uint8_t *last = memrchr(tiles, MB_WALL, maze->cols);
        top = row < top ? row : top;
        bottom = row;
        left = first - tiles < left ? (uint32_t)(first - tiles) : left;
        right = last - tiles > right ? (uint32_t)(last - tiles) : right;
    }
    if (top == maze->rows)
        return (box){0};
    return (box){.top = top, .left = left, .rows = bottom - top + 1, .cols = right - left + 1};
}

static mb_status crop(reader *in, box walls) {
    if (walls.rows == 0)
        return BAD_INPUT(&in->error, "--crop: no pixel is darker than --threshold");
    mb_maze cropped;
    mb_status status = mb_maze_create(walls.rows, walls.cols, &cropped, &in->error);
    if (status != MB_OK)
        return status;
    for (uint32_t row = 0; row < walls.rows; row++)
        memcpy(row_tiles(&cropped, row), row_tiles(&in->maze, walls.top + row) + walls.left,
               walls.cols);
    mb_maze_free(&in->maze);
    in->maze = cropped;
    append_text(in->remarks, sizeof in->remarks, "; cropped, so that 0,0 is the image's %u,%u",
                walls.top, walls.left);
    return MB_OK;
}

static bool opens_on_margin(const mb_maze *maze, box walls) {
    mb_maze inside = {.rows = walls.rows, .cols = walls.cols, .stride = maze->stride};
    inside.tiles = maze->tiles + (size_t)walls.top * maze->stride + walls.left;
    return find_openings(&inside, NULL).open_tiles > 0;
}

/* Returns whether some passage between two walls is just `width` pixels wide, in an image whose
 * colour changes only at multiples of that. */
static bool has_passage_of(const mb_maze *maze, uint32_t width) {
    ptrdiff_t right = width, down = right * maze->stride;
    for (uint32_t row = 0; row < maze->rows; row += width)
        for (uint32_t col = 0; col < maze->cols; col += width) {
            const uint8_t *tile = row_tiles(maze, row) + col;
            if (*tile == MB_WALL)
                continue;
            if (col > 0 && col + width < maze->cols && tile[-right] == MB_WALL &&
                tile[right] == MB_WALL)
                return true;
            if (row > 0 && row + width < maze->rows && tile[-down] == MB_WALL &&
                tile[down] == MB_WALL)
                return true;
        }
    return false;
}

bool has_inner_wall(const mb_maze *maze) {
    for (uint32_t row = 1; maze->cols > 2 && row + 1 < maze->rows; row++)
        if (memchr(row_tiles(maze, row) + 1, MB_WALL, maze->cols - 2))
            return true;
    return false;
}

static bool repeats_row_above(const mb_maze *maze, uint32_t row) {
    return row > 0 && memcmp(row_tiles(maze, row), row_tiles(maze, row - 1), maze->cols) == 0;
}

/* Returns whether the image has many shapes, and most pixels repeat the one above and the one to
 * the left. This holds of an enlarged maze even where thin grid lines cross it. */
static bool is_mostly_repeats(const mb_maze *maze) {
    size_t new_rows = 0;
    for (uint32_t row = 0; row < maze->rows; row++) {
        if (repeats_row_above(maze, row))
            continue;
        const uint8_t *tiles = row_tiles(maze, row);
        size_t changes = 0;
        for (size_t col = 1, cols = maze->cols; col < cols; col++)
            changes += tiles[col] != tiles[col - 1];
        new_rows++;
        /* Most pixels repeat only while changes stay within 40% of the columns and of the rows. */
        if (5 * changes > 2 * (size_t)maze->cols || 5 * new_rows > 2 * (size_t)maze->rows)
            return false;
    }
    return new_rows >= FEWEST_SHAPED_ROWS;
}

static uint32_t greatest_common_divisor(uint32_t a, uint32_t b) {
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

/* Returns the side of the largest squares of one colour that tile the image. */
static uint32_t find_scale(const mb_maze *maze) {
    uint32_t scale = greatest_common_divisor(maze->rows, maze->cols);
    for (uint32_t row = 0; scale > 1 && row < maze->rows; row++) {
        const uint8_t *tiles = row_tiles(maze, row);
        if (repeats_row_above(maze, row))
            continue;
        scale = greatest_common_divisor(scale, row);
        for (uint32_t col = 1; col < maze->cols; col++)
            if (tiles[col] != tiles[col - 1])
                scale = greatest_common_divisor(scale, col);
    }
    return scale;
}

static bool has_many_pixels_per_tile(const mb_maze *maze) {
    return (has_inner_wall(maze) && !has_passage_of(maze, 1)) || is_mostly_repeats(maze);
}

/* Turns each square of pixels into one tile, which takes the value of the centre pixel. */
static mb_status shrink(reader *in, uint32_t side) {
    const mb_maze *image = &in->maze;
    if (image->rows % side != 0 || image->cols % side != 0) {
        in->no_option_helps = true;
        return BAD_INPUT(&in->error, "--tile-size %u does not divide the image's size, %ux%u", side,
                         image->rows, image->cols);
    }
    mb_maze tiles;
    mb_status status = mb_maze_create(image->rows / side, image->cols / side, &tiles, &in->error);
    if (status != MB_OK)
        return status;
    for (uint32_t row = 0; row < tiles.rows; row++)
        for (uint32_t col = 0; col < tiles.cols; col++)
            row_tiles(&tiles, row)[col] =
                row_tiles(image, row * side + side / 2)[col * side + side / 2];
    mb_maze_free(&in->maze);
    in->maze = tiles;
    in->format = "an enlarged PNG";
    append_text(in->remarks, sizeof in->remarks, "; a tile is %ux%u pixels", side, side);
    return MB_OK;
}

/* Detects an enlarged image. A position that the user gives counts pixels, so with such a position
 * the image is not shrunk. */
static void find_tile_size(reader *in) {
    uint32_t scale = find_scale(&in->maze);
    bool is_enlarged = scale > 1 && has_passage_of(&in->maze, scale);
    if (is_enlarged && !gives_position(&in->options))
        in->settings.tile_size = scale;
    else if (is_enlarged || has_many_pixels_per_tile(&in->maze))
        in->format = MB_READ_IN_PIXELS;
}

mb_status crop_and_shrink_image(reader *in) {
    if (!in->keeps_greys) {
        box walls = in->frame = find_walls(&in->maze);
        in->has_margin = walls.rows < in->maze.rows || walls.cols < in->maze.cols;
        in->opens_on_margin = in->has_margin && walls.rows > 0 && opens_on_margin(&in->maze, walls);
    }
    if (in->settings.crop && (in->has_margin || in->keeps_greys)) {
        mb_status status = crop(in, in->frame);
        if (status != MB_OK)
            return status;
    }
    if (in->settings.tile_size == 0 && !in->keeps_greys)
        find_tile_size(in);
    return in->settings.tile_size > 1 ? shrink(in, in->settings.tile_size) : MB_OK;
}
