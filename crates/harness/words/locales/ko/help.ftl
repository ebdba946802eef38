### `--help`, and the errors of usage. Their English is in the code, and in clap.

help-usage = 사용법
help-commands = 명령
help-arguments = 인자
help-options = 옵션
help-values = 가능한 값: { $values }
help-default = 기본값: { $value }
help-range = { $what }, { $min } 이상 { $max } 이하
help-power-of-two = { $what }, { $min } 이상 { $max } 이하인 2의 거듭제곱

## Arguments that several commands have

help-for-help = 도움말을 보여 줍니다
help-for-version = 버전을 보여 줍니다
help-for-edition = 어느 저지의 입출력 형식을 쓸지 고릅니다
help-for-lang = 메시지의 언어. 생략하면 시스템 설정을 따릅니다
help-for-threads = 스레드를 최대 N개(1 이상) 씁니다. 생략하면 모든 코어를 씁니다
help-for-file = 입력 파일. 생략하면 표준 입력을 읽습니다
help-for-json = 결과를 JSON으로 출력합니다
help-for-watch = 소스를 저장할 때마다 다시 실행합니다. Ctrl-C로 끝냅니다
help-for-time_limit = 입력 하나의 시간 제한(0.001~3600초). 언어별 추가 시간은 따로 더합니다
help-for-memory_limit = 메모리 제한(1~1048576 MB). 언어별 추가 메모리는 따로 더합니다
help-for-trust = 소스를 격리하지 않고 내 권한 그대로 실행합니다
help-for-output = 그림 한 장을 OUT.svg로, 또는 모든 스텝을 담은 페이지를 OUT.html로 저장합니다

## The commands

help-of-help = 이 도움말이나 명령의 도움말을 보여 줍니다
help-of-statement = 문제 전체와 예제 그림을 보여 줍니다
help-of-hint = 힌트를 하나씩 보여 줍니다
help-of-hint-number = 몇 번째 힌트를 볼지 고릅니다. 뒤로 갈수록 자세합니다
help-of-solution = 주석이 달린 모범 답안을 출력합니다
help-of-solution-language = 프로그래밍 언어
help-of-judge = 풀이를 채점하고, 틀리면 작은 반례와 원인을 알려 줍니다
help-of-judge-sources =
    소스 파일, IDE의 프로젝트 폴더, 또는 반 전체의 폴더나 zip 파일. 소스는 시스템이 지원하면 격리해서 실행합니다
    언어: { $languages }
help-of-judge-command = `--` 뒤에 쓰는 임의의 실행 명령. 격리하지 않고, 추가 시간과 메모리도 없습니다
help-of-judge-input = 기본 테스트 대신 이 입력이나 이 폴더의 .in 파일로 채점합니다. `-`는 표준 입력입니다
help-of-judge-fresh = 입력마다 프로세스를 새로 시작하고, 오래 걸려도 기본 테스트를 모두 실행합니다
help-of-judge-no_fix = 틀렸을 때 고칠 줄을 찾는 약 5초의 탐색을 하지 않습니다
help-of-judge-report = 점수표와 학생별 페이지를 담은 새 폴더를 만듭니다
help-of-judge-json = 프로그램마다 JSON 객체를 한 줄씩 출력합니다
help-of-fix = 풀이가 통과하도록 조금 고치는 방법을 찾아 diff로 보여 줍니다
help-of-fix-source = Python, C, C++, Java, JavaScript 소스 파일. 이 파일은 바꾸지 않습니다
help-of-run = 풀이를 한 번 실행해서 출력 전체와 정답 여부를 보여 줍니다
help-of-run-source = 소스 파일. 언어는 `judge`와 같습니다
help-of-run-input = 입력 파일. `-`는 표준 입력이고, 생략하면 예제를 씁니다
help-of-run-failed = `judge`가 마지막으로 찾은 반례로 실행합니다
help-of-check = 입력에 대한 출력이 정답인지 확인합니다
help-of-check-input = 입력 파일. `-`는 표준 입력입니다
help-of-check-output = 확인할 출력 파일. `-`는 표준 입력입니다
help-of-check-third =
    채점 도구가 함께 넘기는 정답 파일이며, 읽지 않습니다
    폴더를 주면 Kattis 방식(`check INPUT ANSWER FEEDBACK_DIR < OUTPUT`)으로, 맞으면 42, 틀리면 43으로 끝납니다
help-of-gen = 예제나 원하는 모양의 입력을 만들거나, 모양의 목록을 보여 줍니다
help-of-gen-shape = 입력의 모양 또는 `sample`. 생략하면 목록을 보여 줍니다
help-of-gen-seed = 시드가 같으면 입력도 같습니다. 예제가 여러 개이면 0이 첫 예제입니다
help-of-export = 테스트 묶음이나 저지용 패키지를 새 폴더 또는 zip 파일로 만듭니다
help-of-export-target = 새 폴더나 빈 폴더, 또는 이름이 .zip으로 끝나는 새 파일
help-of-export-format = 묶음의 형식. flat은 oj와 `judge --input`, kattis는 Kattis와 DOMjudge, numbered는 QingdaoU와 DMOJ용입니다
help-of-export-seed = 시드를 바꾸면 같은 수준의 다른 묶음이 나옵니다
help-of-audit = 테스트 묶음에서 잘못된 점과 빠진 점을 찾습니다
help-of-audit-dir = NAME.in과 NAME.out(또는 NAME.ans) 파일이 든 폴더, 또는 Kattis 패키지
help-of-explain = 답이 나오는 과정이나 실수가 드러나는 곳을 그림으로 보여 줍니다
help-of-explain-failed = `judge`가 찾았거나 `run --failed`로 실행한 마지막 반례를 그립니다
help-of-explain-step = K번 스텝을 그립니다. 0은 입력이고, 생략하면 마지막 그림입니다
help-of-explain-mistake = 맞는 풀이와 이 실수를 한 풀이를 처음 달라지는 곳에서 나란히 그립니다
help-of-mistakes = 흔한 실수의 목록이나, 실수 하나의 가장 작은 반례를 보여 줍니다
help-of-mistakes-name = 실수의 이름. 생략하면 목록을 보여 줍니다
help-of-validate = 입력이 문제의 제한과 형식을 정확히 지키는지 검사합니다
help-of-validate-files = 검사할 입력 파일. 생략하면 표준 입력을 읽습니다
help-of-doctor = 이 컴퓨터에서 채점할 수 있는 언어와 나머지를 설치하는 방법을 알려 줍니다
help-of-completions = 셸 자동 완성 스크립트를 출력합니다
help-of-completions-shell = 셸의 종류

## Errors

usage-unknown = 알 수 없는 인자입니다: `{ $argument }`
usage-missing = 필요한 인자가 빠졌습니다: `{ $argument }`
usage-no-value = `{ $argument }` 인자에 값이 필요합니다
usage-bad-value = `{ $argument }` 인자에 쓸 수 없는 값입니다: `{ $value }`
usage-repeated = `{ $argument }` 인자는 한 번만 쓸 수 있습니다
usage-conflict = 함께 쓸 수 없는 인자입니다: `{ $argument }`, `{ $other }`
usage-other = 명령을 이해할 수 없습니다
usage-similar = 비슷한 이름: `{ $name }`
usage-see-help = 사용법 보기: { $command } --help
