/* Drawn walls, as in micromouse files:
 *
 *     +---+---+
 *     | S | G |
 *     +   +   +
 *
 * Each line is a row of tiles. A post is a tile, and so is the stretch between two posts, so N
 * cells become 2N + 1 tiles. Editors strip trailing spaces, so a line of cells may stop short. */
#include "src/formats/reader.h"

#include <mazebench/maze.h>

#define POSTS "+o"

typedef struct {
    size_t indent, pitch, width; /* in characters; pitch 0 if this is no drawing */
} frame;

static frame find_frame(const reader *in) {
    span rest = in->file.all, line;
    if (!take_filled_line(&in->file, &rest, &line))
        return (frame){0};
    span top = trim_end(trim_start(line, " "), " \t");
    if (span_size(top) < 3 || !is_one_of(*top.begin, POSTS) || top.end[-1] != *top.begin)
        return (frame){0};
    size_t pitch = (size_t)(span_find((span){top.begin + 1, top.end}, *top.begin) - top.begin);
    if (pitch < 2 || (!span_find(top, '-') && !span_find(rest, '|')))
        return (frame){0};
    return (frame){(size_t)(top.begin - line.begin), pitch, span_size(top)};
}

bool is_drawing(const reader *in) {
    return find_frame(in).pitch > 0;
}

static span slice(span line, size_t from, size_t count) {
    size_t size = span_size(line);
    return (span){line.begin + (from < size ? from : size),
                  line.begin + (from + count < size ? from + count : size)};
}

/* `wall` is the characters that draw a wall at this place. Anything else there is a marker. */
static mb_status put_stretch(reader *in, span stretch, const char *wall) {
    span ink = trim_end(trim_start(stretch, " "), " ");
    if (span_size(ink) == 0)
        put_tile(in, MB_OPEN, stretch.begin);
    else if (span_size(trim_start(stretch, wall)) == 0)
        put_tile(in, MB_WALL, stretch.begin);
    else if (span_size(ink) == 1 && !is_one_of(*ink.begin, POSTS "-|"))
        put_symbol(in, ink);
    else
        return BAD_FILE(
            in, ink.begin,
            "'%.*s' does not line up with the posts of the first line, or is more than one symbol",
            QUOTED(ink));
    return MB_OK;
}

static mb_status put_line(reader *in, frame shape, span line) {
    bool has_posts = in->row % 2 == 0;
    span outside = trim_start(slice(line, shape.indent + shape.width, span_size(line)), " \t");
    if (span_size(outside) > 0 || span_size(trim_start(slice(line, 0, shape.indent), " ")) > 0)
        return BAD_FILE(in, line.begin, "this line reaches past the first one");
    if (has_posts && span_size(line) < shape.indent + shape.width)
        return BAD_FILE(in, line.begin, "this line of posts is shorter than the first one");
    mb_status status = MB_OK;
    for (size_t at = 0; status == MB_OK && at < shape.width; at += shape.pitch) {
        span post = slice(line, shape.indent + at, 1);
        if (has_posts && span_size(trim_start(post, POSTS "-| ")) == 0)
            put_tile(in, MB_WALL, post.begin);
        else
            status = put_stretch(in, post, "|");
        if (status == MB_OK && at + 1 < shape.width)
            status = put_stretch(in, slice(line, shape.indent + at + 1, shape.pitch - 1),
                                 has_posts ? "-" : "");
    }
    end_row(in, line.begin);
    return status;
}

static mb_status scan_drawing(reader *in) {
    frame shape = find_frame(in);
    span rest = in->file.all, line = rest;
    if (shape.pitch == 0 || (shape.width - 1) % shape.pitch != 0)
        return BAD_FILE(in, rest.begin, "the posts of the first line are not evenly spaced");
    mb_status status = MB_OK;
    while (status == MB_OK && take_filled_line(&in->file, &rest, &line))
        status = put_line(in, shape, line);
    if (status == MB_OK && in->row % 2 == 0)
        return BAD_FILE(in, line.begin,
                        "the drawing does not end with a line of posts; it is cut short");
    return status;
}

mb_status read_drawing(reader *in) {
    in->format = "drawn walls";
    in->draws_walls = true;
    in->scan = scan_drawing;
    mb_status status = measure_grid(in);
    return status == MB_OK ? fill_grid(in) : status;
}
