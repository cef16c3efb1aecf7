#include "bench/measure/contender.h"

#include "bench/measure/worker_trial.h"

#include <string.h>

bool find_built_in(const char *name, contender *solver) {
    for (size_t index = 0; mb_solver_at(index); index++) {
        const mb_solver *about = mb_solver_at(index);
        if (strcmp(about->name, name) != 0)
            continue;
        *solver = (contender){.label = intern(name),
                              .name = intern(name),
                              .flags = about->flags,
                              .counts_steps = true,
                              .run = run_in_worker,
                              .built_in = index};
        return true;
    }
    return false;
}
