#include "bench/measure/plugin.h"

#include "bench/measure/loader.h"
#include "bench/measure/worker_trial.h"
#include "bench/support/clock.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define LOADING_TIMEOUT_NS (10 * SECOND)

typedef struct {
    char library[PATH_MAX];
    char flaw[1024];
    char name[64];
    uint32_t flags;
    bool counts_steps;
} description;

void describe_plugin(void *block) {
    description *about = block;
    const mb_solver *solver;
    set_deadline(LOADING_TIMEOUT_NS);
    const char *flaw = open_plugin(about->library, &solver);
    if (flaw) {
        snprintf(about->flaw, sizeof about->flaw, "%s", flaw);
        return;
    }
    snprintf(about->name, sizeof about->name, "%s", solver->name);
    about->flags = solver->flags;
    about->counts_steps = solver->solve_traced != NULL;
}

bool is_unchanged(const char *library, mb_error *error) {
    static strings libraries, stamps;
    struct stat about = {0};
    stat(library, &about);
    const char *stamp =
        intern_format("%ju %jd %jd.%ld", (uintmax_t)about.st_ino, (intmax_t)about.st_size,
                      (intmax_t)about.st_mtim.tv_sec, about.st_mtim.tv_nsec);
    size_t index = strings_place(&libraries, library);
    if (index == stamps.count)
        strings_add(&stamps, stamp);
    return same_text(stamps.items[index], stamp) ||
           REFUSE(error, "%s changed while it was being measured", library);
}

/* Sets `flaw` to NULL, or to what is wrong with the file. */
static bool ask_worker(const char *path, const shared_block *block, const char **flaw,
                       mb_error *error) {
    description *about = block->bytes;
    child_end end;
    if (!realpath(path, about->library)) {
        *flaw = strerror(errno);
        return true;
    }
    if (!is_unchanged(about->library, error) ||
        !run_job(NULL, JOB_DESCRIBE_PLUGIN, block, false, &end, error))
        return false;
    if (end.fate != CHILD_RETURNED)
        *flaw = "it crashes, hangs or exits as it is loaded";
    else
        *flaw = *about->name ? NULL : intern(about->flaw);
    return true;
}

bool load_plugin(const char *path, contender *solver, mb_error *error) {
    shared_block block;
    if (!shared_create(sizeof(description), &block, error))
        return false;
    const char *flaw = NULL;
    bool asked = ask_worker(path, &block, &flaw, error);
    const description *about = block.bytes;
    *solver = (contender){.label = intern(about->name),
                          .name = intern(about->name),
                          .file = intern(path),
                          .flags = about->flags,
                          .counts_steps = about->counts_steps,
                          .run = run_in_worker,
                          .libraries[BUILD_DEFAULT] = intern(about->library)};
    shared_free(&block);
    return asked && (!flaw || REFUSE(error, "--plugin %s: %s", path, flaw));
}
