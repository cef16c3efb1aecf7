/* Loading a plug-in into a worker, and checking what it declares. */
#include "bench/measure/plugin/plugin.h"

#include "src/problem.h"

#include <ctype.h>
#include <dlfcn.h>
#include <string.h>

enum {
    LONGEST_NAME = 32
};

bool is_solver_name(const char *name) {
    if (!name || !isalpha((unsigned char)*name) || strlen(name) > LONGEST_NAME)
        return false;
    for (; *name; name++)
        if (!isalnum((unsigned char)*name) && *name != '-' && *name != '_')
            return false;
    return true;
}

/* Returns what is wrong with a plug-in's mb_plugin, or NULL if nothing is. */
static const char *check_declaration(const mb_solver *solver) {
    if (!solver)
        return "it does not define the symbol mb_plugin; see <mazebench/solver.h>";
    if (solver->interface_version != MB_SOLVER_INTERFACE)
        return intern_format("it has interface version %u, and this program has %d; build it again "
                             "against this program's header",
                             solver->interface_version, MB_SOLVER_INTERFACE);
    if (!is_solver_name(solver->name))
        return "its name must be a letter, then up to 31 letters, digits, '-' or '_'";
    if (!solver->solve)
        return "its solve function is NULL";
    if (solver->order && !is_order(solver->order))
        return "its order is not a permutation of URDL";
    return NULL;
}

const char *open_plugin(const char *path, opened_plugin *plugin) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return dlerror();
    bind_own_symbols(library);
    plugin->solver = dlsym(library, "mb_plugin");
    plugin->wrapper = dlsym(library, "mb_wrapper");
    if (plugin->wrapper && plugin->wrapper->mb_version != MB_WRAPPER_INTERFACE)
        return "its wrapper is for another version of mazebench; build it again against this "
               "program's header";
    return check_declaration(plugin->solver);
}
