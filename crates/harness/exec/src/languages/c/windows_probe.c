/* Linked into the checked build of a C or C++ program on Windows, where GCC has no sanitizer
   library. It reports a bad index into an array, and the stack of a crash or of a failed check. */
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <process.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

/* The address for which the program is linked. Windows may load it at another. */
#define IMAGE_BASE 0x400000
#define MAX_FRAMES 48
#define MAX_REPORTS 20

#ifdef __cplusplus
extern "C" {
#endif

/* What the compiler knows of an index that it checks. */
struct Type {
    uint16_t kind, size;
    char name[1];
};
struct IndexCheck {
    const char *file;
    uint32_t line, column;
    const struct Type *array, *index;
};

/* The compiler calls this for an index that is out of bounds. Each place is reported once. */
void __ubsan_handle_out_of_bounds(void *details, void *index) {
    static void *reported[MAX_REPORTS];
    const struct IndexCheck *check = (const struct IndexCheck *)details;
    int place;
    for (place = 0; place < MAX_REPORTS && reported[place] != details; place++) {
        if (reported[place]) continue;
        reported[place] = details;
        /* An index that is wider than a pointer comes by its address. */
        if ((1u << (check->index->size >> 1)) > 8 * sizeof index) index = *(void **)index;
        fprintf(stderr, "\n%s:%u:%u: runtime error: index %d out of bounds for type %s\n",
                check->file, check->line, check->column, (int)(intptr_t)index, check->array->name);
        fflush(stderr);
        return;
    }
}

/* The oldest MinGW does not declare these two, so they are looked up by name. */
typedef USHORT(WINAPI *Capture)(ULONG skipped, ULONG count, void **frames, ULONG *hash);
typedef BOOL(WINAPI *KeepStack)(ULONG *bytes);
static Capture capture;

/* Goes to the program's own folder, and gives its file's name. `addr2line` could not take the whole
   path, which may hold characters that are not in the system's code page. */
static const char *enter_own_folder(void) {
    static wchar_t path[MAX_PATH];
    static char name[MAX_PATH];
    wchar_t *separator;
    GetModuleFileNameW(NULL, path, MAX_PATH - 1);
    separator = wcsrchr(path, L'\\');
    *separator = 0;
    SetCurrentDirectoryW(path);
    sprintf(name, "%ls", separator + 1);
    return name;
}

/* Has `addr2line` print the file and line of each frame, innermost first, and ends the program. */
static void end_with_stack(void *place, UINT status) {
    static void *frames[MAX_FRAMES + 1];
    static char addresses[MAX_FRAMES + 1][20];
    static const char *words[MAX_FRAMES + 5] = {"addr2line", "-e"};
    int count = 1 + capture(0, MAX_FRAMES, frames + 1, NULL), length = 3, index;
    words[2] = enter_own_folder();
    for (index = 0; index < count; index++) {
        /* The other frames hold the address after their call. */
        uintptr_t address = index == 0 ? (uintptr_t)place : (uintptr_t)frames[index] - 1;
        uintptr_t offset = address - (uintptr_t)GetModuleHandleA(NULL);
        if (offset > 0x7000000 || (index > 0 && frames[index] == place)) continue;
        sprintf(addresses[index], "%lx", (unsigned long)offset + IMAGE_BASE);
        words[length++] = addresses[index];
    }
    fflush(stderr);
    _dup2(2, 1);
    if (length > 3) _spawnvp(_P_WAIT, words[0], words);
    TerminateProcess(GetCurrentProcess(), status);
}

static void on_abort(int number) {
    (void)number;
    fputs("\n", stderr);
    end_with_stack(NULL, 3);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    DWORD code = exception->ExceptionRecord->ExceptionCode;
    const char *name = code == EXCEPTION_ACCESS_VIOLATION     ? "SEGV"
                       : code == EXCEPTION_INT_DIVIDE_BY_ZERO ? "FPE"
                       : code == EXCEPTION_STACK_OVERFLOW     ? "stack-overflow"
                                                              : NULL;
    if (name) {
        fprintf(stderr, "\ngridlab: crash %s\n", name);
        end_with_stack(exception->ExceptionRecord->ExceptionAddress, code);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

__attribute__((constructor)) static void start_watching(void) {
    HMODULE kernel = GetModuleHandleA("kernel32.dll");
    /* This much stack is kept back for reporting its overflow. */
    ULONG kept = 256 << 10;
    ((KeepStack)GetProcAddress(kernel, "SetThreadStackGuarantee"))(&kept);
    capture = (Capture)GetProcAddress(kernel, "RtlCaptureStackBackTrace");
    AddVectoredExceptionHandler(1, on_exception);
    signal(SIGABRT, on_abort);
}

#ifdef __cplusplus
}
#endif
