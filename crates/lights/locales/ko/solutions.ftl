### The comments of the model solutions in src/lab/statement/programs.

solution-idea = 너비 우선 탐색(BFS) 한 번이면 충분합니다. 불이 켜져 있고 방문한 방과 맞닿은 방에는 들어갈 수 있습니다. 두 조건 중 어느 쪽이 먼저 만족될지 모르므로 두 순간에 모두 확인합니다. 방과 스위치를 한 번씩만 처리하므로 시간 복잡도는 O(N * N + M)입니다.
solution-border = 방의 좌표는 1부터 셉니다. 불이 켜지지 않는 방으로 테두리를 두르면 범위 검사가 필요 없습니다.
solution-switches = 이 방의 스위치로 불을 켤 수 있는 방들입니다. 한 방에 스위치가 여러 개일 수 있습니다.
solution-visit = 큐에 넣을 때 방문 표시를 해야 같은 방이 두 번 들어가지 않습니다.
solution-start = 시작하는 방은 처음부터 불이 켜져 있고, 답에도 포함됩니다.
solution-use-switches = 이 방의 스위치를 모두 누릅니다. 처음으로 불이 켜진 방만 셉니다.
solution-late-light = 불이 꺼져 있을 때 이미 지나친 방일 수 있고, 탐색은 그곳으로 되돌아가지 않습니다. 그래서 방문한 방과 맞닿아 있으면 지금 바로 큐에 넣습니다.
solution-walk = 이미 불이 켜져 있는 이웃 방으로 이동합니다.
solution-answer = 답은 방문한 방의 개수가 아니라 불이 켜진 방의 개수입니다.
