#include "cli/bench_plan.h"

#include "cli/input.h"
#include "cli/measuring.h"

#include <mazebench/generate.h>
#include <stdlib.h>
#include <string.h>

#define LOOPS_SIZE ((maze_size){64, 64})

enum {
    MOST_MAZES = 10000,
    MOST_ROUNDS = 1000
};

static const struct {
    const char *name, *sizes, *loops, *budget;
} presets[] = {
    {"quick", "32,64,96", "0,0.1,0.3,1", "0.1"},
    {"default", "32,64,128,256,512,1024,2048", "0,0.02,0.05,0.1,0.2,0.35,0.5,0.75,1", "3.4"},
    {"full", "32,64,128,256,512,1024,2048,4096,8192", "0,0.02,0.05,0.1,0.2,0.35,0.5,0.75,1", "6"}};

static bool apply_preset(arguments *settings, mb_error *error) {
    const char *name = option_text(settings, "preset");
    size_t chosen = 0;
    while (chosen < COUNT_OF(presets) && strcmp(presets[chosen].name, name ? name : "default") != 0)
        chosen++;
    if (chosen == COUNT_OF(presets))
        return REFUSE(error, "--preset '%s': choose from quick, default, full", name);
    bool has_subjects = option_text(settings, "maze") || option_text(settings, "file");
    if (!has_subjects && !option_text(settings, "sizes"))
        add_defaults(settings, (const char *[]){"loops", presets[chosen].loops, NULL});
    if (!has_subjects)
        add_defaults(settings, (const char *[]){"maze", "backtracker", "maze",
                                                "backtracker:loops=0.1", "maze", "kruskal", "maze",
                                                "serpentine", "maze", "open", NULL});
    add_defaults(settings,
                 (const char *[]){"sizes", presets[chosen].sizes, "budget", presets[chosen].budget,
                                  "seed", "1", "solver",
                                  "stack,recursive,relax,relax-stack,bfs,bfs-fast", NULL});
    return true;
}

static bool apply_recorded(arguments *settings, const run *earlier, mb_error *error) {
    const json_t *words = json_object_get(earlier->environment, "settings");
    if (!earlier->runs.present || json_array_size(words) == 0)
        return REFUSE(error, "--from '%s': this is not a run of `bench` with its environment.json",
                      earlier->folder);
    if (!run_is_complete(earlier))
        return REFUSE(error,
                      "--from '%s': that run was cut short, so there is nothing whole to confirm",
                      earlier->folder);
    if (option_text(settings, "preset"))
        return REFUSE(error, "--from and --preset both give the settings; give one");
    arguments recorded = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(words); i++) {
        const char *word = json_string_value(json_array_get(words, i)),
                   *equals = word ? strchr(word, '=') : NULL;
        ok = equals && strncmp(word, "--", 2) == 0 &&
             strncmp(word, "--plugin=", strlen("--plugin=")) != 0;
        if (ok)
            add_option(&recorded, intern_format("%.*s", (int)(equals - word - 2), word + 2),
                       equals + 1);
    }
    add_missing(settings, &recorded);
    arguments_free(&recorded);
    return ok || REFUSE(error, "--from '%s': the settings in its environment.json are damaged",
                        earlier->folder);
}

bool settle_options(const arguments *typed, const run *earlier, arguments *settings,
                    mb_error *error) {
    *settings = (arguments){0};
    add_missing(settings, typed);
    return earlier ? apply_recorded(settings, earlier, error) : apply_preset(settings, error);
}

/* Returns false if the plan has it already. */
static bool add_subject(sweep_plan *plan, subject added) {
    for (const subject *s = plan->subjects; s && s < plan->subjects + plan->subject_count; s++)
        if (s->maze == added.maze && s->size.rows == added.size.rows &&
            s->size.cols == added.size.cols)
            return false;
    plan->subjects = must(realloc(plan->subjects, (plan->subject_count + 1) * sizeof added));
    plan->subjects[plan->subject_count++] = added;
    return true;
}

static bool add_family(sweep_plan *plan, const char *text, const maze_size *sizes,
                       size_t size_count, mb_error *error) {
    mb_family family;
    if (mb_family_parse(text, &family, error) != MB_OK)
        return false;
    for (size_t i = 0; i < size_count; i++)
        add_subject(plan, (subject){intern(family.name), sizes[i], family.seeded, {0}});
    return true;
}

/* "./" keeps a spreadsheet from taking a name for a formula or a number, and us from taking it for
 * a family, and it is still the file's path. */
static const char *file_label(const char *path) {
    mb_family family;
    if (strcmp(path, "-") == 0)
        return intern("standard input");
    bool misleads = strchr("=+-@\t\r\n ", *path) || strspn(path, "0123456789.eE") == strlen(path) ||
                    mb_family_parse(path, &family, NULL) == MB_OK;
    return intern_format("%s%s", misleads ? "./" : "", path);
}

static bool add_file(const arguments *settings, sweep_plan *plan, const char *path,
                     mb_error *error) {
    mb_maze maze = {0};
    mb_read_notes notes;
    bool ok = read_input(settings, path, false, &maze, &notes, error);
    if (!ok || !add_subject(plan, (subject){file_label(path), {maze.rows, maze.cols}, false, maze}))
        mb_maze_free(&maze);
    return ok;
}

static bool add_subjects(const arguments *settings, sweep_plan *plan, mb_error *error) {
    size_list sizes = {0};
    strings families = option_list(settings, "maze", false),
            loops = option_list(settings, "loops", true),
            files = option_list(settings, "file", false);
    bool ok = get_sizes(settings, &sizes, error);
    if (ok && files.count == 0 && given_reading_option(settings))
        ok = REFUSE(error, "--%s says how to read a --file, and there is none",
                    given_reading_option(settings));
    for (size_t i = 0; ok && i < families.count; i++)
        ok = add_family(plan, families.items[i], sizes.items, sizes.count, error);
    for (size_t i = 0; ok && i < loops.count; i++)
        ok = add_family(plan, intern_format("backtracker:loops=%s", loops.items[i]), &LOOPS_SIZE, 1,
                        error);
    for (size_t i = 0; ok && i < files.count; i++)
        ok = add_file(settings, plan, files.items[i], error);
    strings_free(&families);
    strings_free(&loops);
    strings_free(&files);
    return ok;
}

bool make_plan(const arguments *settings, sweep_plan *plan, mb_error *error) {
    *plan = (sweep_plan){0};
    return get_seed(settings, &plan->seed, error) && get_order(settings, &plan->order, error) &&
           get_limits(settings, &plan->limits, error) &&
           get_count(settings, "mazes", MOST_MAZES, &plan->mazes, error) &&
           get_count(settings, "rounds", MOST_ROUNDS, &plan->rounds, error) &&
           get_seconds(settings, "budget", &plan->budget_ns, error) &&
           get_lineup(settings, &plan->solvers, error) && add_subjects(settings, plan, error);
}

void plan_free(sweep_plan *plan) {
    for (size_t i = 0; i < plan->subject_count; i++)
        mb_maze_free(&plan->subjects[i].file);
    free(plan->subjects);
}
