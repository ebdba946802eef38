// Does what its argument says. The right answer to the tests' barn is 2.
#include <windows.h>

#include <cstdio>
#include <string>

int recurse(int depth) { return recurse(depth + 1) + 1; }

// Wine runs out of stack while it reports a stack overflow, and then gives the status 0.
LONG WINAPI end_as_windows_would(EXCEPTION_POINTERS *exception) {
    return TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
}

void start_a_child() {
    char path[MAX_PATH], line[] = "misbehave sleep";
    GetModuleFileNameA(nullptr, path, MAX_PATH);
    STARTUPINFOA startup = {sizeof startup};
    PROCESS_INFORMATION child;
    DWORD flags = DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP;
    if (!CreateProcessA(path, line, nullptr, nullptr, FALSE, flags, nullptr, nullptr, &startup, &child)) {
        ExitProcess(9);
    }
}

int main(int, char **arguments) {
    std::string what = arguments[1];
    // A limit ends the search for a cause, whose hundreds of runs are slow under Wine.
    int size, switches;
    if (std::scanf("%d %d", &size, &switches) == 2 && switches != 1) what = "flood";
    volatile int zero = 0;
    if (what == "wrong") std::printf("3");
    if (what == "loop") while (zero == 0) {}
    if (what == "flood") while (true) std::puts("2222222222222222");
    if (what == "null") *(int *)(size_t)zero = 1;
    if (what == "divide") return 7 / zero;
    if (what == "recurse") {
        AddVectoredExceptionHandler(1, end_as_windows_would);
        return recurse(0);
    }
    // The Store's stand-in for Python fails like this too.
    if (what == "fail" || what == "--version") return -1;
    if (what == "untouched") VirtualAlloc(nullptr, 300 << 20, MEM_COMMIT, PAGE_READWRITE);
    if (what == "grow") {
        for (int block = 0; block < 300; block++) new std::string(1 << 20, 'x');
    }
    if (what == "child" || what == "child-and-sleep") start_a_child();
    if (what == "sleep" || what == "child-and-sleep" || what == "grow") Sleep(600000);
    std::puts("2");
}
