/* Telling a lack of open files or processes from a fault of the user's solver.
 *
 * A runtime that cannot open a file or start a thread may abort, hang or print a warning, in words
 * of its own or in none. So after a failure we look at the limits, and not at what it printed. */
#ifndef BENCH_SUPPORT_SHORTAGE_H
#define BENCH_SUPPORT_SHORTAGE_H

#include <stdbool.h>
#include <stddef.h>

/* Whether an errno means that the system had no file, process or memory to give. */
bool is_shortage(int error);

/* Whether so many solvers at once could use up the processes that may still be started. */
bool are_processes_scarce(size_t solvers);

/* After `who` failed, these give up if the limit is so low that it may be the cause. */
void rule_out_lack_of_processes(const char *who);
void rule_out_lack_of_files(const char *who);

/* What to do about an error whose message tells of such a lack; "" for any other. It is to follow
 * the message. */
const char *shortage_advice(const char *message);

#endif
