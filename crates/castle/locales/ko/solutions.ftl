### The comments of the model solutions in src/lab/statement/programs.

solution-idea = 방마다 너비 우선 탐색(BFS)을 한 번씩 해서 번호를 붙이고 넓이를 기록합니다. 벽을 허문 뒤의 넓이는 그 벽 양쪽 방의 넓이를 더한 값이므로 다시 탐색할 필요가 없습니다. 시간 복잡도는 O(너비 * 높이)입니다.
solution-idea-rooms-only = 방마다 너비 우선 탐색(BFS)을 한 번씩 해서 번호를 붙이고 넓이를 기록합니다. 시간 복잡도는 O(너비 * 높이)입니다.
solution-sides = 서, 북, 동, 남 순서로, 그쪽 벽을 나타내는 값과 그쪽으로 한 칸 갈 때의 행과 열 변화량입니다.
solution-room = 각 칸이 속한 방의 번호입니다. 아직 방문하지 않은 칸은 -1입니다.
solution-sizes = 방 번호별 방의 넓이입니다.
solution-label = 방 하나의 모든 칸에 번호를 붙이고, 칸의 개수를 반환합니다.
solution-closed = 바깥벽은 모두 막혀 있으므로, 벽이 없는 쪽으로만 가면 범위를 벗어나지 않습니다.
solution-mark-early = 큐에 넣을 때 방문 표시를 해야 같은 칸이 두 번 들어가지 않습니다.
solution-joined = 두 방 사이의 벽을 허물었을 때의 넓이입니다. 벽 양쪽이 같은 방일 수도 있는데, 그런 벽은 허물어도 방이 넓어지지 않습니다.
solution-width-first = 너비(열의 개수)가 먼저 주어집니다.
solution-height-first = 높이(행의 개수)가 먼저 주어집니다.
solution-find-rooms = 아직 번호가 없는 칸을 만나면 새로운 방입니다.
solution-try-walls = 안쪽 벽은 모두 어떤 칸의 북쪽 벽이거나 동쪽 벽이므로, 이 두 방향만 확인합니다.
solution-first-tie = 넓이가 같으면 먼저 찾은 벽이 남습니다. 그래서 문제의 우선순위대로 서쪽 열부터, 같은 열에서는 남쪽 행부터, 같은 칸에서는 E보다 N을 먼저 봅니다.
solution-any-tie = 가장 좋은 벽이 여러 개라면 어느 것을 출력해도 됩니다. 여기서는 먼저 찾은 벽을 고릅니다.
solution-from-one = 출력할 때는 행과 열을 1부터 셉니다.
