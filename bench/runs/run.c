/* Starts, closes and repeats a run of any kind. */
#include "bench/runs/run.h"

#include "bench/support/interrupt.h"
#include "bench/support/progress.h"
#include "bench/support/redact.h"

/* Returns the earlier run's settings. Throws if a value was redacted and the user has not typed the
 * option again. */
static arguments settings_to_repeat(const run_request *request) {
    const arguments *recorded = &request->earlier->environment.settings;
    arguments settings = {0};
    for (size_t i = 0; i < recorded->names.count; i++) {
        const char *name = recorded->names.items[i];
        const char *value = recorded->values.items[i];
        if (has_hidden_value(value) && !option_text(request->typed, name))
            THROW("--from '%s': its --%s was not recorded, to keep a secret or a path private; "
                  "give --%s again",
                  request->earlier->folder, name, name);
        add_option(&settings, name, same_text(name, "file") ? path_to_open(value) : value);
    }
    return settings;
}

void add_recorded_settings(run_request *request) {
    const run_record *earlier = request->earlier;
    const run_environment *environment = &earlier->environment;
    if (environment->has_damaged_settings)
        THROW("--from '%s': the settings in its environment.json are damaged", earlier->folder);
    if (earlier->kind != request->kind || !earlier->tables.items->present ||
        environment->settings.names.count == 0)
        THROW("--from '%s': this is not a run of `%s` with its environment.json", earlier->folder,
              request->typed->words.items[0]);
    if (!environment->complete)
        THROW("--from '%s': that run was cut short, and only a complete run can be repeated",
              earlier->folder);
    const arguments settings = settings_to_repeat(request);
    add_missing(&request->settings, &settings);
}

static void close_cut_short(void *record) {
    run_close(record, false);
}

run_record *perform_run(run_request *request, run_work *work, void *plan) {
    run_record *record = new_record(option_text(request->typed, "out"), request->kind);
    record->environment =
        describe_environment(request->typed, &request->settings, info_of_all(&request->solvers));
    request->results = record;
    run_create(record);
    catch_interrupts();
    if (!try_call(work, plan)) {
        describe_error(&last_error, "%s; the rows finished so far are in %s", last_error.message,
                       record->folder);
        rethrow_after(close_cut_short, record);
    }
    progress_clear();
    run_close(record, true);
    return load_record(record->folder, NULL);
}
