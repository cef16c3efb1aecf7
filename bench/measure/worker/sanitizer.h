/* Whether AddressSanitizer is built in: it has its own malloc, and must be told of stack switches.
 */
#ifndef BENCH_MEASURE_WORKER_SANITIZER_H
#define BENCH_MEASURE_WORKER_SANITIZER_H

#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED 1
#endif
#endif

#ifndef SANITIZED
#define SANITIZED 0
#endif

#endif
