/* Linked into the checked build of a C or C++ program. It reports what the sanitizers do not: a
   read of memory that was never set, a file that cannot be opened, the depth of a stack that overflows,
   and where the time goes. Each report but the depth is one line and then a stack. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <errno.h>
#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unwind.h>

#define UNCHECKED __attribute__((no_sanitize_address))
/* Fewer frames may be only those of the sanitizer itself, and more would take long to count. */
#define MIN_DEPTH 20
#define MAX_DEPTH 100000

#ifdef __cplusplus
extern "C" {
#endif

UNCHECKED static void report(const char *event, const char *detail) {
    dprintf(2, "\ngridlab: %s %s\n", event, detail);
    __sanitizer_print_stack_trace();
}

UNCHECKED static _Unwind_Reason_Code count_frame(struct _Unwind_Context *frame, void *depth) {
    (void)frame;
    return ++*(int *)depth < MAX_DEPTH ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* The sanitizer calls this before each report. */
UNCHECKED void __asan_on_error(void) {
    int depth = 0;
    _Unwind_Backtrace(count_frame, &depth);
    if (depth >= MIN_DEPTH) dprintf(2, "\ngridlab: depth %d\n", depth);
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
    if (file || !name) return file;
    if (errno == EACCES) {
        report("refused", name);
    } else if (mode[0] == 'r') {
        report("missing", name);
    }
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
void __asan_report_load1_noabort(void *address);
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

/* With GRIDLAB_ZERO_UNSET the program reads 0 instead, which shows whether that would mend it. */
UNCHECKED static int is_zeroed(void *address, size_t size) {
    if (!getenv("GRIDLAB_ZERO_UNSET")) return 0;
    while (size) ((char *)address)[--size] = 0;
    return 1;
}

/* A single byte of 0xFE may well have been set, so it is not reported. */
UNCHECKED void __asan_load1_noabort(void *address) {
    if (__asan_address_is_poisoned(address)) {
        __asan_report_load1_noabort(address);
    } else if (*(unsigned char *)address == 0xFE) {
        is_zeroed(address, 1);
    }
}

UNCHECKED void __asan_load4_noabort(void *address) {
    if (__asan_address_is_poisoned(address)) {
        __asan_report_load4_noabort(address);
    } else if (*(unsigned *)address == 0xFEFEFEFEu && !is_zeroed(address, 4)) {
        report_unset(address, __builtin_return_address(0));
    }
}

UNCHECKED void __asan_load8_noabort(void *address) {
    if (__asan_address_is_poisoned(address)) {
        __asan_report_load8_noabort(address);
    } else if (*(unsigned long long *)address == 0xFEFEFEFEFEFEFEFEull && !is_zeroed(address, 8)) {
        report_unset(address, __builtin_return_address(0));
    }
}
#endif

#ifdef __cplusplus
}
#endif
