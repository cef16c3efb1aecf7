/* Making a plug-in use its own functions and variables.
 *
 * The dynamic linker looks a name up in the program and its libraries first. So a helper that is
 * not static, and shares its name with something in the C library (`step`, `advance`, `index`), is
 * silently replaced by that. RTLD_DEEPBIND would mend this, but would also bypass our malloc. */
#ifndef BENCH_MEASURE_PLUGIN_OWN_SYMBOLS_H
#define BENCH_MEASURE_PLUGIN_OWN_SYMBOLS_H

/* Points each of the library's references to a name that it defines back at its own definition, as
 * linking it with -Bsymbolic would have. `library` is from dlopen, with RTLD_NOW. */
void bind_own_symbols(void *library);

#endif
