/* Linked into the checked build of a C or C++ program. It reports what the sanitizers do not: a
   read of memory that was never set, a file that is not there, and where the time goes. Each report
   is one line and then a stack. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

#define UNCHECKED __attribute__((no_sanitize_address))

#ifdef __cplusplus
extern "C" {
#endif

UNCHECKED static void report(const char *event, const char *detail) {
    dprintf(2, "\ngridlab: %s %s\n", event, detail);
    __sanitizer_print_stack_trace();
}

static void on_timer(int number) {
    (void)number;
    report("sample", "");
}

__attribute__((constructor)) static void start_sampling(void) {
    const char *interval = getenv("GRIDLAB_SAMPLE_MS");
    struct itimerval timer;
    if (!interval) return;
    /* The first stack takes long to print, so get that done before the clock starts. */
    __sanitizer_print_stack_trace();
    timer.it_value.tv_sec = 0;
    timer.it_value.tv_usec = 1000 * atoi(interval);
    timer.it_interval = timer.it_value;
    signal(SIGPROF, on_timer);
    setitimer(ITIMER_PROF, &timer, NULL);
}

/* These stand in front of the library's own. C++ streams open files through `fopen64`. */
#if defined(__GLIBC__) && !defined(__clang__)
typedef FILE *Open(const char *name, const char *mode);
typedef FILE *Reopen(const char *name, const char *mode, FILE *stream);

static FILE *checked(FILE *file, const char *name, const char *mode) {
    if (!file && name && mode[0] == 'r') report("missing", name);
    return file;
}

FILE *fopen(const char *name, const char *mode) {
    return checked(((Open *)dlsym(RTLD_NEXT, "fopen"))(name, mode), name, mode);
}

FILE *fopen64(const char *name, const char *mode) {
    return checked(((Open *)dlsym(RTLD_NEXT, "fopen64"))(name, mode), name, mode);
}

FILE *freopen(const char *name, const char *mode, FILE *stream) {
    return checked(((Reopen *)dlsym(RTLD_NEXT, "freopen"))(name, mode, stream), name, mode);
}
#endif

/* GCC fills each new variable with the byte 0xFE, and calls a function before every read. A whole
   number made only of that byte was never set. */
#ifndef __clang__
void __asan_report_load4_noabort(void *address);
void __asan_report_load8_noabort(void *address);

/* Each of the first few places that read such a number is reported once. */
UNCHECKED static void report_unset(void *address, void *reader) {
    /* The sanitizer does not watch thread-local arrays, so no report can name this one. */
    static __thread void *readers[8];
    char name[64] = "";
    void *start;
    size_t size, index;
    for (index = 0; index < 8 && readers[index] != reader; index++) {
        if (readers[index]) continue;
        readers[index] = reader;
        __asan_locate_address(address, name, sizeof name, &start, &size);
        report("unset", name);
        return;
    }
}

UNCHECKED void __asan_load4_noabort(void *address) {
    if (__asan_address_is_poisoned(address)) {
        __asan_report_load4_noabort(address);
    } else if (*(unsigned *)address == 0xFEFEFEFEu) {
        report_unset(address, __builtin_return_address(0));
    }
}

UNCHECKED void __asan_load8_noabort(void *address) {
    if (__asan_address_is_poisoned(address)) {
        __asan_report_load8_noabort(address);
    } else if (*(unsigned long long *)address == 0xFEFEFEFEFEFEFEFEull) {
        report_unset(address, __builtin_return_address(0));
    }
}
#endif

#ifdef __cplusplus
}
#endif
