### The judge's report on one program.

verbatim = { $text }

# The name is the same in every language, so it is kept beside the words.
verdict = { $name ->
    [wrong-answer] wrong answer
    [time-limit] time limit
    [memory-limit] memory limit
    [output-limit] output limit
    [runtime-error] runtime error
    [compile-error] compile error
   *[other] { $name }
}
passed-all = { $count ->
    [one] { $verdict } on one case
   *[other] { $verdict } on { $count } cases
}
worst-use = at worst { $time } of { $time_limit } s, and { $memory } of { $memory_limit } MB
seconds = { $seconds } s

## The causes

label-mistake = behaves like { $mistake }
label-warning = warning, { $kind }
label-note = note
compiler-says = the compiler says

## The counterexample

fails-on = It fails on { $input }
input-in-file = input, in { $file }: { $numbers } numbers
column-input = input
column-continued = (cont.)
column-answer = answer
column-expected = expected
column-output = output
nothing-printed = (nothing)
wrong = wrong

## The inputs that the learner knows

samples-pass = { $count ->
    [1] It passes the sample.
   *[other] It passes all { $count } samples.
}
sample-fails = { $count ->
    [1] It fails the sample.
   *[other] It fails sample { $number } of { $count }.
}
sample-unfinished = { $count ->
    [1] It does not finish the sample within { $seconds } s.
   *[other] It does not finish sample { $number } of { $count } within { $seconds } s.
}
last-failure-passes = The last counterexample now passes.

## What the program has printed

printed-output = standard output
printed-errors = standard error
printed-end-of-errors = the end of standard error
printed-file = the file { $file }
printed-is-cut = It had to be stopped, and had printed so much that the middle is left out.
