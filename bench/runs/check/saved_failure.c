#include "bench/runs/check/saved_failure.h"

#include "bench/support/clock.h"
#include "bench/support/safe_file.h"
#include "bench/support/units.h"

#include <inttypes.h>
#include <mazebench/io.h>
#include <sys/stat.h>
#include <unistd.h>

const char *unused_failure_path(const char *folder, const char *label) {
    const char *stem = folder ? intern_format("%s/%s", folder, label) : label;
    const char *path = intern_format("%s-failure.txt", stem);
    for (int copy = 2; access(path, F_OK) == 0; copy++)
        path = intern_format("%s-failure-%d.txt", stem, copy);
    return path;
}

static bool starts_on_goal(const mb_maze *maze) {
    return maze->tiles[maze->start] == MB_GOAL;
}

/* One marker cannot show a start that is a goal, so that is written as a goal. */
static bool write_maze(const mb_maze *maze, const char *path, mb_error *error) {
    mb_maze marked = *maze;
    if (starts_on_goal(maze))
        marked.start = MB_NO_TILE;
    safe_file file;
    if (!safe_file_open(&file, path, error))
        return false;
    bool written = mb_maze_write(file.stream, &marked, MB_FORMAT_TEXT, error) == MB_OK;
    return safe_file_close(&file, written, error);
}

/* What the markers leave unsaid. With no goal named, a reader would take the border. */
static mb_read_options reading_options(const mb_maze *maze) {
    mb_read_options options = {.goal = maze->goal_count == 0 ? "G" : NULL};
    if (starts_on_goal(maze))
        options.start =
            intern_format("%u,%u", mb_row_of(maze, maze->start), mb_col_of(maze, maze->start));
    return options;
}

static bool read_back(const char *path, const mb_read_options *options, known_maze *known) {
    struct stat about;
    FILE *stream = stat(path, &about) == 0 && S_ISREG(about.st_mode) ? fopen(path, "re") : NULL;
    if (!stream)
        return false;
    mb_read_notes notes;
    mb_status status = mb_maze_read(stream, options, &known->maze, &notes, NULL);
    fclose(stream);
    if (status == MB_OK)
        must_succeed(mb_shortest_length(&known->maze, &known->shortest, NULL));
    return status == MB_OK;
}

/* Does what `solve` would do with the file. */
static bool solve_shows_it(const check_result *check, const char *path) {
    const check_failure *failure = &check->failure;
    mb_read_options options = reading_options(&failure->culprit.maze);
    known_maze known;
    if (failure->stage != STAGE_SOLVE || failure->on_second_solve || failure->only_after_others ||
        !read_back(path, &options, &known))
        return false;
    trial plan = {.pass = PASS_COLD,
                  .solver = check->solver,
                  .order = failure->order,
                  .limits = check_limits(check->plan, STAGE_SOLVE),
                  .mazes = &known,
                  .maze_count = 1};
    reading last;
    
    mb_error error;
    bool same = run_once(&plan, &last, &error) && last.status == failure->status &&
                (!check->solver->warms_up || /* whose messages may hold addresses */
                 same_text(last.why, failure->why));
    mb_maze_free(&known.maze);
    return same;
}

static const char *option_if(bool wanted, const char *name, const char *value) {
    return wanted ? intern_format(" --%s %s", name, value) : "";
}

static const char *timeout_text(const check_plan *plan) {
    return intern_format("%.9g", (double)plan->timeout_ns / SECOND);
}

static const char *solve_command(const check_result *check, const char *file) {
    const check_failure *failure = &check->failure;
    mb_read_options options = reading_options(&failure->culprit.maze);
    solve_limits limits = check_limits(check->plan, STAGE_SOLVE);
    return intern_format("solve %s %s%s%s%s%s%s --timeout %s", file, solver_words(check->solver),
                         option_if(options.start, "start", options.start),
                         option_if(options.goal, "goal", options.goal),
                         option_if(failure->order, "order", failure->order),
                         option_if(failure->status == STATUS_STACK_OVERFLOW && limits.stack_bytes,
                                   "stack", show_byte_option((double)limits.stack_bytes)),
                         option_if(failure->status == STATUS_OUT_OF_MEMORY, "memory",
                                   show_byte_option((double)limits.memory_bytes)),
                         timeout_text(check->plan));
}

static const char *check_command(const check_result *check, const char *file) {
    const check_plan *plan = check->plan;
    const check_plan usual = plan_for_solver(&(check_plan){0}, check->solver);
    return intern_format(
        "check %s%s%s%s%s -o %s", solver_words(check->solver), rule_options(&plan->rules),
        option_if(plan->seed != DEFAULT_CHECK_SEED, "seed", intern_format("%" PRIu64, plan->seed)),
        option_if(plan->seeded_mazes != usual.seeded_mazes, "mazes",
                  intern_format("%zu", plan->seeded_mazes)),
        option_if(plan->timeout_ns != usual.timeout_ns, "timeout", timeout_text(plan)), file);
}

bool save_evidence(const check_result *check, const char *path, evidence *saved, mb_error *error) {
    if (!write_maze(&check->failure.culprit.maze, path, error))
        return false;
    const char *file = shell_word(*path == '-' ? intern_format("./%s", path) : path);
    const char *words =
        solve_shows_it(check, path) ? solve_command(check, file) : check_command(check, file);
    *saved =
        (evidence){.path = path,
                   .command = intern_format("%smazebench %s", solver_prefix(check->solver), words)};
    return true;
}
