/* Reading a family such as "kruskal:loops=0.1", and writing it back in its one spelling. */
#include "src/fail.h"
#include "src/number.h"

#include <mazebench/generate.h>
#include <stdlib.h>
#include <string.h>

enum {
    BILLION = 1000000000,
    MAX_PARAMETERS = 3
};

typedef struct {
    const char *name;
    double *value;
    double fallback;
    bool given;
} parameter;

static bool spells(const char *name, const char *text, size_t length) {
    return strlen(name) == length && memcmp(name, text, length) == 0;
}

static mb_status find_generator(const char *text, size_t length, mb_family *family,
                                mb_error *error) {
    char names[512] = "";
    for (size_t i = 0; (family->generator = mb_generator_at(i)); i++) {
        if (spells(family->generator->name, text, length))
            return MB_OK;
        append_text(names, sizeof names, "%s%s", i ? ", " : "", family->generator->name);
    }
    return BAD_INPUT(error, "unknown family '%.*s'; choose from %s", (int)length, text, names);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const parameter *)a)->name, ((const parameter *)b)->name);
}

static size_t list_parameters(mb_family *family, parameter *parameters) {
    const mb_generator *generator = family->generator;
    size_t count = 0;
    family->parameter = generator->parameter_default;
    if (generator->takes_cycles) {
        parameters[count++] = (parameter){"braid", &family->braid, 0, false};
        parameters[count++] = (parameter){"loops", &family->loops, 0, false};
    }
    if (generator->parameter)
        parameters[count++] =
            (parameter){generator->parameter, &family->parameter, family->parameter, false};
    qsort(parameters, count, sizeof *parameters, by_name);
    return count;
}

static unsigned billionths(double share) {
    return (unsigned)(share * BILLION + 0.5);
}

static mb_status assign(parameter *parameters, size_t count, const char *text, size_t length,
                        mb_error *error) {
    size_t name_length = strcspn(text, "=:");
    char names[64] = "";
    for (parameter *p = parameters; p < parameters + count; p++) {
        append_text(names, sizeof names, "%s%s=P", *names ? ", " : "", p->name);
        if (!spells(p->name, text, name_length))
            continue;
        double value;
        if (p->given)
            return BAD_INPUT(error, "the parameter %s is given twice", p->name);
        if (name_length == length ||
            !parse_decimal(text + name_length + 1, length - name_length - 1, &value) || value < 0 ||
            value > 1)
            return BAD_INPUT(error, "bad parameter '%.*s': %s takes a number from 0 to 1",
                             (int)length, text, p->name);
        *p->value = billionths(value) / (double)BILLION;
        p->given = true;
        return MB_OK;
    }
    return BAD_INPUT(error, "unknown parameter '%.*s'; this family takes %s", (int)length, text,
                     count > 0 ? names : "none");
}

static void append_parameter(mb_family *family, const parameter *p) {
    unsigned value = billionths(*p->value), fraction = value % BILLION;
    append_text(family->name, sizeof family->name, ":%s=%u", p->name, value / BILLION);
    if (fraction == 0)
        return;
    int digits = 9;
    for (; fraction % 10 == 0; fraction /= 10)
        digits--;
    append_text(family->name, sizeof family->name, ".%0*u", digits, fraction);
}

static bool uses_seed(const mb_family *family) {
    const mb_generator *generator = family->generator;
    return generator->seeded || (generator->perfect && family->loops > 0 && family->loops < 1);
}

mb_status mb_family_parse(const char *text, mb_family *family, mb_error *error) {
    *family = (mb_family){0};
    size_t length = strcspn(text, ":");
    mb_status status = find_generator(text, length, family, error);
    if (status != MB_OK)
        return status;
    parameter parameters[MAX_PARAMETERS];
    size_t count = list_parameters(family, parameters);
    while (status == MB_OK && text[length] == ':') {
        text += length + 1;
        length = strcspn(text, ":");
        status = assign(parameters, count, text, length, error);
    }
    append_text(family->name, sizeof family->name, "%s", family->generator->name);
    for (size_t i = 0; i < count; i++)
        if (billionths(*parameters[i].value) != billionths(parameters[i].fallback))
            append_parameter(family, &parameters[i]);
    family->seeded = uses_seed(family);
    return status;
}
