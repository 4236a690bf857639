/* What a judge's C library has and the browser's lacks. A program's own versions win. */
#ifdef __cplusplus
extern "C" {
#endif

/* There is no shell, but `system("pause")` must still link. */
__attribute__((weak)) int system(const char *command) { return !command; }

__attribute__((import_module("wasi_snapshot_preview1"), import_name("clock_time_get")))
int monotonic_time(int clock, long long precision, long long *nanoseconds);

static long long now(void) {
    long long nanoseconds = 0;
    monotonic_time(1, 1, &nanoseconds);
    return nanoseconds;
}

static long long started;
__attribute__((constructor)) static void start(void) { started = now(); }
__attribute__((weak)) long long clock(void) { return now() - started; }

#ifdef __cplusplus
}
#endif
