### The pictures that `explain` and `mistakes` draw.

drawing-limit = { $side }×{ $side }칸

## Captions

caption-input = 성의 너비는 { $width }, 높이는 { $height }입니다. 칸에 적힌 수는 그 칸에 있는 벽의 값을 더한 것입니다. 서쪽은 1, 북쪽은 2, 동쪽은 4, 남쪽은 8입니다.
caption-room = { $start }에서 탐색을 시작해 { $room }번 방을 찾습니다. 넓이는 { $cells }칸입니다.
caption-ending = 방은 모두 { $rooms }개이고, 가장 넓은 방은 { $cells }칸입니다.
caption-joins-two-rooms = { $cell }의 { $side } 벽을 허물면 두 방이 합쳐져 { $first } + { $second } = { $sum }칸이 됩니다.
caption-joins-one-room = { $cell }의 { $side } 벽을 허물고 같은 방을 두 번 더해 { $first } + { $second } = { $sum }칸이 됩니다.
caption-adds-rooms-apart = 맞닿지 않은 두 방을 더해 { $first } + { $second } = { $sum }칸이 됩니다.
caption-finds-no-wall = 허물어서 두 방을 합칠 수 있는 벽을 찾지 못합니다.

side-west = 서쪽
side-north = 북쪽
side-east = 동쪽
side-south = 남쪽

## Legends

legend-wall = 벽
legend-wall-sum = 벽의 값을 더한 수
legend-room = 방
legend-room-size = 방의 넓이
legend-new-room = 방금 찾은 방
legend-not-reached = 아직 방문하지 않은 칸
legend-largest-room = 가장 넓은 방
legend-joined-rooms = 합쳐지는 방
legend-other-rooms = 나머지 방
legend-removed-wall = 허물 벽

## What a page says of the cell under the pointer

hover-room = { $room }번 방, 넓이 { $cells }칸
hover-walls = 벽 { $sum }: { $sides }
hover-no-walls = 벽 0: 없음

## The table of answers

table-rooms = 방의 개수
table-largest = 가장 넓은 방
table-largest-after-removal = 허문 뒤 가장 넓은 방
table-wall = 허물 벽
table-no-wall = 없음

## The same legends in a report, where all of them share one line

legend-wall-short = 벽
legend-wall-sum-short = 벽의 합
legend-room-size-short = 방 넓이
legend-new-room-short = 새 방
legend-not-reached-short = 미방문
legend-largest-room-short = 최대 방
legend-joined-rooms-short = 합쳐지는 방
legend-removed-wall-short = 허물 벽
