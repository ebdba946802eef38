"""Each verdict for programs that MinGW has built, and what becomes of their processes."""

import json
import os
import shutil
import signal

from wine import TEMPORARY, WineTest, misbehaving_program, running_programs

# Wine gives a job's processor time as zero, so there the clock decides, and a busy machine counts.
ROOMY = ["--time-limit", "20"]


class Verdicts(WineTest):
    def misbehave(self, verdict, what, flags=ROOMY):
        return self.judge(verdict, *flags, "--", misbehaving_program(), what)

    def test_the_whole_suite(self):
        report = json.loads(self.output("lights", "judge", "--json", *ROOMY, "--", "lights"))
        self.assertEqual(report["verdict"], "accepted")
        self.assertGreater(report["passed"], 250)

    def test_a_wrong_answer_has_plain_line_ends(self):
        self.assertEqual(self.misbehave("wrong-answer", "wrong")["counterexample"]["actual"], "32\n")

    def test_looping_and_sleeping_run_out_of_time(self):
        for what in ["loop", "sleep"]:
            self.misbehave("time-limit", what, ["--time-limit", "0.5"])

    def test_only_memory_that_is_touched_counts(self):
        flags = [*ROOMY, "--memory-limit", "64"]
        self.misbehave("memory-limit", "grow", flags)
        self.misbehave("accepted", "untouched", flags)

    def test_endless_output_is_stopped(self):
        self.misbehave("output-limit", "flood")

    def test_a_crash_shows_its_meaning(self):
        crashes = [
            ("null", "exception 0xC0000005 (access violation)", "memory that is not its own"),
            ("recurse", "exception 0xC00000FD (stack overflow)", "recursion is endless"),
            ("divide", "exception 0xC0000094 (division by zero)", "divided by zero"),
            ("fail", "exit status -1", "wants the status 0"),
        ]
        for what, crash, meaning in crashes:
            report = self.misbehave("runtime-error", what)
            self.assertEqual(report["crash"], crash)
            self.assert_cause(report, "exception", None, meaning)

    def test_a_child_left_behind_is_ended(self):
        self.misbehave("accepted", "child")

    def signal_the_judge(self, number):
        """Sends a signal once the program's child is running, and gives the judge's status."""
        words = ["--time-limit", "600", "--", misbehaving_program(), "child-and-sleep"]
        launcher = self.start("lights", "judge", "--input", "barn", *words)
        self.wait_until(lambda: any(line.endswith(" sleep") for line in running_programs().values()))
        (judge,) = (pid for pid, line in running_programs().items() if "\\lights.exe judge" in line)
        os.kill(judge, number)
        return launcher.wait()

    def test_ctrl_c_clears_everything_away(self):
        self.assertEqual(self.signal_the_judge(signal.SIGINT), 130)

    def test_even_a_killed_judge_leaves_nothing_running(self):
        self.signal_the_judge(signal.SIGKILL)
        # It had no chance to remove its files.
        self.wait_until(lambda: not running_programs())
        (left_behind,) = TEMPORARY.iterdir()
        shutil.rmtree(left_behind)
