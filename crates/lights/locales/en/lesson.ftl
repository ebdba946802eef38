### The statement and the hints.

title = Switching on the Lights

rules =
    A barn is an N by N grid of rooms. Room (x, y) is in row x and column y, counting from 1. At
    first only room (1, 1) is lit, and a walker stands in it.

    Some rooms have switches, and each switch lights one room, which may be anywhere. The walker
    may use all the switches of the room she is in. She may step up, down, left or right, but only
    into a lit room, and she may go back and forth as often as she likes. A room that is lit stays
    lit.

    Find how many rooms can be lit. Room (1, 1) counts, and so does a lit room that she can never
    reach.

input =
    The first line has N and the number of switches M.

    Each of the next M lines has four numbers `x y a b`: a switch in room (x, y) lights room (a, b).

output = Print one line with the number of rooms that can be lit.

capacity = Solving takes N { $min_side } to { $max_side } and M { $min_switches } to { $max_switches }.
limits =
    - N is { $min_side } to { $max_side }, and M is { $min_switches } to { $max_switches }.
    - x, y, a and b are each 1 to N.
    - A room may have several switches, and several switches may light the same room.
    - A switch may be listed twice, and may be for its own room or for room (1, 1).

hint-two-states =
    A room can be lit, and a room can be visited, and these are not the same. Follow the sample by
    hand with a mark for each. Which of the two does the answer count?

hint-search =
    Keep a list of switches for each room, and search (BFS or DFS) from (1, 1). On entering a
    room, use all its switches, and then go on to the neighbours that are lit.

    One such search is not enough. What if a room was dark when you passed it, and is lit later
    from far away?

hint-restart =
    The usual first attempt starts the search again whenever a new room is lit. That is right, but
    10,000 searches of up to 10,000 rooms each are tens of millions of steps.

    The walker can always go back to any room that she has visited. So at the moment when a room is
    lit, what is the one thing that tells you whether she can get there?

hint-whole =
    A room can be entered once it is lit and touches a visited room, and either may come first.
    So a room enters the queue in two ways: as a lit neighbour of the room that you are in, or as a
    room that has just been lit and has a visited neighbour. Each room enters once, and each switch
    is used once.

    The traps are in the counting. Count lit rooms, and not visited ones. Count a room only when it
    goes from dark to lit, and remember that (1, 1) is lit from the start.
