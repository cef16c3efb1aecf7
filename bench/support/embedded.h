/* Text files that the build puts into the program, so that it works from anywhere. Each call of
 * embed_files in cmake/program.cmake defines one array of them, which ends with a NULL name. */
#ifndef BENCH_SUPPORT_EMBEDDED_H
#define BENCH_SUPPORT_EMBEDDED_H

typedef struct {
    const char *name; /* without its folder */
    const char *text;
} embedded_file;

/* Returns the text of the named file, or NULL if there is no such file. */
const char *embedded_text(const embedded_file *files, const char *name);

#endif
