/* Giving solvers their labels, so that a label always means one file. */
#ifndef CLI_LABELS_H
#define CLI_LABELS_H

#include "bench/measure/lineup.h"

/* Sets the name and label of each of the user's solvers, all different. It is the first of: its
 * --name, the one that its file had in the run in `earlier_folder` (which may be NULL), and its
 * own, with #2 and so on where that is taken. */
bool label_own_solvers(lineup *own, const char *earlier_folder, mb_error *error);

/* The solver of each name, and then those of `own` that were not named. A name that comes again
 * means the next file with that name of its own or, if there is none, the same solver again. */
bool line_up(const strings *names, const lineup *own, lineup *solvers, mb_error *error);

#endif
