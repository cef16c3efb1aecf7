#include "cli/command.h"

#include <assert.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_OPTIONS = 96,
    FIRST_CODE = 256 /* of the first row, for getopt_long */
};

static const char *option_names(const command *which) {
    text_buffer names = {0};
    FOR_OPTIONS (spec, which->options)
        if (spec->name)
            text_add(&names, "--%s, ", spec->name);
    text_add(&names, "--help");
    return text_finish(&names);
}

/* -o is whichever option says where the output goes. */
static const char *output_option(const command *which) {
    FOR_OPTIONS (spec, which->options)
        if (spec->name && (strcmp(spec->name, "output") == 0 || strcmp(spec->name, "out") == 0))
            return spec->name;
    return NULL;
}

/* getopt_long takes any unique prefix, and a later option could make one ambiguous. */
static bool is_spelt_out(const char *word, const char *name) {
    return strcspn(word + 2, "=") == strlen(name);
}

static void take_option(const command *which, int code, const char *word, arguments *args) {
    if (code == ':')
        THROW("%s needs a value; see mazebench %s --help", word, which->name);
    if (code == 1)
        strings_add(&args->operands, optarg);
    else if (code == 'h')
        add_option(args, "help", "");
    else if (code == 'o' && output_option(which))
        add_option(args, output_option(which), optarg);
    else if (code >= FIRST_CODE && is_spelt_out(word, which->options[code - FIRST_CODE].name))
        add_option(args, which->options[code - FIRST_CODE].name, optarg ? optarg : "");
    else
        THROW("unknown option '%s'; %s takes %s", word, which->name, option_names(which));
}

static void check_operands(const command *which, const arguments *args) {
    if (args->operands.count < which->operand_count)
        THROW("%s needs %s; see mazebench %s --help", which->name, which->operands, which->name);
    if (args->operands.count > which->operand_count)
        THROW("unexpected argument '%s'; the usage is mazebench %s %s%s[OPTION]...",
              args->operands.items[which->operand_count], which->name, which->operands,
              *which->operands ? " " : "");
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

arguments parse_arguments(const command *which, int argc, char **argv) {
    arguments args = {.table = which->options};
    struct option known[MAX_OPTIONS] = {0};
    list_for_getopt(which->options, known);
    for (int i = 0; i < argc; i++)
        strings_add(&args.words, argv[i]);
    for (;;) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, "-:ho:", known, NULL);
        if (code == -1)
            break;
        take_option(which, code, word, &args);
    }
    while (optind < argc)
        strings_add(&args.operands, argv[optind++]);
    if (!option_text(&args, "help")) {
        check_operands(which, &args);
        check_options(&args);
    }
    return args;
}

static void print_option(const command *which, const option_spec *spec) {
    const char *short_form = spec->name == output_option(which) ? "-o, " : "";
    const char *placeholder = spec->placeholder ? spec->placeholder : "";
    printf("  %-24s  %s", intern_format("%s--%s %s", short_form, spec->name, placeholder),
           spec->help);
    if (spec->choices)
        printf(": %s", show_choices(spec));
    if (spec->by_default)
        printf(" (default: %s)", spec->by_default);
    putchar('\n');
}

void print_help(const command *which) {
    printf("Usage: mazebench %s %s%s[OPTION]...\n%s\n", which->name, which->operands,
           *which->operands ? " " : "", which->summary);
    if (!which->options->heading)
        puts("\nOptions:");
    FOR_OPTIONS (spec, which->options) {
        if (spec->heading)
            printf("\n%s:\n", spec->heading);
        else
            print_option(which, spec);
    }
    printf("  %-24s  show this help\n\nExamples:\n%s", "-h, --help", which->examples);
}
