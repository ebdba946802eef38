# Each mistake's cause, a clause with no full stop, and its fix.

counts-visited-cause = the rooms reached are counted, not the rooms lit
counts-visited-fix = Count a room when its light comes on, whether or not she can get there.

late-light-cause = the walk never goes back for a room that is lit after it was passed
late-light-fix = A room that is lit beside any room already visited must still be entered.

teleport-cause = every lit room is entered, whether or not it can be reached
teleport-fix = Enter a lit room only once it shares a side with a room already visited.

double-count-cause = a room is counted again for each switch that lights it
double-count-fix = Add to the count only when the room was dark before the switch.

one-switch-cause = only one switch of each room is used
one-switch-fix = A room may have several switches, and all of them must be used.

start-uncounted-cause = the first room, which is lit from the start, is left out of the count
start-uncounted-fix = Room (1, 1) counts once, whether or not a switch lights it.

start-twice-cause = one room too many is counted, as when the first room is counted twice
start-twice-fix = The answer is the number of lit rooms, (1, 1) among them, with nothing added.

diagonal-steps-cause = the walk steps to rooms that share only a corner
diagonal-steps-fix = Step only up, down, left and right.

right-and-down-cause = the walk only ever goes right or down
right-and-down-fix = Steps up and left must work too: the way to a room may need them.

two-way-switch-cause = each switch works both ways, so the room that it lights can light it back
two-way-switch-fix = The switch `x y a b` can be used only in room (x, y).

stops-early-cause = the search stops when a sweep lights nothing, though new rooms came into reach
stops-early-fix = The search may stop only when no room was lit and no room was reached.

dead-end-cause = a room with no switch is skipped, so the walk never goes on from it
dead-end-fix = The walk must go on from a room even when that room has no switch.
