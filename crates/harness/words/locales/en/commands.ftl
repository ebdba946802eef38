### What the commands say, apart from the judge's reports and the pictures.

## Any command

error-label = error
warning-label = warning
help-label = help
cannot-open-file = cannot open { $file }
cannot-read-file = cannot read { $file }
command-after-file = a command comes before its FILE or --json; see `{ $problem } --help`
waiting-for-input = Waiting for input. Paste it, then press { $keys }.

## The stages of a progress bar

reading = reading
labelling = labelling
measuring = measuring
comparing = comparing
compiling = compiling
precompiling = precompiling a header, once
judging = judging
confirming = confirming
shrinking = shrinking
naming = naming
diagnosing = diagnosing
trying-edits = trying small changes
trying-tools = trying the compilers
casting = casting
sorting = sorting
walking = walking
reading-pack = reading the pack
trying-mistakes = trying mistakes

## statement

statement-edition = { $edition } edition
statement-rules = Problem
statement-input = Input
statement-output = Output
statement-limits = Limits
statement-resources = A program has { $seconds } s and { $megabytes } MB. Slower languages get more.
statement-streams = It reads standard input and writes standard output.
statement-files = It reads `{ $input }` and writes `{ $output }`, or here may use the standard streams.
statement-sample-input = Sample input
statement-sample-output = Sample output
statement-sample-picture = The sample, drawn
statement-example = Example
statement-next = Next
next-sample = Get the sample input:
next-run = Run your program on it:
next-judge = Judge your program:
next-hint = Ask for a hint:

## hint

hint-heading = Hint { $number } of { $count }
hint-next = The next hint: { $command }
hint-last = A model solution (cpp, java or py): { $command }
no-hints = { $problem } has no hints
no-such-hint = there is no hint { $number }: the hints are 1 to { $count }

## gen

no-such-shape = there is no shape { $name }; the shapes are { $shapes }
has-no-count = { $problem } has nothing for --count to set; use --size
setting-out-of-range = --{ $name } cannot be { $value }; it is { $meaning }
sample-has-no-size = a sample has its own size; leave out --size and --count

## judge

dangling-link = { $file } is a link that leads to nothing
no-inputs-in-folder = { $folder } holds no .in file
answer-file-differs = { $file } holds { $found }, but the right answer is { $right }; the program is judged by the right one
cannot-save-counterexample = cannot save the failing input
found-source = Judging { $file }, the one program in this project.
watch-needs-one-source = --watch takes one source file
watching = Watching { $file }. Save it for the next round, or press Ctrl-C to stop.
no-counterexample = no counterexample has been saved yet; first run `{ $command } SOURCE`
input-is-a-source = { $file } is a program, not an input. To judge it, run `{ $command }`

## fix

fix-needless = It passes every test as it is, so there is nothing to fix.
fix-found = With this change it passes every test. Your file has not been changed.
fix-not-found = No fix was found in { $seconds } s.
fix-tried = The search tried { $tried } of its { $count } small changes for this source: to operators, constants, names and conditions, and statements that it exchanged, moved, deleted or added.
fix-tried-to-build = The search tried { $tried } of its { $count } small changes that might make it build: missing imports and signs, misspelt names, and stray characters and lines.
fix-tried-more = On top of { $partial } that mend some failures, it tried { $more } more.
fix-needs-more = The program may need new logic, or have several faults.
fix-language = `fix` takes Python, C, C++, Java and JavaScript, and not { $language }
fix-too-long = `fix` takes a source of at most { $lines } lines and { $kilobytes } KB
fix-risky = { $file }:{ $line } may write or remove a file or start a program. Nothing confines it here, so no changed form of it was run

## doctor

doctor-yes = yes
doctor-no = no{" "}
doctor-missing = `{ $tool }` is not on the PATH
doctor-broken = `{ $tool }` does not work
doctor-by-hand = ; install { $install }
doctor-confined = Programs are confined: they have no other files, no network and no other programs.
doctor-unconfined = Programs are not confined: this system cannot do that, so a source runs with all your rights. To judge a class, use WSL 2 or another Linux (5.13 or later), or add --trust.
doctor-install = To install what is missing, run this, and then open a new terminal:
