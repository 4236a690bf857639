/* Turns off the buffers of standard output, so that a program which never ends still shows its answer. */
#include <stdio.h>

__attribute__((constructor)) static void yut_unbuffer_stdout(void) { setvbuf(stdout, 0, _IONBF, 0); }

#ifdef __cplusplus
#include <iostream>

/* `cout` gets a buffer of its own from `sync_with_stdio(false)`, and this flag outlives that call. */
static std::ostream &yut_unbuffered_cout __attribute__((unused)) = std::cout << std::unitbuf;
#endif
