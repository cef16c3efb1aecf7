#include "cli/solvers.h"

#include "bench/measure/plugin.h"

#include <mazebench/solve.h>

static bool refuse_name(const char *name, const lineup *plugins, mb_error *error) {
    const char *known = "";
    for (size_t i = 0; i < plugins->count; i++)
        known = intern_format("%s%s, ", known, plugins->items[i].label);
    for (size_t i = 0; mb_solver_at(i); i++)
        known = intern_format("%s%s, ", known, mb_solver_at(i)->name);
    return REFUSE(error, "--solver '%s': choose from %sor load it with --plugin", name, known);
}

static bool add_by_name(lineup *solvers, const char *name, const lineup *plugins, bool *named,
                        mb_error *error) {
    for (size_t i = 0; i < plugins->count; i++)
        if (same_text(plugins->items[i].label, name)) {
            named[i] = true;
            return lineup_add(solvers, &plugins->items[i], error);
        }
    contender built_in;
    if (!find_built_in(name, &built_in))
        return refuse_name(name, plugins, error);
    return lineup_add(solvers, &built_in, error);
}

bool get_lineup(const arguments *args, lineup *solvers, mb_error *error) {
    strings paths = option_list(args, "plugin", false);
    strings names = option_list(args, "solver", true);
    lineup plugins = {0};
    bool named[MAX_CONTENDERS] = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < paths.count; i++) {
        contender plugin;
        ok = load_plugin(paths.items[i], &plugin, error) && lineup_add(&plugins, &plugin, error);
    }
    for (size_t i = 0; ok && i < names.count; i++)
        ok = add_by_name(solvers, names.items[i], &plugins, named, error);
    for (size_t i = 0; ok && i < plugins.count; i++)
        ok = named[i] || lineup_add(solvers, &plugins.items[i], error);
    strings_free(&paths);
    strings_free(&names);
    return ok;
}
