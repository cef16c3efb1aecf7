#include "cli/solve.h"

#include "bench/report/pictures/picture.h"
#include "bench/report/replay/replay.h"
#include "bench/support/safe_file.h"

#include <math.h>

static bool exceeds(const mb_maze *maze, uint32_t side) {
    return maze->rows > side || maze->cols > side;
}

bool check_output(const solve_request *request, const mb_maze *maze, mb_error *error) {
    const char *path = request->output_path;
    if (request->output == OUTPUT_NONE)
        return true;
    if (request->solvers.count > MAX_PANELS)
        return REFUSE(error, "-o: a picture has room for %d solvers", MAX_PANELS);
    if (request->output == OUTPUT_GIF && !can_write_films())
        return REFUSE(error,
                      "-o '%s': this mazebench was built without libcgif, which GIFs need; use "
                      ".html or .png, or install libcgif-dev and build again",
                      path);
    if (request->output == OUTPUT_GIF && exceeds(maze, MAX_FILM_SIDE))
        return REFUSE(error, "-o '%s': a GIF takes mazes up to %dx%d; use .png", path,
                      MAX_FILM_SIDE, MAX_FILM_SIDE);
    if (request->output == OUTPUT_HTML && exceeds(maze, MAX_REPLAY_SIDE))
        return REFUSE(error, "-o '%s': a replay takes mazes up to %dx%d; use .png or --print trace",
                      path, MAX_REPLAY_SIDE, MAX_REPLAY_SIDE);
    return can_write(path, error);
}

bool has_output(const solve_request *request, const search_list *searches) {
    for (size_t i = 0; i < searches->count; i++) {
        const search *done = &searches->items[i];
        if (request->output == OUTPUT_HTML ? done->events.count == 0
                                           : !is_finished(done->result.status))
            return false;
    }
    return true;
}

static bool save_replay(const solve_request *request, const search_list *searches,
                        mb_error *error) {
    replayed_search replayed[MAX_PANELS];
    for (size_t i = 0; i < searches->count; i++) {
        const search *done = &searches->items[i];
        replayed[i] = (replayed_search){.solver = done->plan.solver,
                                        .result = &done->result,
                                        .events = &done->events,
                                        .cost = done->cost};
    }
    replay shown = {.title = request->maze_name,
                    .maze = &searches->items->plan.mazes->maze,
                    .stack_bytes = request->limits.stack_bytes,
                    .shows_gauge = request->chose_stack,
                    .searches = replayed,
                    .count = searches->count};
    safe_file file;
    return safe_file_open(&file, request->output_path, error) &&
           safe_file_close(&file, write_replay(file.stream, &shown, error), error);
}

static bool film_searches(search_list *searches, film_plan *plan, mb_error *error) {
    double most_steps = 1;
    for (size_t i = 0; i < searches->count; i++)
        most_steps = fmax(most_steps, searches->items[i].result.metrics.steps);
    *plan = plan_film((uint64_t)most_steps);
    for (size_t i = 0; i < searches->count; i++)
        if (!film_search(&searches->items[i], plan, error))
            return false;
    return true;
}

static search_view view_of(const search *done, size_t *other_solvers) {
    const char *label = done->plan.solver->label;
    const reading *result = &done->result;
    double steps = result->metrics.steps;
    return (search_view){.name = label,
                         .colour = colour_of(style_of(label, other_solvers)),
                         .entries = done->entries,
                         .reel = done->film.bytes,
                         .steps = isnan(steps) ? -1 : (int64_t)steps,
                         .length =
                             result->solution.found ? (int64_t)result->solution.path.length : -1};
}

static bool save_picture(const solve_request *request, search_list *searches, mb_error *error) {
    bool is_film = request->output == OUTPUT_GIF;
    film_plan plan = {0};
    if (is_film && !film_searches(searches, &plan, error))
        return false;
    search_view views[MAX_PANELS];
    size_t other_solvers = 0;
    for (size_t i = 0; i < searches->count; i++)
        views[i] = view_of(&searches->items[i], &other_solvers);
    safe_file file;
    if (!safe_file_open(&file, request->output_path, error))
        return false;
    const mb_maze *maze = &searches->items->plan.mazes->maze;
    mb_format format = request->output == OUTPUT_SVG ? MB_FORMAT_SVG : MB_FORMAT_PNG;
    mb_status status =
        is_film ? write_film(file.stream, maze, views, searches->count, &plan, error)
                : write_picture(file.stream, format, maze, views, searches->count, error);
    return safe_file_close(&file, status == MB_OK, error);
}

bool save_output(const solve_request *request, search_list *searches, mb_error *error) {
    if (request->output == OUTPUT_HTML)
        return save_replay(request, searches, error);
    return save_picture(request, searches, error);
}
