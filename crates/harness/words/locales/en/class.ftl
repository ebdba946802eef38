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
status-in-table = { $name }
kind-at-line = { $kind }, line { $line }
sentence-at-line = Line { $line }: { $cause }
no-source = nothing was handed in
no-source-among = There is no source that can be judged, only { $files }.
rename-source = If it is plain text, rename it to { $name }.
cannot-list = the folder cannot be read: { $reason }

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
    [one] Passed over one file that is no source, in a student's folder.
   *[other] Passed over { $count } files that are no source, in students' folders.
}
total-cut-short = { $count ->
    [one] One score has a +: counting stopped after { $limits } time limits.
   *[other] { $count } scores have a +: counting stopped after { $limits } time limits.
}
total-unfinished = Judging was stopped with { $count } still to do.
passed-over-tool = { $file } has no row: a tool has made it.
passed-over-report = { $file } has no row: it is an earlier report.
passed-over-note = { $file } has no row: its name is that of a note, a list or a test.
passed-over-part = { $file } has no row: it is a part of { $program }.
zip-garbled-names = Some names in { $file } are not UTF-8, so they look garbled. For the right names, unpack it on the system that made it.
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
score = Score: { $passed } of { $cases } cases
score-cut-short = counting stopped after { $limits } time limits
score-fails-elsewhere = it passes every scoring case, and loses one point for the other input that it fails
counts-of-other-inputs = The counts above are of the inputs that were run to judge it and to find the cause. The score is counted on a separate, fixed set.
does-not-count = (another file counts)
warning = warning
save-input = Save this input
figure-right = The right run
figure-right-caption = This is how a right program solves this input. It is not a run of the program that was handed in.
figure-with-mistake = Right and mistaken
figure-with-mistake-caption = The right run, beside our own model of the mistake { $mistake }.
standard-error = Standard error
source-of = The source of { $file }

## Errors

no-students = { $folder } holds no source file and no student's folder
cannot-read-folder = cannot read the folder { $folder }
cannot-unzip = cannot unpack { $file }
zip-too-large = it unpacks to more than { $megabytes } MB
zip-too-many-files = it holds more than { $count } files
zip-too-deep = it lies inside { $count } other zip files
zip-bad-name = a name in it leads out of its folder, or is nested too deep
report-exists = { $folder } exists already; choose a new name for the report
cannot-write-report = cannot write the report in { $folder }
some-not-judged = { $count ->
    [one] one file could not be judged
   *[other] { $count } files could not be judged
}
