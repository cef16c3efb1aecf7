#include "bench/report/chart.h"

#include "bench/support/embedded.h"
#include "bench/support/interrupt.h"
#include "bench/support/safe_file.h"
#include "bench/support/tool.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern const embedded_file chart_scripts[];

/* Those that the charts' own scripts load. */
static const char *const shared_scripts[] = {"style", "axes", "panels", "bar_panels"};

static void write_script(const char *folder, const char *name) {
    const char *file = intern_format("%s.gp", name);
    save_text(intern_format("%s/%s", folder, file), embedded_text(chart_scripts, file));
}

void write_chart_inputs(void *context) {
    const chart *figure = context;
    if (mkdir(figure->folder, 0777) != 0 && errno != EEXIST)
        GIVE_UP("cannot make %s: %m", figure->folder);
    for (size_t i = 0; i < COUNT_OF(shared_scripts); i++)
        write_script(figure->folder, shared_scripts[i]);
    write_script(figure->folder, figure->name);
    safe_file file = safe_file_open(intern_format("%s/%s.data", figure->folder, figure->name));
    chart_write_data(figure, file.stream);
    safe_file_close(&file, MB_OK);
}

/* gnuplot sees no name but ours. It gets a process group of its own, so that a wrapper script can
 * be stopped with all that it started. Returns 0 or an errno. */
static int start_gnuplot(const char *folder, const char *name, pid_t *child) {
    const char *words[] = {"gnuplot", "--default-settings", intern_format("%s.gp", name)};
    int log = open(intern_format("%s/%s.log", folder, name),
                   O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (log < 0)
        return errno;
    const process_terms terms = {.words = &STRINGS_IN(words),
                                 .folder = folder,
                                 .output = log,
                                 .apart = POSIX_SPAWN_SETPGROUP};
    int failure = start_process(terms, child);
    close(log);
    return failure;
}

/* A blocking wait would be resumed after Ctrl-C, so this one looks up every few milliseconds. */
static int wait_for(pid_t child) {
    const struct timespec pause = {.tv_nsec = 5000000};
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (interrupting_signal())
            kill(-child, SIGKILL);
        nanosleep(&pause, NULL);
    }
    return status;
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

/* `stem` is the path of the chart's files, less their endings. */
static void finish_drawing(pid_t child, const char *stem) {
    const char *png = intern_format("%s.png", stem);
    const char *svg = intern_format("%s.svg", stem);
    const char *phone = intern_format("%s.phone.svg", stem);
    int status = wait_for(child);
    if (status == 0 && ends_with(png, "IEND") && ends_with(svg, "</svg>") &&
        ends_with(phone, "</svg>"))
        return;
    unlink(png);
    unlink(svg);
    unlink(phone);
    if (interrupting_signal())
        GIVE_UP("interrupted while drawing the charts");
    const char *crash = describe_crash("gnuplot", status);
    if (crash)
        GIVE_UP("%s", crash);
    if (status != 0)
        GIVE_UP("gnuplot could not draw a chart (5.4 or later is needed); see %s.log", stem);
    GIVE_UP("the chart %s was cut short; is the disk full?", stem);
}

void draw_chart(void *context) {
    chart *figure = context;
    const char *stem = intern_format("%s/%s", figure->folder, figure->name);
    pid_t child = 0;
    int failure = start_gnuplot(figure->folder, figure->name, &child);
    if (failure != 0 && failure != ENOENT)
        GIVE_UP("cannot run gnuplot: %s", strerror(failure));
    if (failure == 0)
        finish_drawing(child, stem);
    unlink(intern_format("%s.log", stem));
    figure->drawn = failure == 0;
}
