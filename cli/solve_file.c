#include "cli/solve.h"

#include "bench/report/pictures/picture.h"
#include "bench/report/replay/replay.h"
#include "bench/support/safe_file.h"

#include <math.h>

static bool exceeds(const mb_maze *maze, uint32_t side) {
    return maze->rows > side || maze->cols > side;
}

void check_output(const solve_request *request, const mb_maze *maze) {
    const char *path = request->output_path;
    if (request->solvers.count > MAX_PANELS)
        GIVE_UP("-o: a picture has room for %d solvers", MAX_PANELS);
    if (request->output == OUTPUT_GIF && !can_write_films())
        GIVE_UP("-o '%s': this mazebench was built without libcgif, which GIFs need; use .html or "
                ".png, or install libcgif-dev and build again",
                path);
    if (request->output == OUTPUT_GIF && exceeds(maze, MAX_FILM_SIDE))
        GIVE_UP("-o '%s': a GIF takes mazes up to %dx%d; use .png", path, MAX_FILM_SIDE,
                MAX_FILM_SIDE);
    if (request->output == OUTPUT_HTML && exceeds(maze, MAX_REPLAY_SIDE))
        GIVE_UP("-o '%s': a replay takes mazes up to %dx%d; use .png or --print trace", path,
                MAX_REPLAY_SIDE, MAX_REPLAY_SIDE);
    check_writable(path);
}

/* A picture needs searches that finished. A replay also shows an overflow or a fault. */
static bool has_output(const solve_request *request, const search_list *searches) {
    FOR_EACH (done, searches)
        if (request->output == OUTPUT_HTML ? done->events.count == 0
                                           : !is_finished(done->result.status))
            return false;
    return true;
}

static void save_replay(const solve_request *request, const search_list *searches) {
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
    safe_file file = safe_file_open(request->output_path);
    safe_file_close(&file, write_replay(file.stream, &shown, &trouble));
}

static film_plan film_searches(const search_list *searches) {
    double most_steps = 1;
    FOR_EACH (done, searches)
        most_steps = fmax(most_steps, done->result.metrics.steps);
    film_plan plan = plan_film((uint64_t)most_steps);
    FOR_EACH (done, searches)
        film_search(done, &plan);
    return plan;
}

static search_view view_of(const search *done, size_t *other_solvers) {
    const char *label = done->plan.solver->label;
    const reading *result = &done->result;
    double steps = result->metrics.steps;
    return (search_view){.name = label,
                         .colour = colour_of(style_of(label, other_solvers)),
                         .entries = done->entries,
                         .reel = done->reel,
                         .steps = isnan(steps) ? -1 : (int64_t)steps,
                         .length =
                             result->solution.found ? (int64_t)result->solution.path.length : -1};
}

static void save_picture(const solve_request *request, const search_list *searches) {
    bool is_film = request->output == OUTPUT_GIF;
    film_plan plan = is_film ? film_searches(searches) : (film_plan){0};
    search_view views[MAX_PANELS];
    size_t other_solvers = 0;
    for (size_t i = 0; i < searches->count; i++)
        views[i] = view_of(&searches->items[i], &other_solvers);
    safe_file file = safe_file_open(request->output_path);
    const mb_maze *maze = &searches->items->plan.mazes->maze;
    mb_format format = request->output == OUTPUT_SVG ? MB_FORMAT_SVG : MB_FORMAT_PNG;
    mb_status status =
        is_film ? write_film(file.stream, maze, views, searches->count, &plan, &trouble)
                : write_picture(file.stream, format, maze, views, searches->count, &trouble);
    safe_file_close(&file, status);
}

void save_output(const solve_request *request, const search_list *searches) {
    if (!has_output(request, searches))
        fprintf(stderr, "mazebench: %s is not written, because a search did not finish\n",
                request->output_path);
    else if (request->output == OUTPUT_HTML)
        save_replay(request, searches);
    else
        save_picture(request, searches);
}
