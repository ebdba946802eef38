### What the judge's report says of this problem.

# An input in a few words.
a-castle = 너비 { $width }, 높이 { $height }, 방 { $rooms }개인 성

## The lines of the output

line-rooms = 방의 개수
line-largest = 가장 넓은 방
line-after-removal = 벽을 허문 뒤
line-wall = 허물 벽

## Each ends the sentence "It fails only when ..."

when-not-square = 성이 정사각형이 아닐 때
when-wider = 성의 너비가 높이보다 클 때
when-higher = 성의 높이가 너비보다 클 때
when-one-line = 성이 한 행이거나 한 열일 때
when-longest-side = 성의 한 변이 50일 때
when-open-cell = 벽이 하나도 없는 칸이 있을 때
when-all-single = 모든 방이 한 칸짜리일 때
when-over-100-rooms = 방이 100개보다 많을 때
when-over-255-rooms = 방이 255개보다 많을 때
when-over-1000-rooms = 방이 1,000개보다 많을 때
when-large-room = 255칸보다 넓은 방이 있을 때
when-wall-inside-room = 양쪽이 같은 방인 벽이 있을 때
when-tie = 똑같이 좋은 벽이 여러 개일 때
when-wall-upright = 허물어야 할 벽이 세로 벽일 때
when-wall-level = 허물어야 할 벽이 가로 벽일 때
when-wall-in-top-row = 허물어야 할 벽이 첫 행에 있을 때
when-wall-in-last-row = 허물어야 할 벽이 마지막 행에 있을 때
when-wall-in-first-column = 허물어야 할 벽이 첫 열에 있을 때
when-wall-in-last-column = 허물어야 할 벽이 마지막 열에 있을 때
when-largest-left-out = 합쳐야 할 두 방에 가장 넓은 방이 빠질 때

## Each ends the sentence "It prints ..."

trivial-cells = 전체 칸의 수
trivial-largest = 가장 넓은 방의 넓이
