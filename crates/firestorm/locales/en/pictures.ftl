### The pictures that `explain` and `mistakes` draw.

drawing-limit = { $side } by { $side } cells and { $casts } casts

## Captions

caption-input = The grid is { $side } by { $side } and holds { $total ->
        [one] one unit
       *[other] { $total } units
    } of ice, with { $casts ->
        [one] one cast
       *[other] { $casts } casts
    } to come.
caption-ending = After { $casts ->
        [one] one cast
       *[other] { $casts } casts
    }, the ice adds up to { $total } and the largest clump has size { $clump }.

## A cast's caption has three sentences: its level, its turn and its melting.

caption-cast = Cast { $cast } has level { $level }.

caption-no-turn = Nothing turns.
caption-clockwise = Each { $side } by { $side } block turns clockwise.
caption-counter-clockwise = Each { $side } by { $side } block turns counter-clockwise.
caption-quadrants-clockwise = The quadrants of each { $side } by { $side } block move clockwise, without turning.
caption-quadrants-counter-clockwise = The quadrants of each { $side } by { $side } block move counter-clockwise, without turning.
caption-transpose = Each { $side } by { $side } block is mirrored in the diagonal from its top left.
caption-anti-transpose = Each { $side } by { $side } block is mirrored in the diagonal from its top right.

caption-melts-after = Then { $cells ->
        [one] one cell melts
       *[other] { $cells } cells melt
    }.
caption-melts-before = Before that, { $cells ->
        [one] one cell melts
       *[other] { $cells } cells melt
    }.

## The titles of a cast's three grids

stage-before = before
stage-turned = turned
stage-melted = melted

## Legends

legend-amount = the amount of ice
legend-ice = ice, from thin to thick
legend-below-zero = below zero
legend-block = a block's border
legend-followed-row = one row, before and after
legend-melted = melted by one
legend-largest-clump = the largest clump
legend-counted-twice = counted twice

## The table of answers

table-total = total ice
table-largest-clump = largest clump

## The same legends in a report, where all of them share one line

legend-amount-short = ice
legend-below-zero-short = negative
legend-block-short = block
legend-followed-row-short = a row as it turns
legend-melted-short = melted
