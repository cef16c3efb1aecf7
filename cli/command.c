/* This file parses a command line against a command's table of options, and prints its help. */
#include "cli/command.h"

#include <assert.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_OPTIONS = 96,
    OPERAND_CODE = 1, /* getopt_long's code for a word that is not an option */
    FIRST_CODE = 256  /* getopt_long's code for the table's first row */
};

static const char *option_names(const command *cmd) {
    text_buffer names = {0};
    FOR_OPTIONS (spec, cmd->options)
        if (spec->name)
            text_add(&names, "--%s, ", spec->name);
    text_add(&names, "--help");
    return text_finish(&names);
}

/* Returns the name of the option that -o stands for, or NULL if the command has none. */
static const char *output_option(const command *cmd) {
    FOR_OPTIONS (spec, cmd->options)
        if (spec->name && (strcmp(spec->name, "output") == 0 || strcmp(spec->name, "out") == 0))
            return spec->name;
    return NULL;
}

/* getopt_long accepts any unique prefix of an option. We require the whole name, because an option
 * that is added later could make a prefix ambiguous. */
static bool is_spelt_out(const char *word, const char *name) {
    return strcspn(word + 2, "=") == strlen(name);
}

static void take_option(const command *cmd, int code, const char *word, arguments *args) {
    if (code == ':')
        THROW("%s needs a value; see mazebench %s --help", word, cmd->name);
    if (code == OPERAND_CODE)
        strings_add(&args->operands, optarg);
    else if (code == 'h')
        add_option(args, "help", "");
    else if (code == 'o' && output_option(cmd))
        add_option(args, output_option(cmd), optarg);
    else if (code >= FIRST_CODE && is_spelt_out(word, cmd->options[code - FIRST_CODE].name))
        add_option(args, cmd->options[code - FIRST_CODE].name, optarg ? optarg : "");
    else
        THROW("unknown option '%s'; %s takes %s", word, cmd->name, option_names(cmd));
}

static void check_operands(const command *cmd, const arguments *args) {
    if (args->operands.count < cmd->operand_count)
        THROW("%s needs %s; see mazebench %s --help", cmd->name, cmd->operands, cmd->name);
    size_t most = cmd->operand_count + cmd->optional_operands;
    if (args->operands.count > most)
        THROW("unexpected argument '%s'; the usage is mazebench %s %s%s[OPTION]...",
              args->operands.items[most], cmd->name, cmd->operands, *cmd->operands ? " " : "");
}

static void list_for_getopt(const option_spec *table, struct option known[MAX_OPTIONS]) {
    size_t count = 0;
    known[count++] = (struct option){.name = "help", .val = 'h'};
    FOR_OPTIONS (spec, table) {
        assert(count + 1 < MAX_OPTIONS);
        if (spec->name)
            known[count++] =
                (struct option){.name = spec->name,
                                .has_arg = spec->placeholder ? required_argument : no_argument,
                                .val = FIRST_CODE + (int)(spec - table)};
    }
}

arguments parse_arguments(const command *cmd, int argc, char **argv) {
    arguments args = {.table = cmd->options};
    struct option known[MAX_OPTIONS] = {0};
    list_for_getopt(cmd->options, known);
    for (int i = 0; i < argc; i++)
        strings_add(&args.words, argv[i]);
    for (;;) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, "-:ho:", known, NULL);
        if (code == -1)
            break;
        take_option(cmd, code, word, &args);
    }
    while (optind < argc)
        strings_add(&args.operands, argv[optind++]);
    if (!option_text(&args, "help")) {
        check_operands(cmd, &args);
        check_options(&args);
    }
    return args;
}

static void print_option(const command *cmd, const option_spec *spec) {
    const char *short_form = spec->name == output_option(cmd) ? "-o, " : "";
    const char *placeholder = spec->placeholder ? spec->placeholder : "";
    printf("  %-24s  %s", intern_format("%s--%s %s", short_form, spec->name, placeholder),
           spec->help);
    if (spec->choices)
        printf(": %s", show_choices(spec));
    if (spec->by_default)
        printf(" (default: %s)", spec->by_default);
    putchar('\n');
}

void print_help(const command *cmd) {
    printf("Usage: mazebench %s %s%s[OPTION]...\n%s\n", cmd->name, cmd->operands,
           *cmd->operands ? " " : "", cmd->summary);
    if (!cmd->options->heading)
        puts("\nOptions:");
    FOR_OPTIONS (spec, cmd->options) {
        if (spec->heading)
            printf("\n%s:\n", spec->heading);
        else
            print_option(cmd, spec);
    }
    printf("  %-24s  show this help\n\nExamples:\n%s", "-h, --help", cmd->examples);
}
