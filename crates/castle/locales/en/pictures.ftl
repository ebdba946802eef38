### The pictures that `explain` and `mistakes` draw.

drawing-limit = { $side } by { $side } cells

## Captions

caption-input = The castle is { $width } wide and { $height } high. Each number is the sum of its cell's walls: west 1, north 2, east 4, south 8.
caption-room = A flood from { $start } finds room { $room }, which has { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }.
caption-ending = The castle has { $rooms ->
        [one] one room
       *[other] { $rooms } rooms
    }, and the largest has { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }.
caption-joins-two-rooms = Removing the { $side } wall of { $cell } joins two rooms: { $first } + { $second } = { $sum } cells.
caption-joins-one-room = Removing the { $side } wall of { $cell } joins a room to itself: { $first } + { $second } = { $sum } cells.
caption-adds-rooms-apart = Two rooms that share no wall are added: { $first } + { $second } = { $sum } cells.
caption-finds-no-wall = No wall is found whose removal joins two rooms.

side-west = west
side-north = north
side-east = east
side-south = south

## Legends

legend-wall = a wall
legend-wall-sum = the sum of the cell's walls
legend-room = a room
legend-room-size = the room's size
legend-new-room = the room just found
legend-not-reached = not reached yet
legend-largest-room = the largest room
legend-joined-rooms = the rooms that are joined
legend-other-rooms = the other rooms
legend-removed-wall = the wall to remove

## What a page says of the cell under the pointer

hover-room = room { $room }, of { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }
hover-walls = walls { $sum }: { $sides }
hover-no-walls = walls 0: none

## The table of answers

table-rooms = rooms
table-largest = largest room
table-largest-after-removal = largest after removal
table-wall = wall
table-no-wall = none

## The same legends in a report, where all of them share one line

legend-wall-short = wall
legend-wall-sum-short = sum of walls
legend-room-size-short = room size
legend-new-room-short = new room
legend-not-reached-short = not reached
legend-largest-room-short = largest
legend-joined-rooms-short = joined
legend-removed-wall-short = removed
