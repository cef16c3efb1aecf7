/* The trial_runner of programs. */
#include "bench/measure/program/launch.h"
#include "bench/measure/program/program.h"
#include "bench/measure/worker/process.h"
#include "bench/support/jobs.h"
#include "bench/support/safe_file.h"
#include "bench/support/shortage.h"
#include "bench/support/tool.h"
#include "bench/support/units.h"
#include "src/grid.h"

#include <math.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    /* Room for any answer in any layout, and for a trace of every step. */
    OUTPUT_BYTES = 1 * MEBIBYTE,
    OUTPUT_BYTES_PER_TILE = 64,
    ADDRESSES_PER_OUTPUT_BYTE = 16,
    ERROR_BYTES = 16 * MEBIBYTE,
    ERROR_BYTES_PER_TILE = 1024,

    /* The stack that would cure an overflow is the largest of these. */
    LARGER_STACK_BYTES = 256 * MEBIBYTE,
    LARGER_STACK_BYTES_PER_TILE = 1024,
    LARGER_STACK_FACTOR = 16,
    LARGER_STACK_TIMEOUTS = 4,
    /* More than the start of a stack moves between runs, so that a bare overflow comes again. */
    STACK_JITTER_BYTES = 12 << 10,

    FILTER_TIMEOUTS = 6
};

/* One solve. */
typedef struct {
    const trial *plan;
    const mb_maze *maze;
    int64_t shortest; /* as in a known_maze */
    const char *maze_path, *filtered_path;
    shared_block block;
    launch *task; /* in the block */
    child_end worker;
    reading taken;
} program_run;

/* A file is written anew for each solve, whatever the last did to it. It holds `text`, or else the
 * maze. Returns its path. */
static const char *write_file(const program_run *run, const char *name, const span *text) {
    const char *path = intern_format("%s/%s%zu.txt", scratch_folder(), name, job_slot());
    FILE *stream = fopen(path, "we");
    if (stream && text)
        fwrite(text->begin, 1, span_size(*text), stream);
    else if (stream)
        write_input(stream, run->plan->solver->input, run->maze);
    if (!close_written(stream))
        THROW("cannot write %s: %m", path);
    return path;
}

/* It is set aside before the run, so under ulimit -v it must leave room for all else. */
static size_t room_for_output(size_t tiles) {
    struct rlimit addresses;
    getrlimit(RLIMIT_AS, &addresses);
    size_t wanted = OUTPUT_BYTES + OUTPUT_BYTES_PER_TILE * tiles;
    size_t most = addresses.rlim_cur / ADDRESSES_PER_OUTPUT_BYTE;
    return wanted < most ? wanted : most;
}

static void prepare_launch(program_run *run, const strings *words) {
    size_t tiles = tile_count(run->maze);
    const char *input = run->filtered_path ? run->filtered_path : run->maze_path;
    shared_free(&run->block);
    run->block = create_launch(words, input, room_for_output(tiles));
    run->task = run->block.bytes;
    run->task->orders.most_error_bytes = ERROR_BYTES + ERROR_BYTES_PER_TILE * tiles;
}

static void clean_up(program_run *run) {
    if (run->maze_path)
        unlink(run->maze_path);
    if (run->filtered_path)
        unlink(run->filtered_path);
    shared_free(&run->block);
}

static ending launch_under(program_run *run, solve_limits limits) {
    run->worker = run_launch(&run->block, limits);
    return explain_ending(run->task, run->worker);
}

static size_t larger_stack(size_t stack_bytes, const mb_maze *maze) {
    double wanted = fmax(LARGER_STACK_BYTES, (double)LARGER_STACK_FACTOR * (double)stack_bytes);
    wanted = fmax(wanted, (double)LARGER_STACK_BYTES_PER_TILE * (double)tile_count(maze));
    return (size_t)fmin(ceil(wanted / MEBIBYTE) * MEBIBYTE, (double)most_stack_allowed());
}

static segfault_place launch_traced(program_run *run, solve_limits limits) {
    limits.timeout_ns *= LARGER_STACK_TIMEOUTS;
    run->task->orders.is_traced = true;
    run_launch(&run->block, limits);
    run->task->orders.is_traced = false;
    return run->task->outcome.segfault;
}

/* bash says nothing when a command dies within a pipeline. A checked answer would show that, but
 * where only finishing counts, a program that started others is run again and watched. */
static void look_for_hidden_death(program_run *run, solve_limits limits, ending *end) {
    bool may_hide_one = is_finished(end->status) && run->plan->solver->info.unverified &&
                        run->task->outcome.had_children;
    if (!may_hide_one || run->plan->pass == PASS_TIMED)
        return;
    segfault_place place = launch_traced(run, limits);
    if (place == SEGFAULT_UNTRACED)
        end->may_hide_death = true;
    else if (place != SEGFAULT_UNSEEN)
        *end = (ending){.status = STATUS_CRASHED,
                        .why = "a process that it started died of SIGSEGV",
                        .bare_segfault = true};
}

/* Where more stack did not cure it, or none can be had: `tried` says which. */
static void locate_segfault(program_run *run, const char *tried, bool recurs_on_more, ending *end) {
    solve_limits limits = run->plan->limits;
    size_t stack_bytes = limits.stack_bytes ? limits.stack_bytes : user_stack_limit();
    if (stack_bytes > 2 * (size_t)STACK_JITTER_BYTES && stack_bytes != UNLIMITED_STACK)
        limits.stack_bytes = stack_bytes - STACK_JITTER_BYTES;
    switch (launch_traced(run, limits)) {
    case SEGFAULT_THREAD_STACK:
        end->status = STATUS_STACK_OVERFLOW;
        end->why =
            "it died of SIGSEGV at the end of a thread's own stack, whose size the program sets";
        break;
    case SEGFAULT_MAIN_STACK:
        end->status = STATUS_STACK_OVERFLOW;
        end->outgrew_stack = !recurs_on_more;
        end->why = intern_format("it died of SIGSEGV at the end of its stack; %s%s", tried,
                                 recurs_on_more ? ", so it may be a recursion without end" : "");
        break;
    case SEGFAULT_ELSEWHERE:
        end->why = intern_format("%s; %s, and it is a bad address", end->why, tried);
        break;
    case SEGFAULT_UNSEEN:
    case SEGFAULT_UNTRACED:
        end->why = intern_format("%s; %s, so it may be a bad address, a recursion without end, or "
                                 "the overflow of a thread's own stack",
                                 end->why, tried);
        break;
    }
}

/* A wild pointer and an overflow die of the same signal, but more stack cures only one of them. */
static void diagnose_segfault(program_run *run, ending *end) {
    solve_limits limits = run->plan->limits;
    size_t stack_bytes = limits.stack_bytes ? limits.stack_bytes : user_stack_limit();
    if (stack_bytes == 0 || stack_bytes == UNLIMITED_STACK) {
        locate_segfault(run, "its stack had no limit", true, end);
        return;
    }
    limits.stack_bytes = larger_stack(stack_bytes, run->maze);
    if (limits.stack_bytes <= stack_bytes) {
        locate_segfault(run, "ulimit -Hs allows no larger one (ulimit -Ss leaves that alone)",
                        false, end);
        return;
    }
    limits.timeout_ns *= LARGER_STACK_TIMEOUTS;
    if (limits.memory_bytes)
        limits.memory_bytes += limits.stack_bytes;
    ending retry = launch_under(run, limits);
    look_for_hidden_death(run, limits, &retry);
    const char *larger =
        intern_format("a stack of %s", show_byte_option((double)limits.stack_bytes));
    if (retry.status == STATUS_OK) {
        end->status = STATUS_STACK_OVERFLOW;
        end->outgrew_stack = true;
        end->why = intern_format("it died of SIGSEGV; %s cures that", larger);
        return;
    }
    const char *tried = retry.bare_segfault ? intern_format("%s does not cure it", larger)
                                            : intern_format("on %s it ends as %s", larger,
                                                            status_name(retry.status));
    bool had_all_it_wanted = limits.stack_bytes < most_stack_allowed();
    locate_segfault(run, tried, retry.bare_segfault && had_all_it_wanted, end);
}

static void take_figures(const program_run *run, reading *taken) {
    const launch_outcome *outcome = &run->task->outcome;
    taken->metrics.time_ns = outcome->wall_ns;
    taken->metrics.cold_ns = outcome->wall_ns;
    taken->metrics.cpu_ns = outcome->cpu_ns;
    taken->metrics.page_faults = outcome->page_faults;
    taken->metrics.peak_rss_bytes = outcome->peak_rss_bytes;
    /* Time that it chooses to spend asleep is its own, and so is time lost to its other threads. */
    double lost_ns = fmin(outcome->queued_ns, outcome->wall_ns - outcome->cpu_ns);
    taken->disturbed = run->worker.paused || lost_ns > LOST_SHARE * outcome->wall_ns;
}

static bool has_no_path(const program_run *run) {
    bool is_known = run->shortest != SHORTEST_UNCHECKED;
    return (is_known ? run->shortest : with_shortest(*run->maze).shortest) == MB_UNREACHABLE;
}

/* Whether it rightly said that there is no path, but where that is not looked for. */
static bool says_no_path_on_errors(const program_run *run, const output_form *form) {
    return form->no_path && run->task->outcome.code == 0 && run->task->outcome.error_size > 0 &&
           has_no_path(run) && find_last_match(form->no_path, errors_of(run->task), NULL);
}

/* The reading owns its moves. */
static ending take_answer(const program_run *run, reading *taken) {
    const output_form *form = &run->plan->solver->program->protocol.output;
    span output = output_of(run->task);
    /* A wrapper such as `2>&1 | cat` puts a crash report here, and hides the exit code. */
    if ((form->match || form->no_path) && reports_crash(output))
        return (ending){.status = STATUS_CRASHED,
                        .why =
                            intern_format("it printed a crash report: %s", telling_line(output))};
    const char *fault = read_answer(form, output, run->maze, &taken->solution);
    if ((fault || taken->solution.found) && says_no_path_on_errors(run, form)) {
        mb_solution_free(&taken->solution);
        fault = intern_format("%s; --no-path would match its standard error, but that is searched "
                              "only after an exit code other than 0",
                              fault ? fault : "its output means that there is a path");
    }
    if (fault)
        return (ending){.status = STATUS_WRONG, .why = fault};
    return (ending){.status = taken->solution.found ? STATUS_OK : STATUS_NO_PATH};
}

static const char *with_advice(const char *option, const strings *words, const program_run *run,
                               ending end) {
    if (!is_fault(end.status))
        return end.why;
    bool has_started = run->task->outcome.fate != LAUNCH_FAILED;
    const char *advice = advice_for_command(option, words, has_started);
    return advice ? intern_format("%s (%s)", end.why, advice) : end.why;
}

/* The maze's own file stays, as the filter may have printed its name. */
static void filter_input(program_run *run, const strings *filter, reading *taken) {
    solve_limits limits = {.timeout_ns =
                               FILTER_TIMEOUTS *
                               usual_timeout_ns(&run->plan->solver->info, size_of(run->maze))};
    prepare_launch(run, filter);
    ending end = launch_under(run, limits);
    if (end.status == STATUS_TIMEOUT && run->worker.paused)
        end = launch_under(run, limits);
    if (end.only_exit_code)
        end.why = describe_exit_code(run->task);
    if (end.status != STATUS_OK) {
        rule_out_lack_of_files("--input-filter");
        rule_out_lack_of_processes("--input-filter");
        THROW("--input-filter failed on a maze of %ux%u: %s", run->maze->rows, run->maze->cols,
              end.why ? with_advice("input-filter", filter, run, end) : status_name(end.status));
    }
    span filtered = output_of(run->task);
    if (run->plan->keeps_paths)
        taken->filtered_input = first_lines(filtered);
    run->filtered_path = write_file(run, "input", &filtered);
}

static void prepare(program_run *run, reading *taken) {
    const program *which = run->plan->solver->program;
    const char *objection = objection_to_maze(run->plan->solver, run->maze);
    if (objection)
        THROW("%s", objection);
    run->maze_path = write_file(run, "maze", NULL);
    if (which->protocol.filter.count > 0)
        filter_input(run, &which->protocol.filter, taken);
    prepare_launch(run, &which->words);
}

/* Some programs exit with a code of their own after they answer. Others give up through their
 * runtime, as sys.exit("no path") does, and that writes to standard error. */
static void excuse_exit_code(const program_run *run, ending *end) {
    const output_form *form = &run->plan->solver->program->protocol.output;
    if (find_last_match(form->match, output_of(run->task), NULL) ||
        find_last_match(form->no_path, output_of(run->task), NULL))
        *end = (ending){.status = STATUS_OK};
    else if (find_last_match(form->no_path, errors_of(run->task), NULL))
        *end = (ending){.status = STATUS_NO_PATH};
}

/* Its words may be its way to say so, where there is no path to find. */
static void suggest_no_path(const program_run *run, ending *end) {
    const output_form *form = &run->plan->solver->program->protocol.output;
    if (form->no_path || is_flood_fill(form->answer))
        return;
    if (*telling_line(errors_of(run->task)) && has_no_path(run))
        end->why = intern_format("%s; if that means no path, give --no-path, which is then matched "
                                 "against standard error too",
                                 end->why);
}

static void run_and_read_answer(program_run *run, reading *taken) {
    ending end = launch_under(run, run->plan->limits);
    taken->paused = run->worker.paused;
    if (run->plan->keeps_paths) {
        taken->last_words = last_lines(errors_of(run->task));
        taken->last_output = last_lines(output_of(run->task));
    }
    if (end.only_exit_code)
        excuse_exit_code(run, &end);
    if (end.only_exit_code) {
        end.why = describe_exit_code(run->task);
        suggest_no_path(run, &end);
    }
    if (is_finished(end.status))
        take_figures(run, taken);
    if (is_finished(end.status) && run->plan->keeps_output)
        taken->output = check_alloc(strndup(run->task->output, run->task->outcome.output_size));
    if (end.status == STATUS_OK)
        end = take_answer(run, taken);
    look_for_hidden_death(run, run->plan->limits, &end);
    if (end.bare_segfault)
        diagnose_segfault(run, &end);
    taken->status = end.status;
    taken->outgrew_stack = end.outgrew_stack;
    taken->may_hide_death = end.may_hide_death;
    taken->why = with_advice("program", &run->plan->solver->program->words, run, end);
}

static void solve_maze(void *context) {
    program_run *run = context;
    prepare(run, &run->taken);
    run_and_read_answer(run, &run->taken);
}

reading_list run_program(const trial *plan) {
    if (plan->limits.stack_bytes > most_stack_allowed())
        THROW("--stack %s: ulimit -Hs allows a program only %s",
              plan->limits.stack_bytes == UNLIMITED_STACK
                  ? "unlimited"
                  : show_byte_option((double)plan->limits.stack_bytes),
              show_byte_option((double)most_stack_allowed()));
    size_t mazes = plan->maze_count - plan->warm_up_count; /* filler would warm nothing */
    reading_list readings = {0};
    for (size_t i = 0; i < mazes * (1 + plan->repeats); i++) {
        const known_maze *known = &plan->mazes[i % mazes];
        program_run run = {.plan = plan,
                           .maze = &known->maze,
                           .shortest = known->shortest,
                           .taken = empty_reading(STATUS_SKIPPED, i % mazes, i / mazes)};
        bool has_run = try_call(solve_maze, &run);
        clean_up(&run);
        APPEND(&readings, run.taken);
        if (!has_run) {
            readings_free(&readings);
            rethrow();
        }
        if (!is_finished(run.taken.status))
            break;
    }
    return readings;
}
