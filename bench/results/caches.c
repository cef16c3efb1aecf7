#include "bench/results/caches.h"

#include "bench/support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* "" if there is no such cache. */
static const char *cache_fact(int index, const char *name) {
    char line[32];
    FILE *stream =
        fopen(intern_format("/sys/devices/system/cpu/cpu0/cache/index%d/%s", index, name), "re");
    if (!stream)
        return "";
    const char *fact = fgets(line, sizeof line, stream) ? intern(line) : "";
    fclose(stream);
    return fact;
}

json_t *describe_caches(void) {
    json_t *records = json_array();
    for (int index = 0; index < MAX_CACHES; index++) {
        json_int_t level = strtol(cache_fact(index, "level"), NULL, 10);
        json_int_t kibibytes = strtol(cache_fact(index, "size"), NULL, 10);
        if (kibibytes > 0 && strcmp(cache_fact(index, "type"), "Instruction\n") != 0)
            json_array_append_new(records,
                                  json_pack("{sI sI}", "level", level, "bytes", kibibytes * 1024));
    }
    return records;
}

cache_list recorded_caches(const json_t *environment) {
    const json_t *records = json_object_get(environment, "caches");
    cache_list caches = {0};
    for (size_t i = 0; i < json_array_size(records) && i < MAX_CACHES; i++) {
        const json_t *record = json_array_get(records, i);
        cache found = {.level = (int)json_integer_value(json_object_get(record, "level")),
                       .bytes = json_number_value(json_object_get(record, "bytes"))};
        if (found.bytes > 0)
            caches.items[caches.count++] = found;
    }
    return caches;
}
