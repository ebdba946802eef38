### The `solution` and `check` commands.

no-solutions = { $problem } has no model solutions
solution-title = A model solution to { $problem }, in the { $edition } edition.
solution-files = It uses standard input and output. If your judge uses files, read { $input } and write { $output } instead.
solution-java = Save it as Main.java, and build it with `javac -encoding UTF-8 Main.java`.

check-accepted = accepted
check-wrong = wrong answer: expected { $expected }, found { $found }
check-wrong-of-several = wrong answer: expected { $expected } or one as good, found { $found }
check-empty = wrong answer: expected { $expected }, found nothing
check-empty-of-several = wrong answer: expected { $expected } or one as good, found nothing
check-both-piped = only one of INPUT and OUTPUT can be standard input
check-no-third = cannot find { $name }, which must be the answer file, or the feedback folder of a Kattis judge
