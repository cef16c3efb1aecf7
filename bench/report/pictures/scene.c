/* This file draws searches as panels side by side, each with a caption above and a key below.
 * Explored tiles are a tint of the solver's colour, deeper for more entries, and the path is a
 * darker shade of that colour. In a film, a black square surrounds the current tile. */
#include "bench/report/pictures/scene.h"

#include "src/fail.h"
#include "src/grid.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define BLOCK "\1" /* in a caption, a solid block of colour */

enum {
    PAPER,
    INK,
    WALL,
    FIRST_PANEL_COLOUR
};

enum {
    TINTS = 4,
    PANEL_COLOURS = TINTS + 1, /* the last is the path's */
    TARGET_WIDTH = 1200,
    TARGET_HEIGHT = 800,
    MOST_ZOOM = 40,
    TEXT_ZOOM = 2,
    CAPTION_CHARACTERS = 30,
    LINE_HEIGHT = GLYPH_HEIGHT + 3,
    MARGIN = 6,
    LEAST_CURSOR_RADIUS = 7, /* in pixels, so that it is seen on a large maze too */
    CURSOR_THICKNESS = 3,
    PATH_LINE_ZOOM = 5 /* from here up the path is a line, and the tint shows beside it */
};

static const struct {
    unsigned least_entries, percent;
    const char *label;
} tints[TINTS] = {{.least_entries = 1, .percent = 20, .label = "1"},
                  {.least_entries = 2, .percent = 42, .label = "2+"},
                  {.least_entries = 8, .percent = 68, .label = "8+"},
                  {.least_entries = 32, .percent = 100, .label = "32+"}};

/* Keeps `percent` of each channel's distance from white. */
static uint32_t towards_white(uint32_t colour, unsigned percent) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t from_white = 255 - (colour >> shift & 255);
        mixed |= (255 - from_white * percent / 100) << shift;
    }
    return mixed;
}

/* Halves each channel. */
static uint32_t darkened(uint32_t colour) {
    return colour >> 1 & 0x7F7F7F;
}

static uint32_t panel_width(const scene *view) {
    uint32_t maze = view->maze->cols * view->zoom;
    uint32_t caption = CAPTION_CHARACTERS * GLYPH_ADVANCE * view->text_zoom;
    return maze > caption ? maze : caption;
}

static uint8_t tint_of(size_t panel, unsigned entries) {
    unsigned tint = 0;
    while (tint + 1 < TINTS && entries >= tints[tint + 1].least_entries)
        tint++;
    return entries ? (uint8_t)(FIRST_PANEL_COLOUR + panel * PANEL_COLOURS + tint) : PAPER;
}

static uint8_t path_colour(size_t panel) {
    return (uint8_t)(FIRST_PANEL_COLOUR + panel * PANEL_COLOURS + TINTS);
}

/* The path, the start and the goals are dots, large enough to read as a line. Returns the pixels
 * between a dot and the edge of its tile. */
static size_t dot_inset(const scene *view) {
    return view->zoom >= PATH_LINE_ZOOM ? view->zoom / 5 : 0;
}

static bool crosses_dots(const scene *view, uint32_t y) {
    return y % view->zoom >= dot_inset(view) && y % view->zoom < view->zoom - dot_inset(view);
}

static void draw_tiles(const scene *view, size_t panel, uint32_t y, uint8_t *pixels) {
    const mb_maze *maze = view->maze;
    size_t zoom = view->zoom;
    size_t inset = dot_inset(view);
    bool in_dot = crosses_dots(view, y);
    mb_tile tile = mb_tile_at(maze, y / view->zoom, 0);
    for (uint32_t col = 0; col < maze->cols; col++, tile++, pixels += zoom) {
        unsigned state = view->moments[panel].entries[tile];
        uint8_t background =
            maze->tiles[tile] == MB_WALL ? WALL : tint_of(panel, state & MAX_ENTRIES);
        uint8_t dot = state & ON_PATH ? path_colour(panel) : background;
        if (tile == maze->start || maze->tiles[tile] == MB_GOAL)
            dot = INK;
        for (size_t x = 0; x < zoom; x++)
            pixels[x] = in_dot && x >= inset && x < zoom - inset ? dot : background;
    }
}

static int64_t cursor_radius(const scene *view) {
    int64_t radius = view->zoom / 2 + CURSOR_THICKNESS;
    return radius < LEAST_CURSOR_RADIUS ? LEAST_CURSOR_RADIUS : radius;
}

/* Returns how many pixels row `y` of the maze lies above or below the centre of a tile. */
static int64_t rows_from_centre(const scene *view, mb_tile tile, uint32_t y) {
    int64_t zoom = view->zoom;
    return llabs(y - (mb_row_of(view->maze, tile) * zoom + zoom / 2));
}

static void draw_cursor(const scene *view, mb_tile tile, uint32_t y, uint8_t *pixels) {
    int64_t zoom = view->zoom;
    int64_t radius = cursor_radius(view);
    int64_t centre_x = mb_col_of(view->maze, tile) * zoom + zoom / 2;
    int64_t down = rows_from_centre(view, tile, y);
    for (int64_t x = centre_x - radius; down <= radius && x <= centre_x + radius; x++) {
        int64_t across = llabs(x - centre_x);
        bool is_rim = down > radius - CURSOR_THICKNESS || across > radius - CURSOR_THICKNESS;
        if (is_rim && x >= 0 && x < view->maze->cols * zoom)
            pixels[x] = INK;
    }
}

static void draw_maze(const scene *view, size_t panel, uint32_t y, uint8_t *pixels) {
    draw_tiles(view, panel, y, pixels);
    const logged_step *latest = view->moments[panel].latest;
    if (latest)
        draw_cursor(view, latest->tile, y, pixels);
}

static bool is_inked(char character, uint32_t x, uint32_t y) {
    if (character == BLOCK[0])
        return x < GLYPH_WIDTH && y < GLYPH_HEIGHT;
    return glyph_pixel(character, x, y);
}

/* Draws pixel row `y` of a text that starts `column` characters from the left. */
static void draw_text(const scene *view, const char *text, size_t column, uint8_t colour,
                      uint32_t y, uint8_t *pixels) {
    size_t zoom = view->text_zoom;
    for (; *text && column < CAPTION_CHARACTERS; text++, column++)
        for (uint32_t x = 0; x < GLYPH_ADVANCE; x++)
            if (is_inked(*text, x, y))
                memset(pixels + (column * GLYPH_ADVANCE + x) * zoom, colour, zoom);
}

/* Returns the figures for a caption. A length that was not verified is left out. */
static const char *figures_of(const search *done, const moment *now) {
    const char *steps = isnan(now->steps) ? "" : intern_format("steps %.0f  ", now->steps);
    if (now->latest && isnan(done->result.metrics.max_depth))
        return steps;
    if (now->latest)
        return intern_format("%sdepth %" PRId32, steps, now->latest->depth);
    if (!isnan(done->result.metrics.length))
        return intern_format("%slength %.0f", steps, done->result.metrics.length);
    return intern_format("%s%s", steps, done->result.status == STATUS_NO_PATH ? "no path" : "");
}

static void draw_caption(const scene *view, size_t panel, uint32_t y, uint8_t *pixels) {
    const search *done = &view->searches[panel];
    if (y < LINE_HEIGHT) {
        draw_text(view, BLOCK, 0, tint_of(panel, MAX_ENTRIES), y, pixels);
        draw_text(view, done->plan.solver->info.label, 2, INK, y, pixels);
    } else {
        draw_text(view, figures_of(done, &view->moments[panel]), 0, INK, y - LINE_HEIGHT, pixels);
    }
}

static void draw_key(const scene *view, size_t panel, uint32_t y, uint8_t *pixels) {
    static const char words[] = " path   seen: ";
    draw_text(view, BLOCK, 0, path_colour(panel), y, pixels);
    draw_text(view, words, 0, INK, y, pixels);
    size_t column = strlen(words);
    for (unsigned tint = 0; tint < TINTS; tint++) {
        draw_text(view, BLOCK, column, tint_of(panel, tints[tint].least_entries), y, pixels);
        draw_text(view, tints[tint].label, column + 1, INK, y, pixels);
        column += strlen(BLOCK " ") + strlen(tints[tint].label);
    }
}

static uint32_t top_of_maze(const scene *view) {
    return (MARGIN + 2 * LINE_HEIGHT) * view->text_zoom;
}

static void draw_scene_row(const void *context, uint32_t y, uint8_t *pixels) {
    const scene *view = context;
    uint32_t text_zoom = view->text_zoom;
    uint32_t margin = MARGIN * text_zoom;
    uint32_t panel_pitch = panel_width(view) + margin;
    uint32_t maze_top = top_of_maze(view);
    uint32_t maze_end = maze_top + view->maze->rows * view->zoom;
    memset(pixels, PAPER, margin + view->count * panel_pitch);
    for (size_t panel = 0; panel < view->count && y >= margin; panel++) {
        uint8_t *left = pixels + margin + panel * panel_pitch;
        if (y >= maze_top && y < maze_end)
            draw_maze(view, panel, y - maze_top, left);
        else if (text_zoom && y < maze_top)
            draw_caption(view, panel, (y - margin) / text_zoom, left);
        else if (text_zoom && y >= maze_end + margin)
            draw_key(view, panel, (y - maze_end - margin) / text_zoom, left);
    }
}

bool repeats_row_above(const scene *view, uint32_t y) {
    if (y < top_of_maze(view) || y >= top_of_maze(view) + view->maze->rows * view->zoom)
        return false;
    uint32_t maze_y = y - top_of_maze(view);
    bool begins_tiles = maze_y % view->zoom == 0;
    if (begins_tiles || crosses_dots(view, maze_y) != crosses_dots(view, maze_y - 1))
        return false;
    for (size_t panel = 0; panel < view->count; panel++) {
        const logged_step *latest = view->moments[panel].latest;
        if (latest && rows_from_centre(view, latest->tile, maze_y) <= cursor_radius(view) + 1)
            return false;
    }
    return true;
}

static moment final_moment(const search *done) {
    return (moment){.entries = done->entries, .steps = done->result.metrics.steps};
}

void show_frame(scene *view, size_t frame, uint64_t step) {
    for (size_t panel = 0; panel < view->count; panel++) {
        const search *done = &view->searches[panel];
        if ((double)step < done->result.metrics.steps)
            view->moments[panel] =
                (moment){.entries = done->reel->frames + frame * mb_grid_size(view->maze),
                         .steps = (double)step,
                         .latest = &done->reel->latest[frame]};
        else
            view->moments[panel] = final_moment(done);
    }
}

static uint32_t fitting_zoom(const mb_maze *maze, size_t panels) {
    uint32_t zoom = MOST_ZOOM;
    while (zoom > 1 &&
           (panels * maze->cols * zoom > TARGET_WIDTH || (size_t)maze->rows * zoom > TARGET_HEIGHT))
        zoom--;
    return zoom;
}

raster compose_scene(scene *view, const search_list *searches) {
    const mb_maze *maze = &searches->items->plan.mazes->maze;
    size_t count = searches->count;
    bool is_bare = count == 1 && (maze->rows > MAX_FILM_SIDE || maze->cols > MAX_FILM_SIDE);
    *view = (scene){.maze = maze,
                    .searches = searches->items,
                    .count = count,
                    .zoom = fitting_zoom(maze, count),
                    .text_zoom = is_bare ? 0 : TEXT_ZOOM,
                    .palette = {[PAPER] = 0xFFFFFF, [INK] = 0x000000, [WALL] = 0x8A8F98}};
    size_t other_solvers = 0;
    for (size_t panel = 0; panel < count; panel++) {
        const search *done = &searches->items[panel];
        uint32_t colour = colour_of(style_of(done->plan.solver->info.label, &other_solvers));
        view->moments[panel] = final_moment(done);
        for (unsigned tint = 0; tint < TINTS; tint++)
            view->palette[tint_of(panel, tints[tint].least_entries)] =
                towards_white(colour, tints[tint].percent);
        view->palette[path_colour(panel)] = darkened(colour);
    }
    uint32_t margin = MARGIN * view->text_zoom;
    return (raster){.width = margin + (uint32_t)count * (panel_width(view) + margin),
                    .height = maze->rows * view->zoom + 3 * margin +
                              (2 * LINE_HEIGHT + GLYPH_HEIGHT) * view->text_zoom,
                    .palette = view->palette,
                    .colours = (unsigned)(FIRST_PANEL_COLOUR + count * PANEL_COLOURS),
                    .draw_row = draw_scene_row,
                    .context = view};
}

mb_status write_picture(FILE *stream, mb_format format, const search_list *searches,
                        mb_error *error) {
    scene view;
    raster image = compose_scene(&view, searches);
    return format == MB_FORMAT_SVG ? write_svg(stream, &image, error)
                                   : write_png(stream, &image, error);
}
