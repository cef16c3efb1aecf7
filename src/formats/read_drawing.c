/* Reads drawn walls, as in micromouse files:
 *
 *     +---+---+
 *     | S | G |
 *     +   +   +
 *
 * Each line is a row of tiles. A post is a tile, and so is the stretch between two posts, so N
 * cells become 2N + 1 tiles. Editors strip trailing spaces, so a line of cells may stop short. */
#include "src/formats/reader.h"

#define POSTS "+o"

typedef struct {
    size_t indent, pitch, width; /* in characters; pitch 0 if this is no drawing */
    char post;
} frame;

static frame find_frame(const reader *in, span rest) {
    span line;
    if (!take_nonblank_line(&in->file, &rest, &line))
        return (frame){0};
    span top = trim_end(trim_start(line, " "), PADDING);
    if (span_size(top) < 3 || !is_one_of(*top.begin, POSTS) || top.end[-1] != *top.begin)
        return (frame){0};
    size_t pitch = (size_t)(span_find((span){top.begin + 1, top.end}, *top.begin) - top.begin);
    if (pitch < 2 || (!span_find(top, '-') && !span_find(rest, '|')))
        return (frame){0};
    return (frame){.indent = (size_t)(top.begin - line.begin),
                   .pitch = pitch,
                   .width = span_size(top),
                   .post = *top.begin};
}

bool is_drawing(const reader *in, span body) {
    return find_frame(in, body).pitch > 0;
}

static span slice(span line, size_t from, size_t count) {
    size_t size = span_size(line);
    return (span){line.begin + (from < size ? from : size),
                  line.begin + (from + count < size ? from + count : size)};
}

/* Hands over one tile for a stretch of a line. `wall` lists the characters that draw a wall at this
 * place, and any other character is a marker. */
static mb_status put_stretch(reader *in, span stretch, const char *wall) {
    span content = trim(stretch, " ");
    if (span_size(content) == 0)
        put_tile(in, MB_OPEN, stretch.begin);
    else if (is_all(stretch, wall))
        put_tile(in, MB_WALL, stretch.begin);
    else if (span_size(content) == 1 && !is_one_of(*content.begin, POSTS "-|"))
        put_symbol(in, content);
    else
        return BAD_FILE(
            in, content.begin,
            "'%.*s' does not line up with the posts of the first line, or is more than one symbol",
            QUOTED(content));
    return MB_OK;
}

static mb_status put_line(reader *in, frame shape, span line) {
    bool has_posts = in->row % 2 == 0;
    if (!is_all(slice(line, 0, shape.indent), " ") ||
        !is_all(slice(line, shape.indent + shape.width, span_size(line)), PADDING))
        return BAD_FILE(in, line.begin, "this line extends beyond the first line of the drawing");
    if (has_posts && span_size(line) < shape.indent + shape.width)
        return BAD_FILE(in, line.begin, "this line of posts is shorter than the first one");
    mb_status status = MB_OK;
    for (size_t at = 0; status == MB_OK && at < shape.width; at += shape.pitch) {
        span post = slice(line, shape.indent + at, 1);
        if (has_posts && is_all(post, POSTS "-| "))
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

/* A blank line between two lines of posts is a line of cells with no wall at all. */
static mb_status put_blank_line(reader *in, frame shape, span blank, span next) {
    if (in->row % 2 == 0 || !span_find(slice(next, shape.indent, 1), shape.post))
        return MB_OK;
    if (span_find(blank, ' ') || in->settings.short_rows == SHORT_ROWS_OPEN)
        return put_line(in, shape, trim_end(blank, PADDING));
    in->empty_line = blank.begin;
    return BAD_FILE(in, blank.begin, "this line is empty, where a line of cells belongs");
}

static mb_status scan_drawing(reader *in) {
    frame shape = find_frame(in, in->body);
    if (shape.pitch == 0 || (shape.width - 1) % shape.pitch != 0)
        return BAD_FILE(in, in->body.begin, "the posts of the first line are not evenly spaced");
    mb_status status = MB_OK;
    span last = in->body, blank = {0};
    for (span rest = in->body, line; status == MB_OK && take_line(&in->file, &rest, &line);) {
        if (is_all(line, PADDING)) {
            blank = line;
            continue;
        }
        if (blank.begin)
            status = put_blank_line(in, shape, blank, line);
        if (status == MB_OK)
            status = put_line(in, shape, line);
        last = line;
        blank = (span){0};
    }
    if (status == MB_OK && in->row % 2 == 0)
        return BAD_FILE(in, last.begin,
                        "the drawing does not end with a line of posts; it is cut short");
    return status;
}

mb_status measure_drawing(reader *in, span body) {
    in->format = "drawn walls";
    in->kind = DRAWN_WALLS;
    in->scan = scan_drawing;
    in->body = body;
    in->pads_rows = false;
    return measure_grid(in);
}
