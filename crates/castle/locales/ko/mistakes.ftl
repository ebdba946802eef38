# Each mistake's cause, a clause with no full stop, and its fix.

same-room-cause = 양쪽이 같은 방인 벽을 허물어서 그 방의 넓이를 두 번 더합니다
same-room-fix = 벽 양쪽 칸이 서로 다른 방일 때만 두 넓이를 더하세요.

two-largest-cause = 맞닿아 있는지 보지 않고 가장 넓은 두 방의 넓이를 더합니다
two-largest-fix = 벽을 사이에 두고 맞닿은 두 방만 합칠 수 있습니다.

rooms-by-size-cause = 방을 넓이로 구별해서 넓이가 같은 두 방은 합치지 못합니다
rooms-by-size-fix = 넓이가 같아도 서로 다른 방이면 합칠 수 있습니다.

header-swapped-cause = 입력 맨 앞의 두 수를 서로 바꿔 읽습니다
header-swapped-fix = boj와 usaco에서는 너비를, ioi와 openjudge에서는 높이를 먼저 읽으세요.

one-direction-cause = 가로 벽과 세로 벽 중 한 가지만 허물어 봅니다
one-direction-fix = 세로 벽과 가로 벽을 허문 결과가 모두 답에 반영되어야 합니다.

largest-only-cause = 가장 넓은 방의 벽만 허물어 봐서 다른 두 방이 더 넓은 방이 되는 경우를 놓칩니다
largest-only-fix = 서로 다른 두 방 사이의 벽을 모두 허물어 보세요.

last-line-skipped-cause = 두 반복문이 한 칸 일찍 끝날 때처럼, 마지막 행과 열 안의 벽을 놓칩니다
last-line-skipped-fix = 마지막 행의 칸에서도 동쪽 벽을, 마지막 열의 칸에서도 남쪽 벽을 허물어 봐야 합니다.

top-row-skipped-cause = 반복문이 맨 윗행을 빼먹을 때처럼, 그 행 안의 벽을 놓칩니다
top-row-skipped-fix = 맨 윗행의 칸은 북쪽에 이웃이 없어도 동쪽 벽은 허물어 봐야 합니다.

width-for-height-cause = 허물 벽을 찾을 때 너비와 높이를 혼동해서 성의 일부를 놓칩니다
width-for-height-fix = 반복문과 범위 검사마다 행은 높이와, 열은 너비와 비교하세요.

wrong-tie-cause = 결과가 같은 벽 중에서 엉뚱한 벽을 고르거나, 벽을 반대쪽 칸 기준으로 출력합니다
wrong-tie-fix = 벽은 N 또는 E로만 출력하세요. 가장 서쪽 칸, 그다음 가장 남쪽 칸, 그다음 N 순으로 고르세요.
