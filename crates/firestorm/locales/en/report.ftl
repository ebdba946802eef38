### What the judge's report says of this problem.

# An input in a few words.
a-storm = { $side ->
    [8] an
   *[other] a
} { $side } by { $side } grid with { $casts ->
    [one] one cast
   *[other] { $casts } casts
}

## The lines of the output

line-total-ice = total ice
line-largest-clump = largest clump

## Each ends the sentence "It fails only when ..."

when-order-3 = N is 3 or more
when-order-5 = N is 5 or more
when-order-6 = N is 6
when-several-casts = there is more than one cast
when-over-100-casts = there are more than 100 casts
when-most-casts = there are 1,000 casts
when-level-0 = a cast has level 0
when-level-1 = a cast has level 1
when-level-from-1 = a cast has level 1 or more
when-level-from-2 = a cast has level 2 or more
when-level-from-3 = a cast has level 3 or more
when-whole-grid-turns = a cast turns the whole grid
when-cell-starts-empty = a cell starts with no ice
when-cell-ends-empty = a cell ends with no ice
when-ice-left = some ice is left
when-no-ice-left = no ice is left
when-much-ice-left = more than 32,767 units of ice are left
when-lone-cell = the largest clump is one cell
when-large-clump = a clump has more than 900 cells
when-several-clumps = several clumps are left

## Each ends the sentence "It prints ..."

trivial-first-total = the total before any ice melts
trivial-icy-cells = the number of all the icy cells
