/* This file writes the picture, film or replay that `solve -o` asks for. */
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
        THROW("-o: a picture has room for %d solvers", MAX_PANELS);
    if (request->output == OUTPUT_GIF && !can_write_films())
        THROW("-o '%s': this mazebench was built without libcgif, which GIFs need; use .html or "
              ".png, or install libcgif-dev and build again",
              path);
    if (request->output == OUTPUT_GIF && exceeds(maze, MAX_FILM_SIDE))
        THROW("-o '%s': a GIF takes mazes up to %dx%d; use .png", path, MAX_FILM_SIDE,
              MAX_FILM_SIDE);
    if (request->output == OUTPUT_HTML && exceeds(maze, MAX_REPLAY_SIDE))
        THROW("-o '%s': a replay takes mazes up to %dx%d; use .png or --print trace", path,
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

static film_plan film_searches(const search_list *searches) {
    double most_steps = 1;
    FOR_EACH (done, searches)
        most_steps = fmax(most_steps, done->result.metrics.steps);
    film_plan plan = plan_film((uint64_t)most_steps);
    FOR_EACH (done, searches)
        film_search(done, &plan);
    return plan;
}

static mb_status write_output(FILE *stream, const solve_request *request,
                              const search_list *searches, const film_plan *plan) {
    if (request->output == OUTPUT_HTML) {
        const replay shown = {.title = request->maze_name,
                              .stack_bytes = request->limits.stack_bytes,
                              .shows_gauge = request->chose_stack,
                              .searches = searches};
        return write_replay(stream, &shown, &last_error);
    }
    if (request->output == OUTPUT_GIF)
        return write_film(stream, searches, plan, &last_error);
    mb_format format = request->output == OUTPUT_SVG ? MB_FORMAT_SVG : MB_FORMAT_PNG;
    return write_picture(stream, format, searches, &last_error);
}

void save_output(const solve_request *request, const search_list *searches) {
    if (!has_output(request, searches)) {
        fprintf(stderr, "mazebench: %s is not written, because a search did not finish\n",
                request->output_path);
        return;
    }
    film_plan plan = request->output == OUTPUT_GIF ? film_searches(searches) : (film_plan){0};
    safe_file file = safe_file_open(request->output_path);
    safe_file_close(&file, write_output(file.stream, request, searches, &plan));
}
