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
status-in-table = { $name ->
    [absent] { status-absent }
    [not-judged] { status-not-judged }
   *[other] { verdict }
}
kind-at-line = { $kind }, { $line }번째 줄
sentence-at-line = { $line }번째 줄: { $cause }
no-source = 제출한 파일이 없습니다
no-source-among = 채점할 수 있는 소스 파일이 없습니다. 있는 파일: { $files }.
rename-source = 일반 텍스트 파일이라면 이름을 { $name }(으)로 바꾸세요.
cannot-list = 폴더를 읽을 수 없습니다: { $reason }

## Under the table

total-accepted = { $count }건 중 { $accepted }건이 맞았습니다.
total-absent = 소스 파일을 내지 않은 학생이 { $count }명입니다.
total-not-judged = 파일 { $count }개는 채점하지 못했습니다.
total-passed-over = 학생 폴더 안의 소스가 아닌 파일 { $count }개는 건너뛰었습니다.
total-cut-short = +가 붙은 점수 { $count }개는 시간 초과가 { $limits }번 나와 채점을 중단한 것입니다.
total-unfinished = { $count }건을 남기고 채점이 중단되었습니다.
passed-over-tool = { $file }: 도구가 만든 것이어서 표에 넣지 않았습니다.
passed-over-report = { $file }: 이전 보고서여서 표에 넣지 않았습니다.
passed-over-note = { $file }: 이름이 메모나 명단, 테스트 파일로 보여서 표에 넣지 않았습니다.
passed-over-part = { $file }: { $program } 프로그램의 일부여서 표에 넣지 않았습니다.
zip-garbled-names = { $file } 안에 UTF-8이 아닌 이름이 있어서 깨져 보입니다. 제대로 보려면 그 파일을 만든 시스템에서 압축을 먼저 푸세요.
commonest-mistakes = 자주 나온 실수
unnamed-mistakes = 기타(원인 미분류)
judge-one-alone = 하나만 따로 채점하거나 --report OUT 옵션을 붙이면 자세한 결과가 나옵니다.
report-written = 보고서의 첫 페이지: { $file }

## The pages and the spreadsheet

index-title = 채점 결과
status-absent = 미제출 [absent]
status-not-judged = 채점 불가 [not-judged]
students = { $count }명
score = 점수: 테스트 { $cases }개 중 { $passed }개
score-cut-short = 시간 초과가 { $limits }번 나와 채점을 중단함
score-fails-elsewhere = 점수용 테스트는 모두 통과했지만 다른 입력에서 틀려서 1점 감점
counts-of-other-inputs = 위의 개수는 채점하고 원인을 찾으려고 실행한 입력을 센 것입니다. 점수는 이와 별도로 정해진 테스트로 매깁니다.
does-not-count = (다른 파일이 점수에 반영됨)
warning = 경고
save-input = 이 입력 저장하기
figure-right = 올바른 실행
figure-right-caption = 올바른 프로그램이 이 입력을 푸는 과정입니다. 제출한 프로그램을 실행한 그림이 아닙니다.
figure-with-mistake = 올바른 실행과 실수한 실행
figure-with-mistake-caption = 올바른 풀이와, { $mistake } 실수를 재현한 풀이를 나란히 그렸습니다.
standard-error = 표준 에러
source-of = { $file } 소스 코드

## Errors

no-students = { $folder } 폴더에 소스 파일도 학생 폴더도 없습니다
cannot-read-folder = { $folder } 폴더를 읽을 수 없습니다
cannot-unzip = { $file } 압축을 풀 수 없습니다
zip-too-large = 풀면 { $megabytes } MB가 넘습니다
zip-too-many-files = 파일이 { $count }개보다 많습니다
zip-too-deep = 압축 파일 { $count }겹 안에 들어 있습니다
zip-bad-name = 폴더 밖을 가리키거나 너무 깊은 경로가 들어 있습니다
report-exists = { $folder } 경로가 이미 있습니다. 보고서 폴더에는 새 이름을 쓰세요
cannot-write-report = { $folder } 폴더에 보고서를 쓸 수 없습니다
some-not-judged = 파일 { $count }개를 채점하지 못했습니다
