# Each mistake's cause, a clause with no full stop, and its fix.

same-room-cause = 양쪽이 같은 방인 벽을 허물어서 그 방의 넓이를 두 번 더합니다
same-room-fix = 벽 양쪽 칸의 방 번호가 다를 때만 두 넓이를 더하세요.

two-largest-cause = 맞닿아 있는지 보지 않고 가장 넓은 두 방의 넓이를 더합니다
two-largest-fix = 벽을 하나씩 살펴보며 그 벽이 가르는 두 방의 넓이를 더하세요.

rooms-by-size-cause = 방을 넓이로 구별해서 넓이가 같은 두 방은 합치지 못합니다
rooms-by-size-fix = 방마다 번호를 따로 붙이고 그 번호를 비교하세요.

header-swapped-cause = 입력 맨 앞의 두 수를 서로 바꿔 읽습니다
header-swapped-fix = boj와 usaco에서는 너비를, ioi와 openjudge에서는 높이를 먼저 읽으세요.

one-direction-cause = 가로 벽과 세로 벽 중 한 가지만 허물어 봅니다
one-direction-fix = 모든 칸에서 동쪽 벽과 남쪽 벽을 둘 다 허물어 보세요.

largest-only-cause = 가장 넓은 방의 벽만 허물어 봐서 다른 두 방이 더 넓은 방이 되는 경우를 놓칩니다
largest-only-fix = 서로 다른 두 방 사이의 벽을 모두 허물어 보세요.

last-line-skipped-cause = 두 반복문이 한 칸 일찍 끝나서 마지막 행과 열 안의 벽을 놓칩니다
last-line-skipped-fix = 모든 칸을 방문하고, 동쪽 칸과 남쪽 칸의 범위는 따로 검사하세요.

top-row-skipped-cause = 반복문이 맨 윗행을 빼먹어서 그 행 안의 벽을 놓칩니다
top-row-skipped-fix = 맨 윗행도 방문하세요. 그 행의 칸은 북쪽에는 이웃이 없어도 동쪽에는 있습니다.

width-for-height-cause = 허물 벽을 찾을 때 너비와 높이를 혼동해서 성의 일부를 놓칩니다
width-for-height-fix = 반복문과 범위 검사마다 행은 높이와, 열은 너비와 비교하세요.

wrong-tie-cause = 결과가 같은 벽 중에서 엉뚱한 벽을 고르거나, 벽을 반대쪽 칸 기준으로 출력합니다
wrong-tie-fix = 벽은 N 또는 E로만 출력하세요. 가장 서쪽 칸, 그다음 가장 남쪽 칸, 그다음 N 순으로 고르세요.
