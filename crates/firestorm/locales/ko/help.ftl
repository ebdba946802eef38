### What `--help` says of this problem. Its English is in the code.

help-about = 얼음판을 돌리고 녹인 뒤 남은 얼음을 구합니다
help-edition-boj = 얼음의 합, 가장 큰 덩어리
help-size = 격자의 한 변 2^N(N = 3이면 8)
help-count = 시전 횟수 Q
