### Why a program failed. "It" is always the learner's program.

kind = { $name }

## A source that is not UTF-8

lost-in-code = The file is not UTF-8, so the copy that was judged has lost characters of this line.
save-as-utf-8 = If they are meant, save it as UTF-8 (in VS Code, "Save with Encoding"; in Notepad, "Save as"). If not, delete them.
lost-in-comments = The file is not UTF-8, but only its comments have lost characters. Saving it as UTF-8 keeps them.

## Exceptions and crashes

out-of-range = A value is out of range: { $exception }.
opens-named-file = It opens `{ $file }`, which the judge does not have. Read standard input.
opens-a-file = It opens a file, which the judge does not have. Read standard input.
ended-with-status = It ended with exit status { $status }. A judge wants the status 0.
ended-with-crash = It ended with { $crash }.
crash-bad-memory = It used memory that is not its own, or its stack overflowed.
crash-division = It divided by zero.
errors-end-with = Standard error ends with: { $line }

## Recursion

stack-overflows-without-recursion = The stack overflows with no deep recursion. Make large arrays global.
recursion-endless = The recursion looks endless: it goes at least { $depth } calls deep on an input of { $cells } cells.
recursion-endless-on-small = The recursion looks endless: it overflows the stack on an input of only { $cells } cells.
recursion-must-end = Check where it stops, and that it always knows a cell that it has visited.
recursion-deep = The stack overflows { $depth } calls deep, and a search of { $cells } cells can need more.
recursion-ends = The recursion is merely deep: it passes its limit, but ends once that is raised.
recursion-unknown = The stack overflows. A recursion may be endless or too deep, or a local array too large.
remedy-any-language = Search with a queue.

## The sanitizers and the compiler's warnings

named-array = `{ $name }`
unnamed-array = an array
named-variable = `{ $name }`
unnamed-variable = a variable
index-outside = An index is out of bounds.
index-outside-type = Index { $index } is out of bounds for an array ({ $type }).
index-outside-sized-type = Index { $index } is out of bounds for an array of size { $size } ({ $type }).
index-outside-array = Index { $index } is out of bounds for { $array } of size { $size }.
bytes-outside-array = It goes out of bounds of { $array }, which has { $bytes ->
    [one] one byte
   *[other] { $bytes } bytes
}.
library-stops-it = The library stops it: { $detail }
comparison-not-strict = A comparison for sorting must be false for equal items, and this one is true. Use `<` or `>`.
reads-unset = It reads { $variable } before giving it a value.
may-read-unset = It can read { $variable } before giving it a value.
reads-unset-memory = It reads memory before giving it a value. { zero-only-if-global }
reads-unset-array = It reads `{ $name }` before giving it a value. { zero-only-if-global }
zero-only-if-global = Only global variables start at 0; add `= { "{0}" }` or fill it first.
ends-without-return = This function ends without a `return`. Return a value, or make it `void`.
may-end-without-return = This function can end without a `return`.
changes-and-uses = One expression both changes { $variable } and uses it, in an order that differs between compilers and versions of the language. Split it into two statements.
undefined-behaviour = Undefined behaviour: { $detail }.
uses-foreign-memory = It uses memory that is not its own, through a bad index or pointer.
divides-by-zero = It divides by zero.
uses-freed-memory = It uses memory that is already freed, as after `pop` or growth.
misuses-memory = It misuses memory: { $detail }.
also-when-passing = It also happens on inputs that the program passes.
others-fail-without = But other inputs fail without it.

## Code that may not mean what it seems to

slip-precedence = A comparison is worked out before `{ $name }`, so `a { $name } b != 0` means `a { $name } (b != 0)`. Add brackets.
slip-assignment = This condition assigns with `=`. To compare, write `==`.
slip-indentation = The indentation misleads: without braces, an `if` or a loop holds only one statement, and a lone `;` counts as one.
slip-else = Without braces, an `else` belongs to the nearest `if`, however it is indented.
slip-no-effect = This works out a value and throws it away, as `a == 1;` does in place of `a = 1;`.
slip-chain = `a <= b <= c` compares `c` with true or false. Write `a <= b && b <= c`.
slip-not = This `!` applies only to the value right after it. To negate more, add brackets.
doubt-shift = `{ $name }` is worked out before a shift, so `1 << n { $name } 1` means `1 << (n { $name } 1)`.
doubt-and-or = `&&` is worked out before `||`, so `a || b && c` means `a || (b && c)`.

## Missing and extra output

silent = It prints nothing, not even to standard error or a file. Check that it reaches its output, and flushes or closes what it writes to.
silent-but-writes-file = It prints nothing, but writes `{ $file }`. Print to standard output.
silent-answer-in-errors = It prints nothing: the answer went to standard error instead.
silent-but-writes-errors = It prints nothing, though it writes to standard error.
extra-before = It prints extra text before the answer.
extra-after = It prints extra text after the answer.
extra-around = It prints extra words or signs around the answer.
extra-among = It prints extra lines among the answers.
extra-example = One is `{ $text }`.
extra-is-only-fault = It is right apart from that, on { $failed ->
    [one] this input
   *[other] the { $failed } inputs that it failed
}. Print only the answer.
extra-is-one-fault = Without that it would pass { $right } of the { $failed } inputs that it failed.
extra-too = It also prints extra text, which a judge rejects.
extra-too-elsewhere = On other inputs it also prints extra text, which a judge rejects.
extra-past-to-end = Here the end of its output is taken as the answer.
extra-past-to-start = Here the start of its output is taken as the answer.
extra-past-to-numbers = Here the numbers in its output are taken as the answer.

## A program that had to be stopped

needs-more-memory = It needs more than { $megabytes } MB.
prints-too-much = It prints more than { $kilobytes } KB, or { $megabytes } MB to standard error.
never-ends = It probably never ends: it was stopped after { $seconds } s on a tiny input.
takes-too-long = It was still running after { $seconds } s, and the limit is { $limit } s.
takes-a-little-too-long = It takes { $seconds } s, and the limit is { $limit } s. That is near, so a faster machine may pass it in time.
right-before = { $count ->
    [one] It was right on the one input before.
   *[other] It was right on the { $count } inputs before.
}
time-on-input = { $seconds } s on { $input }
time-grows = Its time grows from { $light } to { $heavy }.
time-goes-here = It was at this line in { $here } of { $samples } looks at it.

## What the runs show

answer-at = { $position ->
    [1] the first answer
    [2] the second answer
    [3] the third answer
    [4] the fourth answer
   *[other] answer { $position }
}
named-answer = { $answer } ({ $name })
and = { $first } and { $second }
comma = { $first }, { $second }
only-one-answer-wrong = Only { $answer } is wrong.
only-some-answers-wrong = Only { $answers } are wrong.
every-answer-wrong = Every answer is wrong at times.
start-with = Start with { $answer }.
always-prints = It always prints { $what }.
always-prints-there = For that answer it always prints { $what }.
too-large = Each wrong value is too large.
too-small = Each wrong value is too small.
too-large-by = Each wrong value is { $amount } too large.
too-small-by = Each wrong value is { $amount } too small.
same-output = It prints the same output, { $output }, in all of our { $tried } runs that ended.
wrong-word-count = On this input it prints { $printed ->
    [one] one word or number
   *[other] { $printed } words or numbers
} where the answer has { $wanted }.
fails-only-when = In our runs it fails only when { $property }: on { $failed } of { $such } such inputs, and on none of { $others } others.
fails-on-all = It fails on all { $tried } inputs that were tried.
fails-on-some = { $tried ->
    [one] It fails on the one input that was tried.
   *[other] It fails on { $failed } of the { $tried } inputs that were tried.
}
fails-otherwise = In { $count } of the failures the verdict is { $verdict }.

## What an online judge might refuse

reads-local-file = It reads `{ $file }`, which an online judge does not have. Read standard input.
refuses-package = An online judge may refuse a `package` line. Remove it.
refuses-class-name = An online judge may refuse the class `{ $name }`. Name it `Main`.
refuses-short-main = A judge older than Java 25 refuses this `main`. Write `public static void main(String[] args)` in a class `Main`.
overflows-in-other-dialect = On { $dialect } it passes the recursion limit, on { $input }.
slower-than-boj-allows = Its slowest input takes { $seconds } s, where BOJ is said to give { $language } { $allowed } s.

## Notes

not-tried-without-source = Not tried: lines and sanitizers, which need the source file.
not-tried-sanitizers = Not tried: the sanitizers, which this compiler could not build with.
not-tried-address-sanitizer = Not tried: AddressSanitizer, whose build fails or hangs here. Array indices and the library's own checks were used.
not-tried-hanging-sanitizers = Not tried: the sanitizers, because the program hangs when it is built with them.
not-run-in-time = Not tried: { $count } of the suite's inputs, because the program is slow. To run them all, add --fresh
names-other-edition = The source names { $file }. If it is for that judge, add --edition { $edition }
behaves-like-elsewhere = On other inputs it behaves like { $mistake }: { $cause }.
tolerated = An online judge may let { $mistake } pass. { $why } { $rest }
tolerated-and-right = It is right in everything else, on { $count } inputs.
tolerated-and-right-so-far = It passed the { $count } other inputs that there was time for.
tolerated-but-not-alone = But { $mistake } is not its only mistake.
tolerated-but-fails = But it also gets { $verdict } on { $input }; mend { $mistake } to see that input.

## What confinement has refused

refused-with = The judge refused something that it tried: `{ $error }`.
refused-file = The judge did not let it open `{ $file }`.
confined-to = A program may use only its input, its output and its own folder: no other file, no network and no other program.
refused-call = This line is there to start another program or to use the network, and the judge refuses both.
refused-room = The judge stopped it: its files took more than the { $megabytes } MB that a program may write.
refused-helper = The judge refuses to read a file that is not part of the submission.

## A small change that passes

fixable = One small change { $where ->
    [beside] next to this line
   *[on] on this line
} passes every test.
fixable-with-mistake = One small change { $where ->
    [beside] near here
   *[on] here
} ends { $mistakes } and passes every test.
