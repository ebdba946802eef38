### Many submissions at once: the table, the spreadsheet and the pages.

## The table

column-student = 학생
column-file = 파일
column-program = 프로그램
column-verdict = 결과
column-score = 점수
column-time = 시간
column-memory = 메모리
column-cause = 원인
column-fails-on = 반례
kind-at-line = { $kind }, { $line }번째 줄
sentence-at-line = { $line }번째 줄: { $cause }
no-source = 제출한 소스 파일이 없습니다

## Under the table

total-accepted = { $count }건 중 { $accepted }건이 맞았습니다.
total-absent = 소스 파일을 내지 않은 학생이 { $count }명입니다.
total-not-judged = 파일 { $count }개는 채점하지 못했습니다.
total-passed-over = 소스가 아닌 파일 { $count }개는 건너뛰었습니다.
total-cut-short = +가 붙은 점수 { $count }개는 시간 초과가 { $limits }번 나와서 세기를 멈춘 것입니다.
total-unfinished = { $count }건을 남기고 채점이 중단되었습니다.
commonest-mistakes = 자주 나온 실수
unnamed-mistakes = 이름 없는 그 밖의 실수
judge-one-alone = 하나만 따로 채점하거나 --report OUT 옵션을 붙이면 자세한 결과가 나옵니다.
report-written = 보고서의 첫 쪽: { $file }

## The pages and the spreadsheet

index-title = 채점 결과
status-absent = 미제출 [absent]
status-not-judged = 채점 불가 [not-judged]
students = { $count }명
score = 테스트 { $cases }개 중 { $passed }개 통과
score-cut-short = 시간 초과가 { $limits }번 나와서 세기를 멈춤
standard-error = 표준 에러
source-of = { $file } 소스 코드

## Errors

no-students = { $folder } 폴더에 소스 파일도 학생 폴더도 없습니다
cannot-read-folder = { $folder } 폴더를 읽을 수 없습니다
report-exists = { $folder } 경로가 이미 있습니다. 보고서 폴더에는 새 이름을 쓰세요
cannot-write-report = { $folder } 폴더에 보고서를 쓸 수 없습니다
some-not-judged = 파일 { $count }개를 채점하지 못했습니다
