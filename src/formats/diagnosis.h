/* Finding out why a file does not read, by reading parts of it. */
#ifndef SRC_FORMATS_DIAGNOSIS_H
#define SRC_FORMATS_DIAGNOSIS_H

#include "src/formats/reader.h"

/* Takes the status with which `text` was read, and returns the one to report. A file of several
 * mazes is refused as such, and an error gains the advice that is known to work. */
mb_status diagnose(reader *in, span text, mb_status status);

#endif
