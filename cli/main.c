/* The program starts here. It finds the command and runs it, and this is the only place that prints
 * an error. */
#include "bench/measure/callgrind/callgrind.h"
#include "bench/measure/worker/host.h"
#include "bench/support/interrupt.h"
#include "bench/support/progress.h"
#include "bench/support/shortage.h"
#include "bench/support/terminal.h"
#include "cli/command.h"

#include <fcntl.h>
#include <mazebench/version.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

extern const command gen_command, solve_command, stats_command, bench_command, stress_command,
    worst_command, bench_generators_command, report_command, compare_command, check_command,
    list_command;

static const command *const commands[] = {&gen_command,
                                          &solve_command,
                                          &stats_command,
                                          &bench_command,
                                          &stress_command,
                                          &worst_command,
                                          &bench_generators_command,
                                          &report_command,
                                          &compare_command,
                                          &check_command,
                                          &list_command};

static void print_overview(void) {
    fputs("Usage: mazebench COMMAND [OPTION]...\n"
          "Generate mazes, solve them, and measure what each search method costs.\n\nCommands:\n",
          stdout);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %-18s%s\n", commands[i]->name, commands[i]->summary);
    fputs("\nExamples:\n"
          "  mazebench gen backtracker --size 21x41 | mazebench solve -\n"
          "  mazebench bench --preset quick\n"
          "  mazebench solve --help\n"
          "  mazebench --version\n"
          "\nExit codes:\n"
          "  0  done\n"
          "  1  no path, a wrong or crashed solver, a regression, or a side that is not safe\n"
          "  2  bad usage, bad input or a failed write\n"
          "  3  solve or worst hit a stack, time or memory limit\n"
          "  4  bench --fail-if-slower could not tell\n",
          stdout);
}

static exit_code run_command(const command *cmd, int argc, char **argv) {
    arguments args = parse_arguments(cmd, argc, argv);
    if (option_text(&args, "help")) {
        print_help(cmd);
        return EXIT_DONE;
    }
    if (cmd != &gen_command) /* its output is a maze file, which may be a PNG */
        escape_control_characters(&stdout);
    refuse_output_over_input(&args);
    set_job_limit(value_of(&args, "jobs").whole);
    return cmd->run(&args);
}

static exit_code dispatch(int argc, char **argv) {
    const char *name = argc > 1 ? argv[1] : "";
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_overview();
        return EXIT_DONE;
    }
    if (strcmp(name, "--version") == 0) {
        puts("mazebench " MB_VERSION);
        return EXIT_DONE;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(name, commands[i]->name) == 0)
            return run_command(commands[i], argc - 1, argv + 1);
    text_buffer known = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        text_add(&known, "%s, ", commands[i]->name);
    THROW("%s; choose from %s--help, --version",
          *name ? intern_format("unknown command '%s'", name) : "no command", text_finish(&known));
}

typedef struct {
    int argc;
    char **argv;
    exit_code code;
} invocation;

static void dispatch_and_flush(void *context) {
    invocation *call = context;
    call->code = dispatch(call->argc, call->argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        THROW("cannot write to standard output");
}

/* If a standard descriptor is closed, the next file that we open would get its number, so /dev/null
 * is opened in its place. Reading a closed input or writing a closed output still fails, and
 * messages to a closed standard error are dropped. */
static void reserve_standard_descriptors(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
}

int main(int argc, char **argv) {
    reserve_standard_descriptors();
    signal(SIGXFSZ, SIG_IGN); /* so that a file past ulimit -f is a failed write like any other */
    if (argc == 2 && strcmp(argv[1], HOST_ARGUMENT) == 0)
        serve_tasks();
    escape_control_characters(&stderr);
    invocation call = {.argc = argc, .argv = argv};
    if (!try_call(dispatch_and_flush, &call)) {
        progress_clear();
        fprintf(stderr, "mazebench: %s%s\n", last_error.message,
                shortage_advice(last_error.message));
        call.code = EXIT_ERROR;
        excuse_leaks_at_exit();
    }
    stop_usual_hosts();
    stop_callgrind();
    /* Die of the signal, so that a calling script stops too. */
    if (interrupting_signal()) {
        signal(interrupting_signal(), SIG_DFL);
        raise(interrupting_signal());
    }
    return (int)call.code;
}
