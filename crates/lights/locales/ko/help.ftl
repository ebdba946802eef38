### What `--help` says of this problem. Its English is in the code.

help-about = 어두운 헛간에서 불을 켤 수 있는 방을 셉니다
help-edition-boj = 표준 입출력 사용
help-edition-usaco = lightson.in, lightson.out 파일도 사용 가능
help-size = 헛간의 한 변 N
help-count = 스위치의 개수 M
