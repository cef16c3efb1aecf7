#include "bench/runs/run.h"

#include "bench/support/interrupt.h"

bool add_recorded_settings(const run_record *earlier, run_kind kind, arguments *settings,
                           mb_error *error) {
    const run_environment *environment = &earlier->environment;
    if (environment->has_damaged_settings)
        return REFUSE(error, "--from '%s': the settings in its environment.json are damaged",
                      earlier->folder);
    if (earlier->kind != kind || !earlier->tables[0].present ||
        environment->settings.names.count == 0)
        return REFUSE(error, "--from '%s': this is not a run of `%s` with its environment.json",
                      earlier->folder, kind == RUN_SWEEP ? "bench" : "stress");
    if (!environment->complete)
        return REFUSE(error,
                      "--from '%s': that run was cut short, so there is nothing whole to confirm",
                      earlier->folder);
    add_missing(settings, &environment->settings);
    return true;
}

bool perform_run(const run_request *request, run_record *record, mb_error *error) {
    *record = empty_record(option_text(request->typed, "out"), request->kind);
    record->environment = describe_environment(request->typed, request->settings, request->solvers);
    if (!run_create(record, error))
        return false;
    catch_interrupts();
    const char *folder = record->folder;
    if (!request->work(request->plan, record, error)) {
        mb_error second_error;
        run_close(record, false, &second_error);
        return REFUSE(error, "%s; the rows finished so far are in %s", error->message, folder);
    }
    if (!run_close(record, true, error))
        return false;
    record_free(record);
    return load_record(folder, NULL, record, error);
}
