/* Detects a file's format from its content, runs that format's reader and reviews the result. */
#include "src/formats/doubts.h"
#include "src/formats/foreign.h"
#include "src/formats/moving_ai.h"

#include <inttypes.h>

static mb_status measure_text(reader *in) {
    if (!is_map(in) && is_array(in))
        return measure_array(in);
    skip_titles(in);
    if (is_map(in))
        return measure_map(in);
    return is_hex(in) ? measure_hex(in) : measure_symbols(in);
}

mb_status read_symbols(reader *in) {
    symbols_init(&in->symbols);
    if (is_png(in->file.all))
        return read_png(in);
    span line;
    for (uint64_t skipped = 0, count = in->settings.skip_lines; skipped < count; skipped++)
        if (!take_line(&in->file, &in->text, &line) || span_size(in->text) == 0)
            return BAD_INPUT(&in->error, "--skip-lines %" PRIu64 " leaves no line of the file",
                             count);
    mb_status status = refuse_foreign_text(in->text, &in->error);
    if (status == MB_OK)
        status = skip_wrapping(in);
    if (status != MB_OK)
        return status;
    if (is_pyamaze(in))
        return read_pyamaze(in);
    status = measure_text(in);
    return status == MB_OK ? fill_grid(in) : status;
}

mb_status read_maze(reader *in) {
    mb_status status = read_symbols(in);
    if (status == MB_OK)
        status = make_legend(in);
    if (status == MB_OK)
        status = check_tiles(in);
    if (status == MB_OK)
        status = refuse_unknown(in);
    return status == MB_OK ? apply_legend(in) : status;
}

/* Returns a warning about an option that had no effect, or NULL if there is none. */
static const char *warn_of_unused_option(const reader *in) {
    const read_settings *given = &in->settings;
    bool is_image = in->kind == IMAGE;
    if (!is_image && (given->has_threshold || given->tile_size > 1))
        return "--threshold and a --tile-size over 1 have no effect on text.";
    if (is_image && (given->has_skip_lines || given->short_rows != SHORT_ROWS_UNSPECIFIED))
        return "--skip-lines and --short-rows have no effect on an image.";
    if (is_image && given->has_threshold && in->frame.rows == 0)
        return "no pixel is darker than --threshold, so the image has no wall.";
    if (in->options.goal && in->goal.kind == PLACE_SYMBOL && in->maze.start != MB_NO_TILE &&
        in->maze.goal_count == 0)
        return "no tile has the symbol given to --goal.";
    if (!in->options.wall || count_with_role(in, ROLE_WALL) > 0)
        return NULL;
    if (!is_image && in->kind != DRAWN_WALLS)
        return "no tile has a symbol given to --wall.";
    return count_with_role(in, ROLE_OPEN) == 0 ? "--wall has no effect on this format." : NULL;
}

/* Reads a text again with its margin as floor, if a position that the user gave is off the grid or
 * unreachable without the margin. Returns the new status. */
static mb_status keep_margin_for_position(reader *in, mb_status status) {
    read_settings settings = in->settings;
    if (in->kind == IMAGE || !in->has_margin || in->has_size_line || settings.crop ||
        settings.keeps_margin || !gives_position(&in->options))
        return status;
    if (status == MB_OK && (!has_start_and_goal(in) || shortest_length_of(in) != MB_UNREACHABLE))
        return status;
    settings.keeps_margin = true;
    reader *whole = read_again(in, in->options, settings);
    if (!whole)
        return status;
    mb_maze_free(&in->maze);
    *in = *whole;
    whole->maze = (mb_maze){0};
    end_rereading(whole);
    return MB_OK;
}

/* Takes the status with which the file was read, and returns the one to report. */
static mb_status review(reader *in, mb_status status) {
    status = keep_margin_for_position(in, status);
    if (refuse_several_mazes(in) != MB_OK)
        return MB_ERROR_INPUT;
    const char *warning = in->has_tiles ? warn_of_unused_option(in) : NULL;
    if (warning)
        append_text(in->notes.warning, sizeof in->notes.warning, "%s", warning);
    if (status == MB_OK)
        return refuse_if_ambiguous(in);
    add_advice(in);
    return status;
}

static mb_status read_and_review(reader *in, const mb_read_setting *settings) {
    mb_status status = parse_settings(settings, &in->settings, &in->error);
    if (status == MB_OK)
        status = refuse_binary(in->file.all, &in->error);
    if (status != MB_OK)
        return status;
    status = read_maze(in);
    if (status == MB_OK || status == MB_ERROR_INPUT)
        status = review(in, status);
    return *in->lacked_memory ? NO_MEMORY(&in->error) : status;
}

static reader open_reader(const void *bytes, size_t size, mb_read_options options,
                          bool *lacked_memory) {
    text_file file = open_text(size ? bytes : "", size);
    return (reader){
        .file = file, .text = file.all, .options = options, .lacked_memory = lacked_memory};
}

mb_status parse_water(const void *bytes, size_t size, const mb_read_setting *settings,
                      mb_maze *water, mb_error *error) {
    const mb_read_options only_water = {.wall = MAP_WATER, .start_optional = true};
    bool lacked_memory = false;
    reader in = open_reader(bytes, size, only_water, &lacked_memory);
    mb_status status = parse_settings(settings, &in.settings, &in.error);
    if (status == MB_OK)
        status = read_maze(&in);
    if (status != MB_OK || in.kind != MOVING_AI_MAP)
        mb_maze_free(&in.maze);
    *water = in.maze;
    return status == MB_ERROR_MEMORY ? NO_MEMORY(error) : MB_OK;
}

mb_status mb_maze_parse_with(const void *bytes, size_t size, const mb_read_options *options,
                             const mb_read_setting *settings, mb_maze *maze, mb_read_notes *notes,
                             mb_error *error) {
    bool lacked_memory = false;
    reader in = open_reader(bytes, size, options ? *options : (mb_read_options){0}, &lacked_memory);
    mb_status status = read_and_review(&in, settings);
    if (status != MB_OK)
        mb_maze_free(&in.maze);
    *maze = in.maze;
    if (notes)
        *notes = in.notes;
    if (error && status != MB_OK)
        *error = in.error;
    return status;
}

mb_status mb_maze_parse(const void *bytes, size_t size, const mb_read_options *options,
                        mb_maze *maze, mb_read_notes *notes, mb_error *error) {
    return mb_maze_parse_with(bytes, size, options, NULL, maze, notes, error);
}
