### The pictures that `explain` and `mistakes` draw.

drawing-limit = { $side } by { $side } rooms and { $switches } switches

## Captions

caption-input = The barn is { $side } by { $side }, with { $switches ->
        [one] one switch
       *[other] { $switches } switches
    }. The walker starts in { $start }, the only lit room.

# A wave enters $rooms rooms, of which $room is the first.
caption-no-switch = She enters { $rooms ->
        [1] { $room }
       *[other] { $rooms } rooms
    } and finds no switch.
caption-wave = She enters { $rooms ->
        [1] { $room }
       *[other] { $rooms } rooms
    } and uses { $switches ->
        [one] one switch
       *[other] { $switches } switches
    }, lighting { $lit ->
        [one] one dark room
       *[other] { $lit } dark rooms
    }.
caption-late = She has already passed { $rooms ->
        [1] { $room }
       *[other] { $rooms } of them
    }.

caption-ending = The walk ends with { $lit ->
        [one] one room
       *[other] { $lit } rooms
    } lit: { $reached } reached, and { $out_of_reach } out of reach.
caption-miscount = The count comes to { $answer }.

## Legends

legend-dark = dark
legend-reached = lit and reached
legend-not-reached = lit, not reached
legend-out-of-reach = lit, out of reach
legend-has-switches = has a switch
legend-entered = entered in this wave
legend-just-lit = lit in this wave
legend-late-light = late light: lit once passed
legend-switch-used = a switch used
legend-first-switch = the switch that lit a room
legend-times-counted = times counted, if not once

## What a page says of the room under the pointer

hover-no-switches = no switches
hover-switches = switches for { $rooms }
hover-many-switches = switches for { $rooms } and { $more } more

## The table of answers

table-rooms-lit = rooms lit

## The same legends in a report, where all of them share one line

legend-dark-short = dark
legend-reached-short = reached
legend-not-reached-short = lit
legend-out-of-reach-short = lit only
legend-entered-short = entered
legend-just-lit-short = just lit
legend-late-light-short = lit late
legend-times-counted-short = times counted
