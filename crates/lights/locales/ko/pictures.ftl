### The pictures that `explain` and `mistakes` draw.

drawing-limit = 방 { $side }×{ $side }개, 스위치 { $switches }개

## Captions

caption-input = 헛간의 크기는 { $side }×{ $side }이고, 스위치는 { $switches }개입니다. 유일하게 불이 켜진 방 { $start }에서 출발합니다.

# A wave enters $rooms rooms, of which $room is the first.
caption-no-switch = { $rooms ->
        [1] 방 { $room }에
       *[other] 방 { $rooms }개에
    } 들어가지만 스위치가 없습니다.
caption-wave = { $rooms ->
        [1] 방 { $room }에
       *[other] 방 { $rooms }개에
    } 들어가 스위치 { $switches }개를 누릅니다. { $lit ->
        [0] 새로 불이 켜지는 방은 없습니다.
       *[other] 방 { $lit }개에 새로 불이 켜집니다.
    }
caption-late = { $rooms ->
        [1] 방 { $room }의 옆은 이미 지나왔습니다.
       *[other] 그중 { $rooms }개는 이미 옆을 지나온 방입니다.
    }

caption-ending = 탐색이 끝나면 불이 켜진 방은 { $lit }개입니다. 그중 방문한 방은 { $reached }개, 가지 못한 방은 { $out_of_reach }개입니다.
caption-miscount = 그런데 센 값은 { $answer }입니다.

## Legends

legend-dark = 불이 꺼진 방
legend-reached = 불이 켜졌고 방문한 방
legend-not-reached = 불은 켜졌지만 아직 안 간 방
legend-out-of-reach = 불은 켜졌지만 가지 못한 방
legend-has-switches = 스위치가 있는 방
legend-entered = 이번에 들어간 방
legend-just-lit = 이번에 불이 켜진 방
legend-late-light = 지나친 뒤에 불이 켜진 방
legend-switch-used = 누른 스위치
legend-first-switch = 방에 불을 켠 스위치
legend-times-counted = 센 횟수(한 번이면 생략)

## What a page says of the room under the pointer

hover-no-switches = 스위치 없음
hover-switches = 스위치로 켜는 방: { $rooms }
hover-many-switches = 스위치로 켜는 방: { $rooms } 외 { $more }개

## The table of answers

table-rooms-lit = 불을 켠 방의 개수

## The same legends in a report, where all of them share one line

legend-dark-short = 꺼짐
legend-reached-short = 방문
legend-not-reached-short = 켜짐
legend-out-of-reach-short = 켰지만 못 감
legend-entered-short = 진입
legend-just-lit-short = 방금 켬
legend-late-light-short = 늦게 켬
legend-times-counted-short = 센 횟수
