/* Visual Studio's own functions, for compilers that lack them. A buffer's size, which the scanf_s
   family takes after a %s or %c, is a spare argument here, and harmless only at the end. */
#include <stdio.h>
#include <string.h>
#ifndef _WIN32
typedef int errno_t;
#define scanf_s scanf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define printf_s printf
#define fprintf_s fprintf
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))
#define memcpy_s(to, room, from, size) (!memcpy(to, from, size))
#endif
