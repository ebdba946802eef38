### What `explain` and `mistakes` show. Each problem has the captions and legends of its own pictures.

# The tag of the language that this file is in, for a browser to choose its fonts by.
picture-language = ko

## Every form of a picture

picture-step = 스텝 { $step } / { $last }
picture-first-difference = 스텝 { $step } / { $last }: 처음 달라지는 곳
picture-answer = 답
picture-answer-differs = 답에서 처음 달라집니다
picture-arrows-left-out = 화살표는 처음 { $count }개만 표시합니다.

## The right run beside a mistaken one

picture-cause = { $name }: { $cause }.
picture-right-caption = 맞는 풀이: { $caption }
picture-mistaken-caption = 틀린 풀이: { $caption }
picture-right = 맞는 풀이
picture-mistaken = 틀린 풀이
picture-both = 공통
picture-run-and-stage = { $run }: { $stage }
picture-differs = 두 풀이가 서로 다른 칸

## In the terminal

picture-passages = 나머지 칸에서 벽이 없는 방향
picture-compact = 격자가 터미널보다 넓어서 간략하게 그렸습니다. 자세히 보려면 `-o OUT.html` 또는 `-o OUT.svg` 옵션을 붙이세요.

## On a page

player-needs-script = 이 페이지는 JavaScript로 그림을 그립니다. SVG 그림은 JavaScript 없이도 볼 수 있습니다.
player-play = 재생
player-pause = 정지
player-back = 이전 스텝
player-forward = 다음 스텝
player-slider = 스텝
player-keys = 단축키: ← → 이동, Home 처음, End 끝, Space 재생
player-pointing = 칸을 가리키거나 누르면 자세한 정보가 나옵니다.
player-position = { $row }행 { $column }열

## `explain`

explain-too-large = 입력이 너무 커서 그릴 수 없습니다. { $limit }까지만 그릴 수 있습니다.
explain-no-such-step = { $step }번 스텝은 없습니다. 이 입력의 스텝은 0부터 { $last }까지입니다.
explain-mistake-not-shown =
    이 입력에서는 { $name } 실수를 해도 맞는 답이 나옵니다.
    반례를 보려면 `{ $command }` 명령을 실행하세요.

## `mistakes`

mistakes-unknown = `{ $name }` 실수는 목록에 없습니다. 다음 중에서 고르세요: { $names }
mistakes-fix = 고치는 법: { $fix }
mistakes-example = 가장 작은 반례:
mistakes-not-in-edition = 이 형식에서는 드러나지 않는 실수입니다.
mistakes-in-other-edition = 이 형식에서는 드러나지 않는 실수입니다. 반례를 보려면 --edition { $edition } 옵션을 붙이세요.

## Saving a picture with `-o`

picture-file-wrong-ending = { $file } 파일의 이름은 .svg 또는 .html로 끝나야 합니다.
picture-file-not-a-file = { $file } 경로는 파일이 아니어서 그림을 쓸 수 없습니다.
picture-file-is-input = { $file } 파일은 입력 파일입니다. 그림에는 다른 이름을 붙이세요.
picture-file-read-only = { $file } 파일은 읽기 전용이어서 쓸 수 없습니다.
picture-file-not-ours = { $file } 파일이 이미 있는데, 이 프로그램이 그린 그림이 아닙니다. 다른 이름을 고르거나 그 파일을 먼저 지우세요.
picture-file-no-folder = 폴더가 없어서 { $file } 파일을 쓸 수 없습니다.
picture-file-not-allowed = 권한이 없어서 { $file } 파일을 쓸 수 없습니다.
picture-file-cannot-write = { $file } 파일을 쓸 수 없습니다

## In a report

picture-right-run = 올바른 풀이의 실행
picture-key = 범례: { $entries }
picture-differs-short = 다름
