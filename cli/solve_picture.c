/* The picture or the film that `solve -o` writes. */
#include "bench/report/pictures/colours.h"
#include "bench/support/safe_file.h"
#include "cli/input.h"
#include "cli/solve.h"

#include <math.h>

bool check_picture(const solve_request *request, const mb_maze *maze, mb_error *error) {
    const char *path = request->picture;
    if (!path)
        return true;
    bool is_film = has_extension(path, "gif");
    if (!is_film && !has_extension(path, "png") && !has_extension(path, "svg"))
        return REFUSE(error, "-o '%s': the name must end in .png, .svg or .gif", path);
    if (request->solvers.count > MAX_PANELS)
        return REFUSE(error, "-o: a picture has room for %d solvers", MAX_PANELS);
    if (is_film && (maze->rows > MAX_FILM_SIDE || maze->cols > MAX_FILM_SIDE))
        return REFUSE(error, "-o '%s': a GIF takes mazes up to %dx%d; use .png", path,
                      MAX_FILM_SIDE, MAX_FILM_SIDE);
    if (is_film && request->answer_only)
        return REFUSE(error,
                      "a GIF needs the counting pass, which --answer-only leaves out; give one");
    return can_write(path, error);
}

static search_view view_of(const contender *solver, const search *done, size_t *other_solvers) {
    const measurement *result = &done->result;
    return (search_view){solver->label,
                         colour_of(style_of(solver->label, other_solvers)),
                         done->entries,
                         done->frames,
                         isnan(result->metrics.steps) ? -1 : (int64_t)result->metrics.steps,
                         result->solution.found ? (int64_t)result->solution.path.length : -1};
}

bool save_picture(const solve_request *request, search *searches, mb_error *error) {
    size_t count = request->solvers.count, other_solvers = 0, frames = 0;
    uint64_t frame_steps[MAX_FRAMES];
    double most_steps = 1;
    for (size_t i = 0; i < count; i++)
        most_steps = fmax(most_steps, searches[i].result.metrics.steps);
    if (has_extension(request->picture, "gif"))
        frames = plan_frames((uint64_t)most_steps, frame_steps);
    search_view views[MAX_PANELS];
    for (size_t i = 0; i < count; i++) {
        if (frames > 0 && !film_search(&searches[i], frame_steps, frames, error))
            return false;
        views[i] = view_of(&request->solvers.items[i], &searches[i], &other_solvers);
    }
    safe_file file;
    if (!safe_file_open(&file, request->picture, error))
        return false;
    const mb_maze *maze = &searches->plan.mazes->maze;
    mb_format format = has_extension(request->picture, "svg") ? MB_FORMAT_SVG : MB_FORMAT_PNG;
    mb_status status = frames > 0
                           ? write_film(file.stream, maze, views, count, frame_steps, frames, error)
                           : write_picture(file.stream, format, maze, views, count, error);
    return safe_file_close(&file, status == MB_OK, error);
}
