### The judge's report on one program.

verbatim = { $text }

# The name is the same in every language, so it is kept beside the words.
verdict = { $name ->
    [accepted] 맞았습니다
    [wrong-answer] 틀렸습니다
    [time-limit] 시간 초과
    [memory-limit] 메모리 초과
    [output-limit] 출력 초과
    [runtime-error] 런타임 에러
    [compile-error] 컴파일 에러
   *[other] 결과
} [{ $name }]
passed-all = { $verdict } 테스트 { $count }개 통과
worst-use = 최대 시간 { $time } (제한 { $time_limit }초), 최대 메모리 { $memory } (제한 { $memory_limit } MB)
seconds = { $seconds }초

## The causes

label-mistake = { $mistake } 실수와 같은 동작
label-warning = 경고, { $kind }
label-note = 참고
compiler-says = 컴파일러 메시지

## The counterexample

fails-on = 반례: { $input }
input-in-file = 입력은 { $file } 파일에 있습니다 (수 { $numbers }개)
column-input = 입력
column-continued = (계속)
column-answer = 항목
column-expected = 정답
column-output = 출력
nothing-printed = (없음)
wrong = 틀림
