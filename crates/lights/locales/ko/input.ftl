### What the library says about an input. The English is in its code, in each `phrase!`.

scan-side = 헛간의 크기 N
scan-switches = 스위치의 개수 M
scan-switch = { $count }개 중 { $number }번째 스위치의 { $field }
scan-row = 행
scan-column = 열
scan-lit-row = 대상 방의 행
scan-lit-column = 대상 방의 열
scan-header = 첫 줄
scan-last-switch = 마지막 스위치
scan-rooms = 방의 좌표는 1부터 N까지이고, 첫 줄은 `N M`입니다
