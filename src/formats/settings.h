/* A list of mb_read_setting, checked and parsed. */
#ifndef SRC_FORMATS_SETTINGS_H
#define SRC_FORMATS_SETTINGS_H

#include <mazebench/io.h>

typedef enum {
    SHORT_ROWS_UNSAID,
    SHORT_ROWS_WALL,
    SHORT_ROWS_OPEN
} short_row_rule;

typedef struct {
    bool has_skip_lines, has_threshold, crop;
    uint64_t skip_lines;
    uint8_t threshold;
    short_row_rule short_rows;
} read_settings;

/* `list` may be NULL. */
mb_status parse_settings(const mb_read_setting *list, read_settings *settings, mb_error *error);

/* --skip-lines 0 says that there is no title, however the first line looks. */
static inline bool forbids_titles(const read_settings *settings) {
    return settings->has_skip_lines && settings->skip_lines == 0;
}

#endif
