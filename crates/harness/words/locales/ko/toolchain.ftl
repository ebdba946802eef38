## Finding a source and its compiler

source-is-a-folder = { $file }: 폴더입니다. 그 안의 소스 파일을 지정하세요
source-cannot-open = { $file } 파일을 열 수 없습니다
source-cannot-read = { $file } 파일을 읽을 수 없습니다
source-is-a-link = { $file } 파일은 학생의 폴더 밖을 가리키는 링크여서 따라가지 않습니다
source-too-large = 파일이 { $megabytes } MB보다 큽니다
source-in-no-language =
    { $file } 파일은 지원하는 언어가 아닙니다. 지원하는 언어: { $languages }.
    직접 빌드한 뒤 `judge -- { $example }`처럼 실행 명령 앞에 `--`를 붙이세요
tool-missing = { $file } 파일은 { $language } 소스인데 PATH에 `{ $tool }` 명령이 없습니다. { $install } 설치가 필요합니다
tool-missing-on-windows =
    { $file } 파일은 { $language } 소스인데 PATH에 `{ $tool }` 명령이 없습니다. { $install } 설치가 필요합니다(MinGW-w64, MSYS2 등).
    Visual Studio만 있다면 거기서 Release로 빌드한 뒤 `judge -- .\program.exe`처럼 채점하세요
tool-java-missing = PATH에 `java` 명령이 없습니다. JDK를 설치하세요
tool-broken =
    { $tool } 컴파일러가 빈 프로그램도 빌드하지 못해서 채점하지 않았습니다:
    { $said }
tool-broken-confined =
    격리된 상태에서는 { $tool } 도구가 빈 프로그램도 처리하지 못해서 채점하지 못했습니다:
    { $said }
    채점기 밖에서는 잘 되고 소스를 믿을 수 있다면 --trust 옵션을 붙이세요

install-c = GCC 또는 Clang
install-cpp = G++ 또는 Clang
install-java = JDK
install-kotlin = Kotlin과 JDK
install-python = Python 3 또는 PyPy
install-javascript = Node.js
install-rust = Rust
install-pascal = Free Pascal
install-pypy-for-speed = PyPy로는 더 빠를 가능성이 높습니다. PyPy를 설치하면(`apt install pypy3`, `brew install pypy3` 또는 pypy.org) 여기서도 PyPy로 채점합니다.

## Running a program

run-failed = { $program } 프로그램을 실행할 수 없습니다
cannot-confine =
    이 시스템에서는 프로그램을 격리할 수 없어서, 제출물이 내 파일을 모두 읽고 바꿀 수 있습니다.
    WSL 2나 다른 Linux(5.13 이상, Landlock 필요)에서 채점하거나, 내 권한 그대로 실행하려면 --trust 옵션을 붙이세요
run-no-such-program = { $program } 프로그램을 실행할 수 없습니다: 그런 프로그램이 없습니다
run-not-executable = { $program } 프로그램을 실행할 수 없습니다: 실행 파일이 아닙니다
run-not-on-path = { $program } 프로그램을 실행할 수 없습니다: PATH에 없습니다. { $path }처럼 입력해 보세요
run-no-supervisor = 프로그램을 감시할 프로세스를 시작할 수 없습니다
run-supervisor-ended = 프로그램을 감시하던 프로세스가 도중에 끝났습니다({ $status })
run-no-temporary-folder = 임시 폴더를 쓸 수 없습니다({ $folder }, 환경 변수 { $variable }에 다른 폴더를 지정하세요)

## Advice on a compile error

advice-add-code = `{ $name }` 줄을 추가하세요.
advice-include = `#include { $name }` 줄을 추가하세요.
advice-safe-function = `{ $name }` 함수는 Visual Studio에만 있습니다. `_s`가 없는 표준 함수를 쓰고, 덧붙인 크기 인자가 있으면 빼세요.
advice-void-main = `void main`은 Visual Studio에서만 통합니다. `int main`으로 바꾸고 `return 0;`으로 끝내세요.
advice-windows-header = `{ $name }` 헤더는 Visual Studio나 Windows에만 있어서 채점 환경에는 없습니다. 대신 표준 헤더를 쓰세요.
advice-bits-header = 전체 이름은 `<bits/{ $name }>`입니다.
advice-int64 = `__int64`는 Visual Studio 전용입니다. `long long`으로 바꾸세요.
advice-no-comparison = `{ $name }`의 순서를 정하려면 그 연산자를 `const` 함수로 정의하거나 비교 함수를 넘겨야 합니다.
odd-space = { $column }번째 글자가 { $name ->
    [no-break] 줄 바꿈 없는 공백
    [zero-width] 폭 없는 공백
   *[other] 보이지 않는 문자
}(U+{ $code })입니다. 웹 페이지에서 복사한 코드에 흔히 섞입니다. 모두 지우거나 보통 공백으로 바꾸세요.
advice-include-algorithm = `{ $name }` 함수를 쓰려면 `#include <algorithm>`이 필요합니다.
advice-no-main-function = 프로그램에 `main` 함수가 없습니다.
advice-import-java-io = `import java.io.{ $name };` 줄을 추가하세요.
advice-import-java-util = `import java.util.{ $name };` 줄을 추가하세요.
advice-unknown-class = `{ $name }` 클래스를 찾을 수 없습니다.
advice-unknown-method = `{ $name }` 메서드를 찾을 수 없습니다.
advice-unknown-variable = `{ $name }` 변수를 찾을 수 없습니다.

## Advice on a recursion that is merely deep

remedy-c = 재귀 대신 큐나 스택으로 탐색하고, 큰 배열은 전역 변수로 선언하세요.
remedy-java = `ArrayDeque`로 탐색하거나, 스택을 크게 잡은 `Thread`에서 실행하세요.
remedy-python = `sys.setrecursionlimit(10**5)`로 제한을 늘리거나, `deque`로 탐색하세요.
remedy-javascript = 재귀 대신 배열을 큐나 스택으로 써서 탐색하세요.
remedy-rust = `VecDeque`로 탐색하거나, `stack_size`를 크게 잡은 스레드에서 실행하세요.

## Why a source did not build, where the compiler does not say

compiler-out-of-time = 컴파일이 제한 시간 안에 끝나지 않았습니다.
compiler-out-of-memory = 컴파일 중에 메모리가 부족했습니다.
compiler-out-of-room = 컴파일러가 허용된 용량보다 큰 파일을 썼습니다. 초깃값이 있는 큰 배열은 파일에 통째로 저장됩니다.
compiler-crashed = 컴파일러가 비정상 종료되었습니다.
compiler-failed = 컴파일에 실패했습니다.
compiled-without-main = `public static void main(String[] args)` 메서드가 있는 클래스가 없습니다.

## Crashes and checks on Windows

crash-foreign-memory = 잘못된 메모리에 접근했습니다.
crash-stack-overflow = 스택이 넘쳤습니다. 재귀가 끝나지 않거나 너무 깊거나, 지역 배열이 너무 큽니다.
crash-library = 실행에 필요한 DLL을 PATH에서 찾지 못했습니다. `-static` 옵션으로 빌드하세요.
not-tried-on-windows = MinGW에는 새니타이저와 느린 줄 찾기 기능이 없어서 그 검사는 하지 못했습니다. 배열 인덱스 검사, 표준 라이브러리의 자체 검사, 컴파일러 경고만 사용했습니다.

## Pascal's numbered errors

pascal-file-not-found = { $name }: 파일이 없습니다
pascal-number-expected = { $name }: 입력에서 수를 읽지 못했습니다
pascal-division = { $name }: 0으로 나누었습니다
pascal-range = { $name }: 범위를 벗어났습니다
pascal-stack = { $name }: 스택이 넘쳤습니다
pascal-overflow = { $name }: 계산 중 오버플로가 났습니다
pascal-access = { $name }: 잘못된 메모리에 접근했습니다

## The titles of the commands that a report offers

offer-see-why = 그림으로 이유 보기
offer-run-again = 이 입력으로 다시 실행하기
offer-see-fix = 고친 코드 보기: { $command }
