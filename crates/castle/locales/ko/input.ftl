### What the library says about an input. The English is in its code, in each `phrase!`.

scan-width = 너비
scan-height = 높이
scan-cell = { $cell } 칸의 벽
scan-last-cell = 마지막 칸
scan-west = 서쪽
scan-north = 북쪽
scan-east = 동쪽
scan-south = 남쪽
scan-cells = 성의 칸은 1개 이상 { $cells }개 이하입니다
scan-swapped = 처음 두 수의 순서가 바뀌었습니다. 벽을 보면 너비 { $given_width }, 높이 { $given_height }인 성이 아니라 너비 { $width }, 높이 { $height }인 성입니다
scan-swap-them = 두 수를 서로 바꾸거나, { $first } 또는 { $second } 옵션을 쓰세요
scan-gap-closed = { $gap }. 성의 가장자리는 벽으로 칩니다
scan-gap = { $cell } 칸의 { $side } 바깥벽이 뚫려 있습니다
scan-one-sided = { $cell } 칸의 { $side }에는 벽이 있는데 { $other } 칸의 { $other_side }에는 없습니다
scan-both-sides = 두 칸 사이의 벽은 양쪽 칸에 모두 더해야 합니다: 서쪽 1, 북쪽 2, 동쪽 4, 남쪽 8
scan-one-room = 방이 적어도 두 개 있어야 하는데 하나뿐입니다
scan-no-wall = 이 형식에서는 두 방 사이의 벽을 출력해야 하는데 방이 하나뿐입니다
scan-other-editions = `boj` 형식과 `openjudge` 형식에서는 벽을 출력하지 않습니다
