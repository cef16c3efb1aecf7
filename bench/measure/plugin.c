#include "bench/measure/plugin.h"

#include "bench/measure/child.h"
#include "bench/support/clock.h"
#include "src/problem.h"

#include <ctype.h>
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    LONGEST_NAME = 32
};

/* The name goes into CSV files and charts as it is. */
static bool is_solver_name(const char *name) {
    if (!name || !isalpha((unsigned char)*name) || strlen(name) > LONGEST_NAME)
        return false;
    for (; *name; name++)
        if (!isalnum((unsigned char)*name) && *name != '-' && *name != '_')
            return false;
    return true;
}

static const char *flaw_of(const mb_solver *solver) {
    if (!solver)
        return "it does not define the symbol mb_plugin; see <mazebench/solver.h>";
    if (solver->interface_version != MB_SOLVER_INTERFACE)
        return intern_format("it has interface version %u, and this program has %d; build it again "
                             "against this program's header",
                             solver->interface_version, MB_SOLVER_INTERFACE);
    if (!is_solver_name(solver->name))
        return "its name must be a letter, then up to 31 letters, digits, '-' or '_'";
    if (mb_solver_find(solver->name))
        return intern_format("its name, %s, is that of a built-in solver", solver->name);
    if (!solver->solve)
        return "its solve function is NULL";
    return solver->order && !is_order(solver->order) ? "its order is not a permutation of URDL"
                                                     : NULL;
}

/* Returns NULL, or what is wrong. What the plug-in prints as it loads is kept out of our data. */
static const char *open_plugin(const char *path, const mb_solver **solver) {
    fflush(stdout);
    int data = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    /* Without a slash, dlopen would search the system's folders and not this one. */
    void *library =
        dlopen(strchr(path, '/') ? path : intern_format("./%s", path), RTLD_NOW | RTLD_LOCAL);
    fflush(stdout);
    dup2(data, STDOUT_FILENO);
    close(data);
    if (!library)
        return dlerror();
    *solver = dlsym(library, "mb_plugin");
    return flaw_of(*solver);
}

static void rehearse(void *path) {
    const mb_solver *solver;
    set_deadline(10 * SECOND);
    open_plugin(*(const char **)path, &solver);
}

bool load_plugin(const char *path, const mb_solver **solver, mb_error *error) {
    child_end end;
    if (!run_in_child(rehearse, &path, false, &end, error))
        return false;
    const char *flaw = end.fate == CHILD_RETURNED ? open_plugin(path, solver)
                                                  : "it crashes, hangs or exits as it is loaded";
    return !flaw || REFUSE(error, "--plugin %s: %s", path, flaw);
}
