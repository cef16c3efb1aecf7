/* Reads a PNG of one pixel per tile. The image is laid over white, and a dark pixel is a wall.
 *
 * Rows are read one at a time, and not through libpng's simplified interface, which in some
 * releases silently scrambles an interlaced 16-bit image. */
#include "src/formats/reader.h"
#include "src/grid.h"

#include <png.h>
#include <stdlib.h>

enum {
    WHITE = 255,
    OPAQUE = 255,
    MAX_PIXELS_PER_BYTE = 8 * 1032 /* one bit a pixel, at deflate's greatest ratio */
};

typedef struct {
    reader *in;
    span unread;
    uint8_t *pixels; /* one row, as grey and alpha */
    uint8_t *row;    /* the same, as tiles */
} decoder;

static void on_error(png_structp png, const char *message) {
    const decoder *state = png_get_error_ptr(png);
    describe_error(&state->in->error, "the PNG is damaged or has a side over 1,000,000 (%s)",
                   message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *message) {
    (void)png, (void)message; /* warnings concern profiles and comments, never tiles */
}

static void supply_bytes(png_structp png, png_bytep bytes, size_t count) {
    decoder *state = png_get_io_ptr(png);
    if (count > span_size(state->unread))
        png_error(png, "it is cut short");
    memcpy(bytes, state->unread.begin, count);
    state->unread.begin += count;
}

/* Turns a row of pixels into tiles. The loops have no branch, so they are vectorised. */
static void apply_threshold(decoder *state, size_t count) {
    const uint8_t *restrict pixels = state->pixels;
    uint8_t *restrict tiles = state->row;
    uint8_t threshold = state->in->settings.threshold, has_greys = 0;
    for (size_t i = 0; i < count; i++) {
        uint16_t ink = (uint16_t)((WHITE - pixels[2 * i]) * pixels[2 * i + 1] + OPAQUE / 2);
        uint8_t level = (uint8_t)(WHITE - ink / OPAQUE);
        has_greys |= (level != 0) & (level != WHITE);
        tiles[i] = level;
    }
    state->in->has_greys |= has_greys;
    if (state->in->keeps_greys)
        return;
    for (size_t i = 0; i < count; i++)
        tiles[i] = tiles[i] < threshold ? MB_WALL : MB_OPEN;
}

/* The pixels that are stored together: the whole image, or one of the seven passes of an interlaced
 * image. */
typedef struct {
    uint32_t first_row, row_step, first_col, col_step;
} pixel_pass;

static void read_pass(png_structp png, decoder *state, pixel_pass pass) {
    const mb_maze *maze = &state->in->maze;
    if (pass.first_col >= maze->cols)
        return;
    size_t count = (maze->cols - pass.first_col + pass.col_step - 1) / pass.col_step;
    for (uint32_t row = pass.first_row; row < maze->rows; row += pass.row_step) {
        png_read_row(png, state->pixels, NULL);
        apply_threshold(state, count);
        const uint8_t *source = state->row;
        uint8_t *tiles = row_tiles(maze, row) + pass.first_col;
        if (pass.col_step == 1)
            memcpy(tiles, source, count);
        else
            for (size_t i = 0; i < count; i++)
                tiles[i * pass.col_step] = source[i];
    }
}

static void read_passes(png_structp png, png_infop info, decoder *state) {
    if (png_get_interlace_type(png, info) == PNG_INTERLACE_NONE) {
        read_pass(png, state, (pixel_pass){.row_step = 1, .col_step = 1});
        return;
    }
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
        read_pass(png, state,
                  (pixel_pass){.first_row = PNG_PASS_START_ROW(pass),
                               .row_step = PNG_PASS_ROW_OFFSET(pass),
                               .first_col = PNG_PASS_START_COL(pass),
                               .col_step = PNG_PASS_COL_OFFSET(pass)});
}

static mb_status decode(png_structp png, png_infop info, decoder *state) {
    reader *in = state->in;
    png_set_read_fn(png, state, supply_bytes);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    uint32_t rows = png_get_image_height(png, info), cols = png_get_image_width(png, info);
    mb_status status = check_size(rows, cols, &in->error);
    if (status == MB_OK && (size_t)rows * cols / MAX_PIXELS_PER_BYTE > span_size(in->file.all))
        return BAD_INPUT(&in->error,
                         "the PNG claims the size %ux%u, but is far too short to hold it", rows,
                         cols);
    if (status == MB_OK)
        status = mb_maze_create(rows, cols, &in->maze, &in->error);
    if (status != MB_OK)
        return status;
    /* One block holds a row of pixels, at two bytes each, and then a row of tiles. */
    state->pixels = malloc(3 * (size_t)cols);
    if (!state->pixels)
        return NO_MEMORY(&in->error);
    state->row = state->pixels + 2 * (size_t)cols;
    png_set_expand(png);
    png_set_scale_16(png);
    /* The two -1s choose libpng's default weights for red and green. */
    png_set_rgb_to_gray_fixed(png, PNG_ERROR_ACTION_NONE, -1, -1);
    png_set_add_alpha(png, OPAQUE, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    read_passes(png, info, state);
    png_read_end(png, NULL); /* the last checksum comes after the last row */
    return MB_OK;
}

static mb_status catch_errors(png_structp png, png_infop info, decoder *state) {
    if (setjmp(png_jmpbuf(png)))
        return MB_ERROR_INPUT;
    return decode(png, info, state);
}

mb_status read_png(reader *in) {
    in->format = "a PNG of one pixel per tile";
    in->kind = IMAGE;
    decoder state = {.in = in, .unread = in->file.all};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &state, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    mb_status status = info ? catch_errors(png, info, &state) : NO_MEMORY(&in->error);
    png_destroy_read_struct(&png, &info, NULL);
    free(state.pixels);
    return status == MB_OK ? crop_and_shrink_image(in) : status;
}

bool is_png(span bytes) {
    return span_starts(bytes, "\x89PNG");
}
