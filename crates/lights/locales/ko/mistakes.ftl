# Each mistake's cause, a clause with no full stop, and its fix.

counts-visited-cause = 불을 켠 방이 아니라 방문한 방을 셉니다
counts-visited-fix = 갈 수 있는 방인지와 상관없이, 불이 켜질 때 그 방을 세세요.

late-light-cause = 지나친 뒤에야 불이 켜진 방으로 되돌아가지 않습니다
late-light-fix = 이미 방문한 방의 옆방에 불이 켜지면 그 방도 탐색에 넣으세요.

teleport-cause = 갈 수 있는지 보지 않고 불이 켜진 방에 모두 들어갑니다
teleport-fix = 불이 켜진 방이라도 이미 방문한 방과 변을 맞대고 있을 때만 들어가세요.

double-count-cause = 같은 방을 켜는 스위치가 나올 때마다 그 방을 또 셉니다
double-count-fix = 스위치를 누르기 전에 불이 꺼져 있던 방만 세세요.

one-switch-cause = 방마다 스위치를 하나만 저장합니다
one-switch-fix = 방마다 스위치 목록을 두고, 그 스위치를 모두 누르세요.

start-uncounted-cause = 처음부터 불이 켜져 있는 시작 방을 세지 않습니다
start-uncounted-fix = 시작 방 (1, 1)에 불이 켜졌다고 표시하고, 개수를 1부터 세세요.

start-twice-cause = 시작 방을 처음에 세고, 스위치를 누를 때나 마지막에 또 셉니다
start-twice-fix = 탐색을 시작하기 전에 (1, 1)에 불이 켜졌다고 표시하고, 한 번만 세세요.

diagonal-steps-cause = 꼭짓점만 맞닿은 대각선 방으로도 이동합니다
diagonal-steps-fix = 상하좌우로만 이동하세요.

right-and-down-cause = 오른쪽과 아래로만 이동합니다
right-and-down-fix = 네 방향을 모두 살펴보세요. 위나 왼쪽으로 가야 닿는 방도 있습니다.

two-way-switch-cause = 스위치를 양방향으로 저장해서 반대쪽 방에서도 불을 켭니다
two-way-switch-fix = 스위치 `x y a b`는 (x, y) 방의 목록에만 저장하세요.

stops-early-cause = 새로 갈 수 있는 방이 생겨도, 새로 켠 불이 없으면 탐색을 끝냅니다
stops-early-fix = 새로 불을 켠 방이나 새로 방문한 방이 하나라도 있으면 다시 훑으세요.

dead-end-cause = 스위치가 없는 방을 건너뛰어서 그 방에서 더 나아가지 못합니다
dead-end-fix = 스위치 목록이 비어 있는 방에서도 이웃한 방을 살펴보세요.
