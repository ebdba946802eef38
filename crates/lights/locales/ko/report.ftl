### What the judge's report says of this problem.

# An input in a few words.
a-barn = { $side }×{ $side } 헛간, 스위치 { $switches }개

## The line of the output

line-rooms-lit = 불 켜진 방

## Each ends the sentence "It fails only when ..."

when-side-10 = N이 10 이상일 때
when-side-100 = N이 100일 때
when-many-switches = M이 10,000보다 클 때
when-most-switches = M이 20,000일 때
when-several-in-room = 스위치가 여러 개인 방이 있을 때
when-over-100-in-room = 스위치가 100개보다 많은 방이 있을 때
when-over-1000-in-room = 스위치가 1,000개보다 많은 방이 있을 때
when-switch-for-start = 방 (1, 1)의 불을 켜는 스위치가 있을 때
when-switch-for-own-room = 자기 방의 불을 켜는 스위치가 있을 때
when-repeated-switch = 같은 스위치가 두 번 주어질 때
when-needless-switch = 이미 켜진 방의 스위치를 누르게 될 때
when-nothing-lit = 다른 방의 불을 하나도 켤 수 없을 때
when-over-1000-lit = 불을 켤 수 있는 방이 1,000개보다 많을 때
when-room-out-of-reach = 불은 켜지만 갈 수 없는 방이 있을 때
when-switch-out-of-reach = 누르러 갈 수 없는 스위치가 있을 때
when-late-light = 옆을 지나간 뒤에야 불이 켜지는 방이 있을 때
when-room-without-switch = 스위치가 없는 방에 들어갈 때
when-last-row-reached = 마지막 행까지 갈 때
when-last-column-reached = 마지막 열까지 갈 때
when-up-or-left = 위나 왼쪽으로 가야 닿는 방이 있을 때

## Each ends the sentence "It prints ..."

trivial-first-room = 시작 방을 벗어나지 않았을 때 켜지는 방의 수
trivial-every-switch = 모든 스위치를 눌렀을 때 켜지는 방의 수
