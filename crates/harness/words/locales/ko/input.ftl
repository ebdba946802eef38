### What the scanner says about an input. The English is in its code, in each `phrase!`.

scan-range = { $min } 이상 { $max } 이하
scan-end = { $name } 값({ $range })이 나와야 하는데 입력이 끝났습니다
scan-outside-range = { $name } 값은 { $range }여야 하는데 { $found }입니다
scan-other-value = { $name } 값은 { $range }만 가능한데 { $found }입니다
scan-grid-cell = { $cell } 칸의
scan-left-over = { $last } 뒤에서 입력이 끝나야 하는데 더 있습니다: { $found }
scan-title = 제목 줄을 건너뛰었습니다
scan-titles = 제목 { $count }줄을 건너뛰었습니다

## Likely causes

scan-too-few = 첫 줄대로라면 여기에 수가 { $count }개 있어야 하는데 { $done }개뿐입니다
scan-too-many = 첫 줄의 수가 너무 작거나, 입력 뒤에 다른 내용이 함께 붙여 넣어진 것 같습니다
scan-empty = 입력이 비어 있거나, 수로 시작하는 줄이 없습니다
scan-binary = 바이너리 파일이거나 BOM 없는 UTF-16 파일 같습니다. UTF-8로 저장하세요
scan-zero-width = 이 수 안에 보이지 않는 문자가 들어 있습니다. 다시 입력하세요
scan-negative = 이 자리에는 음수가 올 수 없습니다
scan-fraction = 소수점이 없는 정수만 쓸 수 있습니다
scan-signed = 이 자리의 수는 숫자로만 쓰고, 음수이면 바로 앞에 빼기 기호를 붙입니다
scan-word = 첫 번째 수 뒤로는 숫자와 구분 문자만 올 수 있습니다
