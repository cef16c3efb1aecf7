/* Parses a family such as "kruskal:loops=0.1", and writes its canonical name. */
#include "gen/turning.h"
#include "src/fail.h"
#include "src/number.h"

#include <mazebench/generate.h>
#include <stdlib.h>
#include <string.h>

enum {
    BILLION = 1000000000, /* parameters are rounded to billionths */
    DECIMAL_PLACES = 9,   /* of a billionth */
    MAX_PARAMETERS = 4
};

typedef struct {
    const char *name;
    double *value;
    double default_value;
    bool is_switch; /* only 0 or 1 */
    bool unlisted;  /* parsed only so that it can be refused with a reason */
    bool given;
} parameter;

static bool name_equals(const char *name, const char *text, size_t length) {
    return strlen(name) == length && memcmp(name, text, length) == 0;
}

static mb_status find_generator(const char *text, size_t length, mb_family *family,
                                mb_error *error) {
    char names[512] = "";
    for (size_t i = 0; mb_generator_at(i); i++) {
        const mb_generator *generator = mb_generator_at(i);
        if (name_equals(generator->name, text, length)) {
            family->generator = generator;
            return MB_OK;
        }
        append_text(names, sizeof names, "%s%s", i > 0 ? ", " : "", generator->name);
    }
    return BAD_INPUT(error, "unknown family '%.*s'; choose from %s", (int)length, text, names);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const parameter *)a)->name, ((const parameter *)b)->name);
}

/* Lists a family's parameters in alphabetical order, each at its default. Returns how many there
 * are. */
static size_t list_parameters(mb_family *family, double *turned, parameter *parameters) {
    const mb_generator *generator = family->generator;
    size_t count = 0;
    family->parameter = generator->parameter_default;
    if (generator->takes_cycles) {
        parameters[count++] = (parameter){.name = "braid", .value = &family->braid};
        parameters[count++] = (parameter){.name = "loops", .value = &family->loops};
    }
    if (generator->parameter)
        parameters[count++] = (parameter){.name = generator->parameter,
                                          .value = &family->parameter,
                                          .default_value = generator->parameter_default};
    parameters[count++] = (parameter){
        .name = "turned", .value = turned, .is_switch = true, .unlisted = !takes_turned(generator)};
    qsort(parameters, count, sizeof *parameters, by_name);
    return count;
}

static unsigned billionths(double share) {
    return (unsigned)(share * (double)BILLION + 0.5);
}

/* Reads the "=0.5" that follows a name. */
static bool parse_share(const char *text, size_t length, double *share) {
    if (length == 0 || !parse_decimal(text + 1, length - 1, share))
        return false;
    return *share >= 0 && *share <= 1;
}

/* Sets a parameter from one setting, such as "loops=0.1", which begins with the name of `target`.
 */
static mb_status assign(parameter *target, const char *text, size_t length, mb_error *error) {
    if (target->given)
        return BAD_INPUT(error, "the parameter %s is given twice", target->name);
    size_t name_length = strlen(target->name);
    double share;
    if (!parse_share(text + name_length, length - name_length, &share) ||
        (target->is_switch && share != 0 && share != 1))
        return BAD_INPUT(error, "bad parameter '%.*s': %s takes %s", (int)length, text,
                         target->name, target->is_switch ? "0 or 1" : "a number from 0 to 1");
    *target->value = billionths(share) / (double)BILLION;
    target->given = true;
    return MB_OK;
}

static mb_status apply_setting(parameter *parameters, size_t count, const char *text, size_t length,
                               mb_error *error) {
    size_t name_length = strcspn(text, "=:");
    char names[64] = "";
    for (size_t i = 0; i < count; i++) {
        if (name_equals(parameters[i].name, text, name_length))
            return assign(&parameters[i], text, length, error);
        if (!parameters[i].unlisted)
            append_text(names, sizeof names, "%s%s=%s", i > 0 ? ", " : "", parameters[i].name,
                        parameters[i].is_switch ? "1" : "P");
    }
    return BAD_INPUT(error, "unknown parameter '%.*s'; this family takes %s", (int)length, text,
                     *names ? names : "none");
}

/* Appends a parameter to the family's name. Only integers are printed, because %f would follow the
 * calling program's locale. */
static void append_parameter(mb_family *family, const parameter *setting) {
    unsigned whole = billionths(*setting->value) / BILLION;
    unsigned fraction = billionths(*setting->value) % BILLION;
    append_text(family->name, sizeof family->name, ":%s=%u", setting->name, whole);
    if (fraction == 0)
        return;
    int digits = DECIMAL_PLACES;
    while (fraction % 10 == 0) {
        fraction /= 10;
        digits--;
    }
    append_text(family->name, sizeof family->name, ".%0*u", digits, fraction);
}

static bool uses_seed(const mb_family *family) {
    const mb_generator *generator = family->generator;
    bool has_random_loops = generator->perfect && family->loops > 0 && family->loops < 1;
    return generator->seeded || has_random_loops;
}

mb_status mb_family_parse(const char *text, mb_family *family, mb_error *error) {
    *family = (mb_family){0};
    size_t length = strcspn(text, ":");
    mb_status status = find_generator(text, length, family, error);
    if (status != MB_OK)
        return status;
    parameter parameters[MAX_PARAMETERS];
    double turned = 0;
    size_t count = list_parameters(family, &turned, parameters);
    while (status == MB_OK && text[length] == ':') {
        text += length + 1;
        length = strcspn(text, ":");
        status = apply_setting(parameters, count, text, length, error);
    }
    append_text(family->name, sizeof family->name, "%s", family->generator->name);
    for (size_t i = 0; i < count; i++)
        if (billionths(*parameters[i].value) != billionths(parameters[i].default_value))
            append_parameter(family, &parameters[i]);
    family->seeded = uses_seed(family);
    if (status == MB_OK && turned > 0 && !family->seeded)
        return BAD_INPUT(
            error, "%s: the seed chooses how a maze is turned, and this family ignores the seed",
            family->name);
    return status;
}
