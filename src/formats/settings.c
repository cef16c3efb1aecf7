/* A list of mb_read_setting, checked and parsed. */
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
    } else if (strcmp(name, "crop") == 0) {
        if (*value)
            return BAD_INPUT(error, "--crop takes no value, but was given '%s'", value);
        settings->crop = true;
    } else {
        return BAD_INPUT(
            error, "unknown setting '%s'; choose from skip-lines, short-rows, threshold, crop",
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
