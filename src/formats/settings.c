/* Checks and parses a list of mb_read_setting. */
#include "src/formats/reader.h"
#include "src/number.h"

static mb_status parse_setting(const char *name, const char *value, read_settings *settings,
                               mb_error *error) {
    uint64_t number;
    bool is_whole = parse_whole(value, strlen(value), &number);
    if (strcmp(name, "skip-lines") == 0) {
        if (!is_whole)
            return BAD_INPUT(error, "--skip-lines '%s': give a whole number of lines", value);
        settings->has_skip_lines = true;
        settings->skip_lines = number;
    } else if (strcmp(name, "threshold") == 0) {
        if (!is_whole || number > UINT8_MAX)
            return BAD_INPUT(error, "--threshold '%s': give a whole number from 0 to 255", value);
        settings->has_threshold = true;
        settings->threshold = (uint8_t)number;
    } else if (strcmp(name, "short-rows") == 0) {
        bool is_open = strcmp(value, "open") == 0;
        if (!is_open && strcmp(value, "wall") != 0)
            return BAD_INPUT(error, "--short-rows '%s': choose from open, wall", value);
        settings->short_rows = is_open ? SHORT_ROWS_OPEN : SHORT_ROWS_WALL;
    } else if (strcmp(name, "tile-size") == 0) {
        if (!is_whole || number == 0 || number > MB_MAX_TILES)
            return BAD_INPUT(error, "--tile-size '%s': give a whole number of pixels, from 1",
                             value);
        settings->tile_size = (uint32_t)number;
    } else if (strcmp(name, "crop") == 0 || strcmp(name, "keep-margin") == 0) {
        if (*value)
            return BAD_INPUT(error, "--%s takes no value, but was given '%s'", name, value);
        settings->crop |= strcmp(name, "crop") == 0;
        settings->keeps_margin |= strcmp(name, "keep-margin") == 0;
        if (settings->crop && settings->keeps_margin)
            return BAD_INPUT(error,
                             "--crop cuts off the margin that --keep-margin keeps; give one");
    } else {
        return BAD_INPUT(error,
                         "unknown setting '%s'; choose from skip-lines, short-rows, threshold, "
                         "crop, keep-margin, tile-size",
                         name);
    }
    return MB_OK;
}

mb_status parse_settings(const mb_read_setting *list, read_settings *settings, mb_error *error) {
    *settings = (read_settings){.threshold = 128};
    mb_status status = MB_OK;
    for (; status == MB_OK && list && list->name; list++)
        status = parse_setting(list->name, list->value ? list->value : "", settings, error);
    return status;
}
