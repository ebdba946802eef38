### Many submissions at once: the table, the spreadsheet and the pages.

## The table

column-student = student
column-file = file
column-program = program
column-verdict = verdict
column-score = score
column-time = time
column-memory = memory
column-cause = cause
column-fails-on = fails on
kind-at-line = { $kind }, line { $line }
sentence-at-line = Line { $line }: { $cause }
no-source = no source file was handed in

## Under the table

total-accepted = { $accepted } of { $count } accepted.
total-absent = { $count ->
    [one] One student has no source.
   *[other] { $count } students have no source.
}
total-not-judged = { $count ->
    [one] One file could not be judged.
   *[other] { $count } files could not be judged.
}
total-passed-over = { $count ->
    [one] Passed over one file that is no source.
   *[other] Passed over { $count } files that are no source.
}
total-cut-short = { $count ->
    [one] One score has a +: counting stopped after { $limits } time limits.
   *[other] { $count } scores have a +: counting stopped after { $limits } time limits.
}
total-unfinished = Judging was stopped with { $count } still to do.
commonest-mistakes = The commonest mistakes
unnamed-mistakes = others, with no name
judge-one-alone = Judge one alone for its full report, or add --report OUT for pages.
report-written = The report starts at { $file }

## The pages and the spreadsheet

index-title = Results
status-absent = absent
status-not-judged = not judged
students = { $count ->
    [one] one student
   *[other] { $count } students
}
score = { $passed } of { $cases } cases passed
score-cut-short = counting stopped after { $limits } time limits
standard-error = Standard error
source-of = The source of { $file }

## Errors

no-students = { $folder } holds no source file and no student's folder
cannot-read-folder = cannot read the folder { $folder }
report-exists = { $folder } exists already; choose a new name for the report
cannot-write-report = cannot write the report in { $folder }
some-not-judged = { $count ->
    [one] one file could not be judged
   *[other] { $count } files could not be judged
}
