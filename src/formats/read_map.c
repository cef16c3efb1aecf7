/* Reads a Moving AI map: the lines "type", "height", "width" and "map", then one character per
 * tile. */
#include "src/formats/reader.h"
#include "src/grid.h"

#include <inttypes.h>

bool is_map(const reader *in) {
    span rest = in->text, line;
    return take_nonblank_line(&in->file, &rest, &line) &&
           span_is(take_word(&line, PADDING), "type");
}

static mb_status scan_map(reader *in) {
    for (span rest = in->body, line; take_nonblank_line(&in->file, &rest, &line);) {
        put_characters(in, trim_end(line, PADDING));
        end_row(in, line.begin);
    }
    return MB_OK;
}

static mb_status read_header(reader *in, uint64_t *rows, uint64_t *cols) {
    in->body = in->text;
    for (span line; take_nonblank_line(&in->file, &in->body, &line);) {
        span key = take_word(&line, PADDING);
        if (span_is(key, "map") && *rows > 0 && *cols > 0)
            return check_size(*rows, *cols, &in->error);
        span value = trim(line, PADDING);
        if (span_is(key, "type") && !span_is(value, "octile"))
            append_text(in->remarks, sizeof in->remarks, "; its type is read as 'octile'");
        bool is_size = (span_is(key, "height") && read_numbers(line, rows, 1)) ||
                       (span_is(key, "width") && read_numbers(line, cols, 1));
        if (!is_size && !span_is(key, "type"))
            return BAD_FILE(
                in, key.begin,
                "a Moving AI map opens with the lines 'type', 'height N', 'width N' and 'map'");
    }
    return BAD_INPUT(&in->error, "the Moving AI map is cut short before its 'map' line");
}

mb_status measure_map(reader *in) {
    in->format = "a Moving AI map";
    in->kind = MOVING_AI_MAP;
    in->scan = scan_map;
    uint64_t rows = 0, cols = 0;
    mb_status status = read_header(in, &rows, &cols);
    if (status == MB_OK)
        status = measure_grid(in);
    if (status == MB_OK && (rows != in->rows || cols != in->cols))
        return BAD_FILE(in, in->body.begin,
                        "the header says height %" PRIu64 " and width %" PRIu64
                        ", but the map below is %zux%zu",
                        rows, cols, in->rows, in->cols);
    return status;
}
