# Each mistake's cause, a clause with no full stop, and its fix.

melt-in-place-cause = 훑는 도중에 얼음을 녹여서 뒤의 칸이 이미 녹은 결과를 봅니다
melt-in-place-fix = 어느 칸이 녹을지는 아직 아무 칸도 녹지 않은 격자만 보고 정해야 합니다.

counter-clockwise-cause = 부분 격자를 반시계 방향으로 돌립니다
counter-clockwise-fix = 한 변이 s인 부분 격자에서, 0부터 셀 때 (r, c)의 얼음을 (c, s - 1 - r) 칸으로 옮기세요.

quadrant-shift-cause = 부분 격자를 4등분한 조각을 돌리지 않고 자리만 옮깁니다
quadrant-shift-fix = 칸 단위로 돌리세요. 한 변이 s인 부분 격자에서 (r, c)의 얼음은 (c, s - 1 - r) 칸으로 갑니다.

negative-ice-cause = 얼음이 없는 칸도 녹여서 얼음의 양이 음수가 됩니다
negative-ice-fix = 얼음의 양이 0보다 큰 칸만 녹이세요.

skip-level-zero-cause = 단계가 0인 시전을 건너뛰어서 얼음도 녹이지 않습니다
skip-level-zero-fix = 단계가 0이면 회전은 없어도 얼음은 녹아야 합니다.

melt-first-cause = 부분 격자를 돌리기 전에 얼음을 녹입니다
melt-first-fix = 시전할 때마다 모든 부분 격자를 먼저 돌리고, 그다음에 녹이세요.

lone-cell-cause = 한 칸짜리 덩어리의 크기를 0으로 셉니다
lone-cell-fix = 이웃에 얼음이 없는 칸도 덩어리이고, 그 크기는 1입니다.

no-ice-cause = 얼음이 남지 않았을 때 가장 큰 덩어리의 크기로 0이 아닌 값을 출력합니다
no-ice-fix = 얼음이 없으면 둘째 줄에 0을 출력해야 합니다.

clump-from-empty-cause = 얼음이 없는 칸에서도 덩어리 탐색을 시작합니다
clump-from-empty-fix = 마지막 시전 뒤에도 얼음이 남은 칸에서만 덩어리 탐색을 시작해야 합니다.

mirrored-cause = 부분 격자를 대각선으로 뒤집기만 해서 회전이 절반만 됩니다
mirrored-fix = 한 변이 s인 부분 격자에서, 0부터 셀 때 (r, c)의 얼음은 (c, s - 1 - r) 칸으로 가야 합니다.

diagonal-clumps-cause = 꼭짓점만 맞닿은 칸도 한 덩어리로 묶습니다
diagonal-clumps-fix = 덩어리는 상하좌우로만 넓히세요.

icy-border-cause = 격자 바깥을 얼음으로 쳐서 가장자리가 덜 녹습니다
icy-border-fix = 격자 안에 있고 얼음도 있는 이웃만 세세요. 그 수가 3보다 작으면 녹습니다.

start-counted-twice-cause = 첫 칸을 두 번 셀 때처럼, 덩어리의 크기를 1만큼 크게 셉니다
start-counted-twice-fix = 덩어리의 각 칸은 첫 칸도 포함해 한 번씩만 세야 합니다.

never-queued-cause = 이웃을 큐에 넣지 않을 때처럼, 탐색이 시작 칸에서 한 칸 만에 끝납니다
never-queued-fix = 새로 찾은 얼음 칸마다 그 칸에서 탐색을 이어 가야 합니다.

# Why an online judge may accept a program with this mistake.
lone-cell-tolerated = 문제를 두 칸 이상이어야 덩어리라는 뜻으로 읽을 수도 있습니다.
