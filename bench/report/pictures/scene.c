/* Panels stand side by side, each under its caption and over its key. Explored tiles are a tint of
 * the solver's colour, deeper for more entries; the path is a darker shade of it. */
#include "bench/report/pictures/scene.h"

#include "bench/report/pictures/font.h"
#include "src/fail.h"
#include "src/grid.h"

#include <inttypes.h>
#include <string.h>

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
    CAPTION_CHARACTERS = 30,
    LINE_HEIGHT = GLYPH_HEIGHT + 3,
    MARGIN = 6,
    PATH_LINE_ZOOM = 5 /* from here up the path is a line, and the tint shows beside it */
};

static const struct {
    unsigned least_entries, percent;
    const char *label;
} tints[TINTS] = {{1, 20, "1"}, {2, 42, "2+"}, {8, 68, "8+"}, {32, 100, "32+"}};

static uint32_t towards_white(uint32_t colour, unsigned percent) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (255 - (255 - (colour >> shift & 255)) * percent / 100) << shift;
    return mixed;
}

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

/* A dot for the path, the start and the goals; the path's dots are large enough to read as a line.
 */
static void draw_tiles(const scene *view, size_t panel, uint32_t y, uint8_t *pixels) {
    const mb_maze *maze = view->maze;
    size_t zoom = view->zoom, inset = zoom >= PATH_LINE_ZOOM ? zoom / 5 : 0;
    bool in_dot = y % zoom >= inset && y % zoom < zoom - inset;
    mb_tile tile = mb_tile_at(maze, y / view->zoom, 0);
    for (uint32_t col = 0; col < maze->cols; col++, tile++, pixels += zoom) {
        unsigned state = view->panels[panel].entries[tile];
        uint8_t ground = maze->tiles[tile] == MB_WALL ? WALL : tint_of(panel, state & MAX_ENTRIES);
        uint8_t dot = state & ON_PATH ? path_colour(panel) : ground;
        if (tile == maze->start || maze->tiles[tile] == MB_GOAL)
            dot = INK;
        for (size_t x = 0; x < zoom; x++)
            pixels[x] = in_dot && x >= inset && x < zoom - inset ? dot : ground;
    }
}

/* Draws row `y` of a text, from the character place `column`. '\1' is a solid block. */
static void draw_text(const scene *view, const char *text, size_t column, uint8_t colour,
                      uint32_t y, uint8_t *pixels) {
    size_t zoom = view->text_zoom;
    for (; *text && column < CAPTION_CHARACTERS; text++, column++)
        for (uint32_t x = 0; x < GLYPH_ADVANCE; x++)
            if (*text == '\1' ? y < GLYPH_HEIGHT && x + 1 < GLYPH_ADVANCE
                              : glyph_pixel(*text, x, y))
                memset(pixels + (column * GLYPH_ADVANCE + x) * zoom, colour, zoom);
}

static void draw_caption(const scene *view, size_t panel, uint32_t y, uint8_t *pixels) {
    const search_view *search = &view->panels[panel];
    char text[96] = "";
    if (y < LINE_HEIGHT) {
        draw_text(view, "\1", 0, tint_of(panel, MAX_ENTRIES), y, pixels);
        draw_text(view, search->name, 2, INK, y, pixels);
        return;
    }
    if (search->steps >= 0)
        append_text(text, sizeof text, "steps %" PRId64 "  ", search->steps);
    if (view->finished[panel] && search->length >= 0)
        append_text(text, sizeof text, "length %" PRId64, search->length);
    else if (view->finished[panel])
        append_text(text, sizeof text, "no path");
    draw_text(view, text, 0, INK, y - LINE_HEIGHT, pixels);
}

static void draw_key(const scene *view, size_t panel, uint32_t y, uint8_t *pixels) {
    draw_text(view, " path   seen:", 0, INK, y, pixels);
    draw_text(view, "\1", 0, path_colour(panel), y, pixels);
    size_t column = strlen(" path   seen: ");
    for (unsigned tint = 0; tint < TINTS; column += strlen(tints[tint++].label) + 2) {
        draw_text(view, "\1", column, tint_of(panel, tints[tint].least_entries), y, pixels);
        draw_text(view, tints[tint].label, column + 1, INK, y, pixels);
    }
}

static void draw_scene_row(const void *context, uint32_t y, uint8_t *pixels) {
    const scene *view = context;
    uint32_t unit = view->text_zoom, margin = MARGIN * unit, step = panel_width(view) + margin;
    uint32_t maze_top = margin + 2 * LINE_HEIGHT * unit;
    uint32_t maze_end = maze_top + view->maze->rows * view->zoom;
    memset(pixels, PAPER, margin + view->count * step);
    for (size_t panel = 0; panel < view->count && y >= margin; panel++) {
        uint8_t *left = pixels + margin + panel * step;
        if (y >= maze_top && y < maze_end)
            draw_tiles(view, panel, y - maze_top, left);
        else if (unit && y < maze_top)
            draw_caption(view, panel, (y - margin) / unit, left);
        else if (unit && y >= maze_end + margin)
            draw_key(view, panel, (y - maze_end - margin) / unit, left);
    }
}

raster compose_scene(scene *view, const mb_maze *maze, const search_view *views, size_t count) {
    *view = (scene){.maze = maze, .count = count, .palette = {0xFFFFFF, 0x000000, 0x8A8F98}};
    for (size_t panel = 0; panel < count; panel++) {
        view->panels[panel] = views[panel];
        view->finished[panel] = true;
        for (unsigned tint = 0; tint < TINTS; tint++)
            view->palette[tint_of(panel, tints[tint].least_entries)] =
                towards_white(views[panel].colour, tints[tint].percent);
        view->palette[path_colour(panel)] = darkened(views[panel].colour);
    }
    uint32_t across = (uint32_t)(TARGET_WIDTH / maze->cols / (count > 1 ? count : 1)),
             down = TARGET_HEIGHT / maze->rows;
    uint32_t fitting = across < down ? across : down;
    view->zoom = fitting < 1 ? 1 : fitting;
    view->zoom = view->zoom > 40 ? 40 : view->zoom;
    view->text_zoom =
        count == 1 && (maze->rows > MAX_FILM_SIDE || maze->cols > MAX_FILM_SIDE) ? 0 : 2;
    uint32_t margin = MARGIN * view->text_zoom;
    return (raster){.width = margin + (uint32_t)count * (panel_width(view) + margin),
                    .height = maze->rows * view->zoom + 3 * margin +
                              (2 * LINE_HEIGHT + GLYPH_HEIGHT) * view->text_zoom,
                    .palette = view->palette,
                    .colours = (unsigned)(FIRST_PANEL_COLOUR + count * PANEL_COLOURS),
                    .draw_row = draw_scene_row,
                    .context = view};
}

mb_status write_picture(FILE *stream, mb_format format, const mb_maze *maze,
                        const search_view *views, size_t count, mb_error *error) {
    scene view;
    raster image = compose_scene(&view, maze, views, count);
    return format == MB_FORMAT_SVG ? write_svg(stream, &image, error)
                                   : write_png(stream, &image, error);
}
