### What `explain` and `mistakes` show. Each problem has the captions and legends of its own pictures.

# The tag of the language that this file is in, for a browser to choose its fonts by.
picture-language = en

## Every form of a picture

picture-step = Step { $step } of { $last }
picture-first-difference = Step { $step } of { $last }: the first difference
picture-answer = The answer
picture-answer-differs = The answer: the first difference
picture-arrows-left-out = Only the first { $count } arrows are shown.

## The right run beside a mistaken one

picture-cause = { $name }: { $cause }.
picture-right-caption = Right: { $caption }
picture-mistaken-caption = Mistaken: { $caption }
picture-right = right
picture-mistaken = mistaken
picture-both = both
picture-run-and-stage = { $run }: { $stage }
picture-differs = differs between the runs

## In the terminal

picture-passages = the open sides of other cells
picture-compact = The grid is too wide for the terminal, so this is its compact form. To see every detail, add `-o OUT.html` or `-o OUT.svg`.

## On a page

player-needs-script = This page draws its pictures with JavaScript. An SVG picture needs none.
player-play = Play
player-pause = Pause
player-back = Previous step
player-forward = Next step
player-slider = Step
player-keys = Keys: ← and → step, Home and End jump, Space plays.
player-pointing = Point at a cell, or tap it, for its details.
player-position = row { $row }, column { $column }

## `explain`

explain-too-large = this input is too large to draw: the limit is { $limit }
explain-no-such-step = there is no step { $step }: the steps of this input are 0 to { $last }
explain-mistake-not-shown =
    This input does not show { $name }: a program with that mistake gets it right.
    For an input that does, run `{ $command }`.

## `mistakes`

mistakes-unknown = no mistake is named `{ $name }`; there are { $names }
mistakes-fix = Fix: { $fix }
mistakes-example = Smallest example:
mistakes-not-in-edition = It cannot show in this edition.
mistakes-in-other-edition = It cannot show in this edition; for an example, use --edition { $edition }

## Saving a picture with `-o`

picture-file-wrong-ending = the name { $file } must end in .svg or .html
picture-file-not-a-file = cannot write { $file }: it is not a file
picture-file-is-input = { $file } is the input; choose another name for the picture
picture-file-read-only = cannot write { $file }: it is read-only
picture-file-not-ours = { $file } exists and is not one of our pictures; choose another name, or delete it first
picture-file-no-folder = cannot write { $file }: its folder does not exist
picture-file-not-allowed = cannot write { $file }: permission denied
picture-file-cannot-write = cannot write { $file }

## In a report

picture-right-run = the right run
picture-key = key: { $entries }
picture-differs-short = differs
