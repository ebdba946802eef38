### What the library says about an input. The English is in its code, in each `phrase!`.

scan-casts = 시전 횟수 Q
scan-cell = { $cell } 칸의 얼음
scan-cast = { $count }번 중 { $number }번째 시전의 단계
scan-grid = 격자
scan-last-level = 마지막 단계
scan-side = 격자의 한 변은 2^N이므로, N = 3이면 8 × 8입니다
scan-level = 단계는 N 이하입니다. 격자에 수가 너무 많지 않은지 확인하세요
