/* SANITIZED says whether AddressSanitizer is built in. That sanitizer has its own malloc, and must
 * be told of stack switches. */
#ifndef BENCH_SUPPORT_SANITIZER_H
#define BENCH_SUPPORT_SANITIZER_H

#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED 1
#endif
#endif

#ifdef SANITIZED
#include <sanitizer/lsan_interface.h>
#else
#define SANITIZED 0
#define __lsan_ignore_object(block) ((void)0) // NOLINT(bugprone-reserved-identifier)
#endif

#endif
