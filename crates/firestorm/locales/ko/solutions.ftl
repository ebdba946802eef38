### The comments of the model solutions in src/lab/statement/programs.

solution-idea = 문제에 적힌 그대로 시뮬레이션합니다. 시전할 때마다 부분 격자를 돌려 새 격자에 쓰고, 녹을 칸을 모두 표시한 다음에 한꺼번에 녹입니다. 마지막에 너비 우선 탐색(BFS)으로 덩어리의 크기를 잽니다. 시간 복잡도는 O(Q * 4^N)입니다.
solution-border = 행과 열은 1부터 셉니다. 얼음이 없는 칸으로 테두리를 두르면 범위 검사가 필요 없습니다.
solution-turn = 모든 부분 격자를 돌립니다. 새 격자에 써야 아직 읽지 않은 칸을 덮어쓰지 않습니다.
solution-clockwise = 시계 방향으로 돌리면 위에서 i번째 행이 오른쪽에서 i번째 열이 됩니다.
solution-melt = 모든 칸이 동시에 녹으므로 녹을 칸을 먼저 모아 둡니다. 검사하면서 바로 녹이면 뒤에 검사하는 칸의 결과가 달라집니다.
solution-no-ice = 얼음이 없는 칸은 더 줄어들지 않습니다.
solution-clump = 덩어리 하나를 모두 방문하고, 칸의 개수를 반환합니다.
solution-level-zero = 단계가 0이면 아무것도 돌지 않지만 얼음은 녹습니다.
solution-answers = 탐색은 얼음이 있는 칸에서만 시작합니다. 얼음이 하나도 없으면 가장 큰 덩어리의 크기는 0입니다.
