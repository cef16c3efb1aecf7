#include "cli/command.h"

#include <getopt.h>
#include <string.h>

enum {
    MAX_OPTIONS = 64,
    FIRST_CODE = 256
};

static const char *option_names(const command *which) {
    const char *names = "";
    for (const option_spec *spec = which->options; spec->name; spec++)
        names = intern_format("%s--%s, ", names, spec->name);
    return intern_format("%s--help", names);
}

/* -o is whichever option says where the output goes. */
static const char *output_option(const command *which) {
    for (const option_spec *spec = which->options; spec->name; spec++)
        if (strcmp(spec->name, "output") == 0 || strcmp(spec->name, "out") == 0)
            return spec->name;
    return NULL;
}

/* getopt_long takes any unique prefix, and a later option could make one ambiguous. */
static bool is_spelt_out(const char *word, const char *name) {
    return strcspn(word + 2, "=") == strlen(name);
}

static bool take_option(const command *which, int code, const char *word, arguments *args,
                        mb_error *error) {
    if (code == ':')
        return REFUSE(error, "%s needs a value; see mazebench %s --help", word, which->name);
    if (code == 1)
        strings_add(&args->operands, optarg);
    else if (code == 'h')
        add_option(args, "help", "");
    else if (code == 'o' && output_option(which))
        add_option(args, output_option(which), optarg);
    else if (code >= FIRST_CODE && is_spelt_out(word, which->options[code - FIRST_CODE].name))
        add_option(args, which->options[code - FIRST_CODE].name, optarg ? optarg : "");
    else
        return REFUSE(error, "unknown option '%s'; %s takes %s", word, which->name,
                      option_names(which));
    return true;
}

static bool check_operands(const command *which, const arguments *args, mb_error *error) {
    if (option_text(args, "help") || args->operands.count == which->operand_count)
        return true;
    if (args->operands.count < which->operand_count)
        return REFUSE(error, "%s needs %s; see mazebench %s --help", which->name, which->operands,
                      which->name);
    return REFUSE(error, "unexpected argument '%s'; the usage is mazebench %s %s%s[OPTION]...",
                  args->operands.items[which->operand_count], which->name, which->operands,
                  *which->operands ? " " : "");
}

bool parse_arguments(const command *which, int argc, char **argv, arguments *args,
                     mb_error *error) {
    *args = (arguments){0};
    add_option(args, COMMAND_OPTION, which->name);
    struct option known[MAX_OPTIONS] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; which->options[i].name; i++)
        known[i + 1] = (struct option){which->options[i].name,
                                       which->options[i].value ? required_argument : no_argument,
                                       NULL, FIRST_CODE + i};
    for (int i = 0; i < argc; i++)
        strings_add(&args->words, argv[i]);
    for (;;) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, "-:ho:", known, NULL);
        if (code == -1)
            break;
        if (!take_option(which, code, word, args, error))
            return false;
    }
    while (optind < argc)
        strings_add(&args->operands, argv[optind++]);
    return check_operands(which, args, error);
}
