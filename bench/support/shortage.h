/* Telling a lack of open files or processes from a fault of the user's solver.
 *
 * A runtime that cannot open a file or start a thread may abort, hang or print a warning, and no
 * two runtimes say the same. So after a failure we look at the limits, and not at what it printed.
 */
#ifndef BENCH_SUPPORT_SHORTAGE_H
#define BENCH_SUPPORT_SHORTAGE_H

#include <stdbool.h>
#include <stddef.h>

/* Returns whether an errno means that the system had no file, process or memory to give. */
bool is_shortage(int error);

/* Returns whether this many solvers at once could use up the processes that may still be started.
 */
bool are_processes_scarce(size_t solvers);

/* Call these after the named solver or tool has failed. They throw if the limit is so low that it
 * may be the cause. */
void rule_out_lack_of_processes(const char *name);
void rule_out_lack_of_files(const char *name);

/* Returns advice to append to an error's message if the message tells of such a shortage, and
 * otherwise "". */
const char *shortage_advice(const char *message);

#endif
