/* This file assembles the replay page from the files in page/ and the searches' data. */
#include "bench/report/replay/replay.h"

#include "bench/support/embedded.h"
#include "src/formats/raster.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

extern const embedded_file replay_files[];

static json_t *json_measured(double value) {
    return isnan(value) ? json_null() : json_real(value);
}

static json_t *json_packed(char *text) {
    json_t *string = json_string(text);
    free(text);
    return string;
}

static json_t *json_path(const reading *result) {
    const mb_path *path = &result->solution.path;
    if (!has_verified_moves(result))
        return json_null();
    return json_stringn(path->moves ? path->moves : "", path->length);
}

static json_t *json_value(int32_t value) {
    return value == NO_VALUE ? json_null() : json_integer(value);
}

/* Returns two values for each step of a wrapped solver: what it wrote, and what replaced that when
 * the mark was taken back. Returns null for any other solver. */
static json_t *json_values(const recording *events) {
    if (!events->watched.is_watched)
        return json_null();
    json_t *values = check_alloc(json_array());
    for (size_t i = 0; i < events->count; i++) {
        json_array_append_new(values, json_value(events->steps[i].value));
        json_array_append_new(values, json_value(events->steps[i].later_value));
    }
    return values;
}

/* page/unpack.js describes these objects, as SearchData and ReplayData. */
static json_t *json_search(const search *done) {
    static const char *const orders[] = {[ORDER_UNKNOWN] = "unknown",
                                         [ORDER_ROUTE] = "route",
                                         [ORDER_STACK] = "stack",
                                         [ORDER_QUEUE] = "queue"};
    const recording *events = &done->events;
    const reading *result = &done->result;
    // clang-format off
    return check_alloc(json_pack("{ss ss ss? so sb sb ss ss? ss? sb sI so so so so so so so sb sb so}",
        "label", done->plan.solver->info.label,
        "status", status_name(result->status),
        "failure", result->why,
        "path", json_path(result),
        "claimsShortest", (done->plan.solver->info.flags & MB_SHORTEST) != 0,
        "hasDistances", grows_from_start(events) && !events->watched.depth_is_unknown,
        "order", orders[events->order],
        "whyNoOrder", events->why_no_order,
        "whyIncomplete", why_incomplete(events),
        "endsAtOverflow", events->end == ENDS_AT_OVERFLOW,
        "stepCount", (json_int_t)events->count,
        "stackBytes", json_measured(result->metrics.stack_bytes),
        "heapBytes", json_measured(result->metrics.heap_bytes),
        "frameBytes", json_measured(done->cost.frame_bytes),
        "entryBytes", json_measured(done->cost.entry_bytes),
        "deepestLevel", json_measured(done->cost.deepest_level),
        "steps", json_packed(pack_steps(events)),
        "pops", json_packed(pack_pops(events)),
        "recurses", events->watched.recurses,
        "hasDepth", !events->watched.depth_is_unknown,
        "values", json_values(events)));
    // clang-format on
}

static json_t *json_replay(const replay *shown) {
    const mb_maze *maze = &shown->searches->items->plan.mazes->maze;
    json_t *goals = check_alloc(json_array());
    for (size_t i = 0; i < maze->goal_count; i++)
        json_array_append_new(goals, json_integer(page_tile(maze, maze->goals[i])));
    json_t *searches = check_alloc(json_array());
    FOR_EACH (done, shown->searches)
        json_array_append_new(searches, json_search(done));
    // clang-format off
    return check_alloc(json_pack("{so? si si si so so sI sb so}",
        "title", json_string(shown->title), /* null if it is not UTF-8 */
        "rows", (int)maze->rows,
        "cols", (int)maze->cols,
        "start", (int)page_tile(maze, maze->start),
        "goals", goals,
        "walls", json_packed(pack_walls(maze)),
        "stackLimit", (json_int_t)shown->stack_bytes,
        "showsGauge", shown->shows_gauge,
        "searches", searches));
    // clang-format on
}

/* Writes the searches' data as JSON. Every '<' is escaped, so that a file's name cannot end the
 * script element or open a comment. */
static void write_data(FILE *stream, const replay *shown) {
    json_t *data = json_replay(shown);
    char *text = check_alloc(json_dumps(data, JSON_COMPACT));
    fputs("<script id=\"data\" type=\"application/json\">", stream);
    for (const char *next = text; *next; next++) {
        if (*next == '<')
            fputs("\\u003c", stream);
        else
            fputc(*next, stream);
    }
    fputs("</script>\n", stream);
    free(text);
    json_decref(data);
}

/* Writes one line of replay.html. A line that names another file is replaced by that file's
 * text. */
static void write_line(FILE *stream, const char *line, const replay *shown) {
    char name[64];
    if (sscanf(line, "<link rel=\"stylesheet\" href=\"%63[^\"]", name) == 1)
        fprintf(stream, "<style>\n%s</style>\n", embedded_text(replay_files, name));
    else if (sscanf(line, "<script src=\"%63[^\"]", name) == 1)
        fprintf(stream, "<script>\n%s</script>\n", embedded_text(replay_files, name));
    else if (strcmp(line, "<!-- data -->") == 0)
        write_data(stream, shown);
    else
        fprintf(stream, "%s\n", line);
}

mb_status write_replay(FILE *stream, const replay *shown, mb_error *error) {
    char *page = check_alloc(strdup(embedded_text(replay_files, "replay.html")));
    char *rest = NULL;
    for (char *line = strtok_r(page, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        write_line(stream, line, shown);
    free(page);
    return finish_writing(stream, error);
}
