### The `solution` and `check` commands.

no-solutions = { $problem } 문제에는 모범 답안이 없습니다
solution-title = { $problem } 문제의 모범 답안입니다. ({ $edition } 형식)
solution-files = 표준 입출력을 씁니다. 파일 입출력을 쓰는 채점기라면 { $input } 파일에서 읽고 { $output } 파일에 쓰도록 바꾸세요.
solution-java = Main.java로 저장하고 `javac -encoding UTF-8 Main.java`로 컴파일하세요.

check-accepted = 맞았습니다
check-wrong = 틀렸습니다: 정답은 { $expected }, 출력은 { $found }입니다
check-wrong-of-several = 틀렸습니다: 정답 중 하나는 { $expected }, 출력은 { $found }입니다
check-empty = 틀렸습니다: 정답은 { $expected }인데 출력이 비어 있습니다
check-empty-of-several = 틀렸습니다: 정답 중 하나는 { $expected }인데 출력이 비어 있습니다
check-both-piped = 입력과 출력 중 하나만 표준 입력에서 읽을 수 있습니다
check-no-third = { $name } 경로를 찾을 수 없습니다. 세 번째 인자는 정답 파일이거나 Kattis 채점기의 피드백 폴더여야 합니다
