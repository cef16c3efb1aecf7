#include "bench/report/gnuplot.h"

#include "bench/support/embedded.h"
#include "bench/support/safe_file.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern const embedded_file chart_scripts[];

static bool write_script(const char *folder, const char *name, mb_error *error) {
    const char *script = embedded_text(chart_scripts, intern_format("%s.gp", name));
    if (!script)
        return REFUSE(error, "this build lacks the chart script %s.gp", name);
    safe_file file;
    if (!safe_file_open(&file, intern_format("%s/%s.gp", folder, name), error))
        return false;
    fputs(script, file.stream);
    return safe_file_close(&file, true, error);
}

static bool write_data(const char *folder, const chart *figure, mb_error *error) {
    safe_file file;
    if (!safe_file_open(&file, intern_format("%s/%s.data", folder, figure->name), error))
        return false;
    chart_write_data(figure, file.stream);
    return safe_file_close(&file, true, error);
}

/* No shell is involved, and gnuplot sees no name but ours. Returns 0 or an errno. */
static int run_gnuplot(const char *folder, const char *name, int *status) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, folder);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "gnuplot.log",
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
    char program[] = "gnuplot", no_settings[] = "--default-settings", script[64];
    snprintf(script, sizeof script, "%s.gp", name);
    pid_t child;
    int failure = posix_spawnp(&child, program, &actions, NULL,
                               (char *[]){program, no_settings, script, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure == 0)
        waitpid(child, status, 0);
    return failure;
}

/* gnuplot does not notice a full disk. */
static bool ends_with(const char *path, const char *ending) {
    char tail[16];
    FILE *stream = fopen(path, "re");
    if (!stream)
        return false;
    bool found = fseek(stream, -(long)sizeof tail, SEEK_END) == 0 &&
                 fread(tail, sizeof tail, 1, stream) == 1 &&
                 memmem(tail, sizeof tail, ending, strlen(ending));
    fclose(stream);
    return found;
}

static bool draw(const char *folder, chart *figure, bool *missing, mb_error *error) {
    int status = 0, failure = run_gnuplot(folder, figure->name, &status);
    *missing = failure == ENOENT;
    if (failure != 0 && !*missing)
        return REFUSE(error, "cannot run gnuplot: %s", strerror(failure));
    if (status != 0)
        return REFUSE(
            error,
            "gnuplot could not draw the chart '%s' (5.4 or later is needed); see %s/gnuplot.log",
            figure->name, folder);
    unlink(intern_format("%s/gnuplot.log", folder));
    const char *stem = intern_format("%s/%s", folder, figure->name);
    figure->drawn = !*missing && ends_with(intern_format("%s.png", stem), "IEND") &&
                    ends_with(intern_format("%s.svg", stem), "</svg>");
    return *missing || figure->drawn ||
           REFUSE(error, "the chart %s was cut short; is the disk full?", stem);
}

bool draw_charts(const char *folder, chart *charts, size_t count, bool *missing, mb_error *error) {
    *missing = false;
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return REFUSE(error, "cannot make %s: %m", folder);
    bool ok = write_script(folder, "style", error) && write_script(folder, "axes", error) &&
              write_script(folder, "panels", error);
    for (chart *figure = charts; ok && figure < charts + count; figure++)
        if (figure->point_count > 0)
            ok = write_script(folder, figure->name, error) && write_data(folder, figure, error) &&
                 (*missing || draw(folder, figure, missing, error));
    return ok;
}
