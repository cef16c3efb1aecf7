/* A folder for what the compiler makes. It goes when the program ends, however that is. */
#ifndef BENCH_SUPPORT_SCRATCH_H
#define BENCH_SUPPORT_SCRATCH_H

#include "bench/support/support.h"

/* Gives its absolute path. The first call makes it, under $TMPDIR. */
bool scratch_folder(const char **folder, mb_error *error);

#define NOEXEC_MOUNT "it is on a file system that is mounted noexec"

bool is_on_noexec_mount(const char *path);

#endif
