### What `--help` says of this problem. Its English is in the code.

help-about = 성의 방을 세고, 허물었을 때 방이 가장 넓어지는 벽을 찾습니다
help-edition-boj = 너비 먼저. 방의 개수, 가장 넓은 방, 벽을 허문 뒤 가장 넓은 방
help-edition-usaco = boj와 같고, `4 1 E`처럼 허물 벽도 출력
help-edition-ioi = 높이 먼저. 방의 개수, 가장 넓은 방, 허물 벽 아무거나
help-edition-openjudge = 높이 먼저. 방의 개수, 가장 넓은 방
help-size = 성의 긴 변
