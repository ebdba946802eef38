### What the judge's report says of this problem.

# An input in a few words.
a-barn = { $switches ->
    [one] a barn { $side } by { $side } with one switch
   *[other] a barn { $side } by { $side } with { $switches } switches
}

## The line of the output

line-rooms-lit = rooms lit

## Each ends the sentence "It fails only when ..."

when-side-10 = N is 10 or more
when-side-100 = N is 100
when-many-switches = M is more than 10,000
when-most-switches = M is 20,000
when-several-in-room = a room has several switches
when-over-100-in-room = a room has more than 100 switches
when-over-1000-in-room = a room has more than 1,000 switches
when-switch-for-start = a switch is for room (1, 1)
when-switch-for-own-room = a switch is for its own room
when-repeated-switch = the same switch is listed twice
when-needless-switch = a switch is for a room that is already lit
when-nothing-lit = no other room can be lit
when-over-1000-lit = more than 1,000 rooms can be lit
when-room-out-of-reach = a lit room is out of reach
when-switch-out-of-reach = a switch is out of reach
when-late-light = a room is lit after the walk has passed it
when-room-without-switch = the walk enters a room with no switch
when-last-row-reached = the walk reaches the last row
when-last-column-reached = the walk reaches the last column
when-up-or-left = the way to a room leads up or left

## Each ends the sentence "It prints ..."

trivial-first-room = the count of a walk that never leaves the first room
trivial-every-switch = the count of a walk that uses every switch
