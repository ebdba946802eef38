## Finding a source and its compiler

source-is-a-folder = { $file } is a folder; name the source files in it
source-cannot-open = cannot open { $file }
source-cannot-read = cannot read { $file }
source-is-a-link = { $file } is a link out of the student's own folder, and such a link is not followed
source-too-large = it is larger than { $megabytes } MB
source-in-no-language =
    { $file } is in none of these languages: { $languages }.
    Build it yourself, and put `--` before what runs it, as in `judge -- { $example }`
tool-missing = { $file } is { $language }, but `{ $tool }` is not on the PATH; install { $install }
tool-missing-on-windows =
    { $file } is { $language }, but `{ $tool }` is not on the PATH; install { $install }, as from MinGW-w64 or MSYS2.
    With only Visual Studio, build it there as Release, and then use `judge -- .\program.exe`
tool-java-missing = `java` is not on the PATH; install a JDK
tool-broken =
    { $tool } cannot build even an empty program, so nothing was judged:
    { $said }
tool-broken-confined =
    { $tool } fails even on an empty program while it is confined, so nothing was judged:
    { $said }
    If it works outside the judge, and you trust the sources, add --trust

install-c = GCC or Clang
install-cpp = G++ or Clang
install-java = a JDK
install-kotlin = Kotlin and a JDK
install-python = Python 3 or PyPy
install-javascript = Node.js
install-rust = Rust
install-pascal = Free Pascal
install-pypy-for-speed = PyPy would probably run it faster. Install it (`apt install pypy3`, `brew install pypy3` or pypy.org), and it is used here.

## Running a program

run-failed = cannot run { $program }
cannot-confine =
    this system cannot confine programs, so each submission could read and change all your files.
    Judge them in WSL 2 or on another Linux (5.13 or later, with Landlock), or add --trust to run them with all your rights
run-no-such-program = cannot run { $program }: there is no such program
run-not-executable = cannot run { $program }: it is not an executable file
run-not-on-path = cannot run { $program }: it is not on the PATH; try { $path }
run-no-supervisor = cannot start a supervisor
run-supervisor-ended = the program's supervisor ended early, with { $status }
run-no-temporary-folder = cannot use the temporary folder { $folder } (set { $variable } to choose another)

## Advice on a compile error

advice-add-code = Add `{ $name }`.
advice-include = Add `#include { $name }`.
advice-safe-function = `{ $name }` is Visual Studio's own. Use the usual function, without `_s` and without any extra size argument.
advice-void-main = Visual Studio takes `void main`, but a judge wants `int main` that ends in `return 0;`.
advice-windows-header = `{ $name }` comes with Visual Studio or Windows, and a judge does not have it. Include the standard headers instead.
advice-bits-header = Its full name is `<bits/{ $name }>`.
advice-int64 = `__int64` is Visual Studio's own. Write `long long`.
advice-no-comparison = To put `{ $name }` in order, the library needs that operator as a `const` function, or a comparator.
odd-space = Column { $column } holds { $name ->
    [no-break] a no-break space
    [zero-width] a zero-width space
   *[other] an invisible character
} (U+{ $code }), as code that is copied from a web page often does. Delete each one, or type a plain space in its place.
advice-include-algorithm = `{ $name }` needs `#include <algorithm>`.
advice-no-main-function = The program has no `main` function.
advice-import-java-io = Add `import java.io.{ $name };`.
advice-import-java-util = Add `import java.util.{ $name };`.
advice-unknown-class = It is the class `{ $name }`.
advice-unknown-method = It is the method `{ $name }`.
advice-unknown-variable = It is the variable `{ $name }`.

## Advice on a recursion that is merely deep

remedy-c = Search with a queue or a stack of your own, and make large arrays global.
remedy-java = Search with an `ArrayDeque`, or give its `Thread` a larger stack.
remedy-python = Raise the limit with `sys.setrecursionlimit(10**5)`, or search with a `deque`.
remedy-javascript = Search with an array as a queue or a stack, in place of recursion.
remedy-rust = Search with a `VecDeque`, or give its thread a larger `stack_size`.

## Why a source did not build, where the compiler does not say

compiler-out-of-time = The compiler ran out of time.
compiler-out-of-memory = The compiler ran out of memory.
compiler-out-of-room = The compiler wrote more than it has room for. A large array with a first value is stored whole.
compiler-crashed = The compiler crashed.
compiler-failed = The compiler failed.
compiled-without-main = No class has `public static void main(String[] args)`.

## Crashes and checks on Windows

crash-foreign-memory = It used memory that is not its own.
crash-stack-overflow = Its recursion is endless or too deep, or a local array is too large.
crash-library = A library that it needs is not on the PATH. Link it with `-static`.
not-tried-on-windows = Not tried: the sanitizers and sampling, which MinGW lacks. Array indices, the library's own checks and the compiler's warnings were used.

## Pascal's numbered errors

pascal-file-not-found = { $name }: file not found
pascal-number-expected = { $name }: a number was expected in the input
pascal-division = { $name }: division by zero
pascal-range = { $name }: range check error
pascal-stack = { $name }: stack overflow
pascal-overflow = { $name }: arithmetic overflow
pascal-access = { $name }: access violation

## The titles of the commands that a report offers

offer-see-why = see why
offer-run-again = run this input again
offer-see-fix = To see it: { $command }
