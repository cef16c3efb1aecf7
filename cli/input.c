/* This file reads the user's maze files, and reports how each was read or why it could not be. */
#include "cli/input.h"

#include "bench/support/name_index.h"
#include "bench/support/terminal.h"
#include "cli/saved_maze.h"
#include "src/formats/moving_ai.h"

#include <stdlib.h>
#include <string.h>

bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

static const char *shown_name(const char *path) {
    return is_standard_input(path) ? "standard input" : on_one_line(path);
}

static void check_reading_options(const arguments *args, const char *exempt_option) {
    static const option_spec options[] = {READING_OPTIONS, {0}};
    FOR_OPTIONS (spec, options)
        if (spec->name && !same_text(spec->name, exempt_option) && option_text(args, spec->name) &&
            !option_text(args, "file"))
            THROW("--%s says how to read a --file, and there is none", spec->name);
}

/* A message may advise a command that writes a new file. This replaces the placeholder for that
 * file with a name that is not in use. */
static void name_new_file(char *message, size_t size, const char *path) {
    char *advised = strstr(message, BEFORE_COMMAND);
    char *placeholder = advised ? strstr(advised, NEW_FILE) : NULL;
    if (!placeholder)
        return;
    const char *extension = placeholder + strlen(NEW_FILE);
    const char *rest = intern(extension + strlen(".txt"));
    extension = intern_format("%.*s", (int)strlen(".txt"), extension);
    /* The user may run the command in the file's own folder. */
    bool could_clash = strncmp(basename(path), "maze", strlen("maze")) == 0;
    *placeholder = '\0';
    append_text(message, size, "%s%s", unused_path(could_clash ? "new-maze" : "maze", extension),
                rest);
}

_Noreturn void throw_file_error(const char *path) {
    name_new_file(last_error.message, sizeof last_error.message, path);
    const char *place =
        last_error.line ? intern_format(":%zu:%zu", last_error.line, last_error.column) : "";
    /* A message may end in advice, which is a command or some lines that each follow a tab. If a
     * long file name makes the message too long, the cause is cut and the advice is kept whole. */
    const char *advised = strstr(last_error.message, BEFORE_COMMAND);
    int cause_length =
        (int)(advised ? (size_t)(advised - last_error.message) : strcspn(last_error.message, "\t"));
    const char *advice = intern(last_error.message + cause_length);
    describe_error(&last_error, "%s%s: %.*s", shown_name(path), place, cause_length,
                   last_error.message);
    last_error.message[sizeof last_error.message - 1 - strlen(advice)] = '\0';
    append_text(last_error.message, sizeof last_error.message, "%s", advice);
    for (char *tab = last_error.message; (tab = strchr(tab, '\t'));)
        *tab = '\n';
    rethrow();
}

bool counts_pixels(const mb_read_notes *notes) {
    return strncmp(notes->how, MB_READ_IN_PIXELS, strlen(MB_READ_IN_PIXELS)) == 0;
}

contents load_input(const char *path) {
    FILE *stream = is_standard_input(path) ? stdin : fopen(path, "re");
    if (!stream)
        THROW("cannot open %s: %m", path);
    contents file;
    if (read_contents(stream, &file, &last_error) != MB_OK)
        throw_file_error(path);
    if (stream != stdin)
        fclose(stream);
    return file;
}

static const char *const setting_names[] = {"skip-lines", "short-rows",  "threshold",
                                            "crop",       "keep-margin", "tile-size"};

typedef struct {
    mb_read_setting items[COUNT_OF(setting_names) + 1]; /* ended by an item with no name */
    size_t count;
} setting_list;

static setting_list settings_in(const arguments *args) {
    setting_list settings = {0};
    for (size_t i = 0; i < COUNT_OF(setting_names); i++) {
        mb_read_setting setting = {.name = setting_names[i],
                                   .value = option_text(args, setting_names[i])};
        if (setting.value)
            settings.items[settings.count++] = setting;
    }
    return settings;
}

static mb_read_options options_in(const arguments *args, bool start_optional) {
    return (mb_read_options){.wall = option_text(args, "wall"),
                             .start = option_text(args, "start"),
                             .goal = option_text(args, "goal"),
                             .start_optional = start_optional};
}

static mb_maze parse_and_describe(const arguments *args, const char *path, contents file,
                                  mb_read_options options, setting_list settings,
                                  mb_read_notes *notes) {
    mb_maze maze;
    if (mb_maze_parse_with(file.bytes, file.size, &options, settings.items, &maze, notes,
                           &last_error) != MB_OK)
        throw_file_error(path);
    fprintf(stderr, "mazebench: %s: read as %s%s\n", shown_name(path), notes->how,
            same_text(option_text(args, "base"), "1") ? "; these count from 0, as --start does"
                                                      : "");
    if (notes->warning[0])
        fprintf(stderr, "mazebench: %s: warning: %s\n", shown_name(path), notes->warning);
    return maze;
}

mb_maze read_input(const arguments *args, const char *path, bool start_optional,
                   mb_read_notes *notes) {
    contents file = load_input(path);
    mb_maze maze = parse_and_describe(args, path, file, options_in(args, start_optional),
                                      settings_in(args), notes);
    free(file.bytes);
    return maze;
}

users_mazes read_files(const arguments *args, const char *exempt_option) {
    check_reading_options(args, exempt_option);
    strings paths = option_list(args, "file", false);
    name_index labels = {0};
    users_mazes files = {0};
    FOR_EACH (path, &paths) {
        const char *label = file_label(*path);
        if (index_name(&labels, label, files.count) < files.count)
            continue;
        mb_maze maze = read_input(args, *path, false, &(mb_read_notes){0});
        APPEND(&files, (users_maze){.label = label, .known = with_shortest(maze)});
    }
    return files;
}

mb_maze read_map_and_water(const arguments *args, const char *path, mb_maze *water) {
    contents file = load_input(path);
    mb_read_options options = options_in(args, true);
    options.goal = "none"; /* the queries give the ends */
    setting_list settings = settings_in(args);
    bool is_image = is_png((span){file.bytes, file.bytes + file.size});
    if (is_image && !option_text(args, "tile-size")) /* the queries' positions count pixels */
        settings.items[settings.count++] = (mb_read_setting){"tile-size", "1"};
    mb_maze map = parse_and_describe(args, path, file, options, settings, &(mb_read_notes){0});
    *water = (mb_maze){0};
    if (!option_text(args, "wall"))
        check_status(parse_water(file.bytes, file.size, settings.items, water, &last_error));
    free(file.bytes);
    return map;
}

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}
