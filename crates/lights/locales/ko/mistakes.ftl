# Each mistake's cause, a clause with no full stop, and its fix.

counts-visited-cause = 불을 켠 방이 아니라 방문한 방을 셉니다
counts-visited-fix = 갈 수 있는 방인지와 상관없이, 불이 켜질 때 그 방을 세세요.

late-light-cause = 지나친 뒤에야 불이 켜진 방으로 되돌아가지 않습니다
late-light-fix = 이미 방문한 방의 옆방에 불이 켜지면 그 방에도 들어가야 합니다.

teleport-cause = 갈 수 있는지 보지 않고 불이 켜진 방에 모두 들어갑니다
teleport-fix = 불이 켜진 방이라도 이미 방문한 방과 변을 맞대고 있을 때만 들어가세요.

double-count-cause = 같은 방을 켜는 스위치가 나올 때마다 그 방을 또 셉니다
double-count-fix = 스위치를 누르기 전에 불이 꺼져 있던 방만 세세요.

one-switch-cause = 방마다 스위치를 하나만 누릅니다
one-switch-fix = 한 방에 스위치가 여러 개일 수 있고, 모두 눌러야 합니다.

start-uncounted-cause = 처음부터 불이 켜져 있는 시작 방을 세지 않습니다
start-uncounted-fix = (1, 1) 방은 그 방을 켜는 스위치가 있든 없든 한 번 세야 합니다.

start-twice-cause = 시작 방을 두 번 셀 때처럼, 방을 하나 더 셉니다
start-twice-fix = 답은 (1, 1)을 포함해 불이 켜진 방의 수이고, 거기에 더하는 것은 없습니다.

diagonal-steps-cause = 꼭짓점만 맞닿은 대각선 방으로도 이동합니다
diagonal-steps-fix = 상하좌우로만 이동하세요.

right-and-down-cause = 오른쪽과 아래로만 이동합니다
right-and-down-fix = 위와 왼쪽으로도 이동할 수 있어야 합니다. 그래야만 닿는 방도 있습니다.

two-way-switch-cause = 스위치가 양방향으로 동작해서 반대쪽 방에서도 불을 켭니다
two-way-switch-fix = 스위치 `x y a b`는 (x, y) 방에서만 누를 수 있습니다.

stops-early-cause = 새로 갈 수 있는 방이 생겨도, 새로 켠 불이 없으면 탐색을 끝냅니다
stops-early-fix = 새로 불을 켠 방도, 새로 방문한 방도 없을 때만 탐색을 끝내야 합니다.

dead-end-cause = 스위치가 없는 방을 건너뛰어서 그 방에서 더 나아가지 못합니다
dead-end-fix = 스위치가 없는 방에서도 이웃한 방으로 계속 나아가야 합니다.
