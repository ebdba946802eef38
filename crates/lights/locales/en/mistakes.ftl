# Each mistake's cause, a clause with no full stop, and its fix.

counts-visited-cause = the rooms reached are counted, not the rooms lit
counts-visited-fix = Count a room when its light comes on, whether or not she can get there.

late-light-cause = the walk never goes back for a room that is lit after it was passed
late-light-fix = When a switch lights a room beside one already visited, add that room to the search.

teleport-cause = every lit room is entered, whether or not it can be reached
teleport-fix = Enter a lit room only once it shares a side with a room already visited.

double-count-cause = a room is counted again for each switch that lights it
double-count-fix = Add to the count only when the room was dark before the switch.

one-switch-cause = only one switch is kept for each room
one-switch-fix = Keep a list of switches for each room, and use them all.

start-uncounted-cause = the first room, which is lit from the start, is left out of the count
start-uncounted-fix = Mark (1, 1) as lit, and start the count at 1.

start-twice-cause = the first room is counted at the start, and again by a switch or at the end
start-twice-fix = Mark (1, 1) as lit before the walk begins, and count it only once.

diagonal-steps-cause = the walk steps to rooms that share only a corner
diagonal-steps-fix = Step only up, down, left and right.

right-and-down-cause = the walk only ever goes right or down
right-and-down-fix = Try all four sides: the way to a room may lead up or left.

two-way-switch-cause = each switch is stored both ways, so the room that it lights can light it back
two-way-switch-fix = Store `x y a b` only in the list of room (x, y).

stops-early-cause = the search stops when a sweep lights nothing, though new rooms came into reach
stops-early-fix = Sweep again whenever a room was lit or a room was reached.

dead-end-cause = a room with no switch is skipped, so the walk never goes on from it
dead-end-fix = Look at a room's neighbours even when its list of switches is empty.
