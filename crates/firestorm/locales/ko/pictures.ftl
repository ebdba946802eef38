### The pictures that `explain` and `mistakes` draw.

drawing-limit = { $side }×{ $side }칸, 시전 { $casts }회

## Captions

caption-input = 격자의 크기는 { $side }×{ $side }이고, 얼음의 합은 { $total }입니다. 앞으로 { $casts }번 시전합니다.
caption-ending = { $casts }번 시전한 뒤 남은 얼음의 합은 { $total }, 가장 큰 덩어리의 크기는 { $clump }입니다.

## A cast's caption has three sentences: its level, its turn and its melting.

caption-cast = { $cast ->
        [1] 첫 번째
        [2] 두 번째
        [3] 세 번째
       *[other] { $cast }번째
    } 시전의 단계는 { $level }입니다.

caption-no-turn = 아무것도 돌지 않습니다.
caption-clockwise = { $side }×{ $side } 부분 격자가 각각 시계 방향으로 돕니다.
caption-counter-clockwise = { $side }×{ $side } 부분 격자가 각각 반시계 방향으로 돕니다.
caption-quadrants-clockwise = { $side }×{ $side } 부분 격자를 4등분한 조각이 돌지 않고 시계 방향으로 자리만 옮깁니다.
caption-quadrants-counter-clockwise = { $side }×{ $side } 부분 격자를 4등분한 조각이 돌지 않고 반시계 방향으로 자리만 옮깁니다.
caption-transpose = { $side }×{ $side } 부분 격자가 각각 왼쪽 위에서 내려오는 대각선을 축으로 뒤집힙니다.
caption-anti-transpose = { $side }×{ $side } 부분 격자가 각각 오른쪽 위에서 내려오는 대각선을 축으로 뒤집힙니다.

caption-melts-after = { $cells ->
        [0] 녹는 칸은 없습니다.
       *[other] 그다음 { $cells }칸이 녹습니다.
    }
caption-melts-before = { $cells ->
        [0] 그 전에 녹는 칸은 없습니다.
       *[other] 그 전에 { $cells }칸이 먼저 녹습니다.
    }

## The titles of a cast's three grids

stage-before = 시전 전
stage-turned = 회전 후
stage-melted = 녹은 후

## Legends

legend-amount = 얼음의 양
legend-ice = 얼음(진할수록 많음)
legend-below-zero = 음수가 된 칸
legend-block = 부분 격자의 경계
legend-followed-row = 한 행의 회전 전후 위치
legend-melted = 1만큼 녹은 칸
legend-largest-clump = 가장 큰 덩어리
legend-counted-twice = 두 번 센 칸

## The table of answers

table-total = 남은 얼음의 합
table-largest-clump = 가장 큰 덩어리

## The same legends in a report, where all of them share one line

legend-amount-short = 얼음
legend-below-zero-short = 음수
legend-block-short = 부분 격자
legend-followed-row-short = 한 행의 회전
legend-melted-short = 녹음
