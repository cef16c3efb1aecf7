/* This file recognises what runtimes print when a program crashes. A program that exits on purpose,
 * as with sys.exit("no path"), prints its own words and none of these reports. */
#include "bench/measure/program/excerpt.h"
#include "bench/measure/program/pattern.h"

#define COLOUR "(?:\\e\\[[0-9;]*m)*+"

/* Only an unhandled error gives one of these reports, though the program may go on running. */
#define UNHANDLED_ERROR                                                                            \
    "Exception in thread \\S"                           /* Java, and a thread of Python */         \
    "|thread '[^'\\n]{0,200}'(?: \\(\\d+\\))? panicked" /* Rust */                                 \
    "|terminate called "                                /* C++ with libstdc++ */                   \
    "|terminating (?:with|due to) uncaught "            /* C++ with libc++ */                      \
    "|(?:ERROR|WARNING|FATAL|SUMMARY): [A-Za-z]+Sanitizer:"                                        \
    "|(?::\\d{1,9}|<unknown>):" COLOUR " runtime error: " /* UndefinedBehaviorSanitizer */         \
    "|WARNING: DATA RACE"                                 /* Go */

/* A program may also print one of these tracebacks for an error that it caught. */
#define TRACEBACK                                                                                  \
    "Traceback \\(most recent call last\\)|Fatal Python error"                                     \
    "|^  File " COLOUR "\"[^\"\\n]*\"" COLOUR ", line " /* Python, for a SyntaxError too */        \
    "|^(?:Index|Key|Type|Value|Name|Attribute|Assertion|Runtime|ZeroDivision)Error\\b"             \
    "|^\\tat [^ (\\n]+\\(|A fatal error has been detected by the Java"                             \
    "|^" COLOUR " +at .*:\\d+:\\d|^Node\\.js v\\d|node --trace-uncaught|UnhandledPromiseRejection" \
    "|^panic: |^goroutine \\d+ .*\\]:$|^fatal error: (?:all goroutines|concurrent map)" /* Go */   \
    "|: Assertion .{1,500} failed\\.$"                                                  /* C */    \
    "|^Unhandled [Ee]xception"                                                          /* .NET */ \
    "|Fatal error: +(?:Uncaught|exception) " /* PHP and OCaml */                                   \
    "|\\.rb:\\d+:in [`']|^stack traceback:"  /* Ruby and Lua */

bool reports_unhandled_error(span text) {
    return find_own_pattern(UNHANDLED_ERROR, text, NULL);
}

bool reports_crash(span text) {
    return find_own_pattern(UNHANDLED_ERROR "|" TRACEBACK, text, NULL);
}
