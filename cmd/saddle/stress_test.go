//go:build unix

package main

import (
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"saddle/internal/stress"
	"saddle/solvers"
)

func build(t *testing.T, program string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program")
	if out, err := exec.Command("go", "build", "-o", path, program).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return path
}

func TestStressCatchesAndShrinksClassicFaults(t *testing.T) {
	contestant := build(t, "./testdata/contestant")
	t.Chdir(t.TempDir())
	for problem, faults := range map[string][]string{
		"assignment": {"negative", "greedy"}, "game": {"transposed"}, "center": {"parity", "truncation", "overflow"},
	} {
		if code, stdout, stderr := saddle("", "stress", problem, "--size", "20", "--tests", "80", "--", contestant, problem, "none"); code != 0 {
			t.Errorf("%s without a fault: exit %d\n%s%s", problem, code, stdout, stderr)
		}
		for _, fault := range faults {
			code, stdout, _ := saddle("", "stress", problem, "--", contestant, problem, fault)
			saved, _ := os.ReadFile("saddle-fail-" + problem + ".txt")
			size, _ := strconv.Atoi(strings.SplitN(string(saved), "\n", 2)[0])
			valid, _, _ := saddle(string(saved), "validate", problem)
			_, fragment, _ := strings.Cut(strings.TrimSpace(stdout), "/#")
			link, _ := url.ParseQuery(fragment)
			if code != 1 || !strings.HasPrefix(stdout, "Wrong answer: ") || size > 4 || valid != 0 || link.Get("input") != string(saved) {
				t.Errorf("%s, %s: exit %d\n%s", problem, fault, code, stdout)
			}
		}
	}
}

func TestStressShrinksTheUsersOwnTestOfAnyShape(t *testing.T) {
	t.Chdir(t.TempDir())
	for text, want := range map[string]string{
		"3 4\r\n1 2 3 4\r\n5 6 -7 8\r\n9 1 2 3\r\n": "2 2\n-7 0\n0 0\n",
		"1.5 2 3\n4 5 6\n7 8 9\n-7 0 1":             "0 0\n-7 0\n",
	} {
		if err := os.WriteFile("mine.txt", []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		code, stdout, _ := saddle("", "stress", "assignment", "--from", "mine.txt", "--", "sh", "-c", "! grep -q -- -7")
		saved, _ := os.ReadFile("saddle-fail-assignment.txt")
		if code != 1 || !strings.HasPrefix(stdout, "Crash: ") || !strings.Contains(stdout, "shrunk from mine.txt") || string(saved) != want {
			t.Errorf("%q: exit %d\n%s", text, code, stdout)
		}
	}
	if code, stdout, _ := saddle("", "stress", "assignment", "--from", "saddle-fail-assignment.txt", "--", "echo", "0"); code != 0 {
		t.Errorf("a right value: exit %d\n%s", code, stdout)
	}
}

func TestStressKeepsTheFileThatItShrinks(t *testing.T) {
	t.Chdir(t.TempDir())
	const mine = "3\n1 2 3\n5 -7 8\n9 1 2\n"
	if err := os.WriteFile("saddle-fail-assignment.txt", []byte(mine), 0o644); err != nil {
		t.Fatal(err)
	}
	_, stdout, _ := saddle("", "stress", "assignment", "--from", "./saddle-fail-assignment.txt", "--", "sh", "-c", "! grep -q -- -7")
	kept, _ := os.ReadFile("saddle-fail-assignment.txt")
	shrunk, _ := os.ReadFile("saddle-fail-assignment-shrunk.txt")
	if string(kept) != mine || !strings.Contains(string(shrunk), "-7") || len(shrunk) >= len(mine) {
		t.Errorf("kept %q and saved %q\n%s", kept, shrunk, stdout)
	}
}

// running returns those of the processes listed in the file "pids" that still run once they have had time to die.
func running(t *testing.T) (alive []string) {
	t.Helper()
	text, err := os.ReadFile("pids")
	if err != nil {
		t.Fatal(err)
	}
	for range 100 {
		alive = nil
		for _, field := range strings.Fields(string(text)) {
			if pid, _ := strconv.Atoi(field); syscall.Kill(pid, 0) == nil {
				alive = append(alive, field)
			}
		}
		if alive == nil {
			break
		}
		time.Sleep(50 * time.Millisecond)
	}
	return alive
}

func TestStressHandlesUnrulyPrograms(t *testing.T) {
	t.Chdir(t.TempDir())
	scripts := map[string]string{
		"sleep 100":                  "Time-out: ",
		"yes":                        "Too much output: ",
		"echo oops >&2; exit 3":      "Crash: the program ended with exit status 3.",
		"exec <&-; echo 99 99":       "Wrong answer: ",
		"sleep 100 & echo $! >>pids": "Wrong answer: The answer should have 2 numbers",
	}
	if runtime.GOOS == "linux" {
		scripts["setsid sleep 100 & echo $! >>pids"] = "Wrong answer: "
	}
	for script, want := range scripts {
		timeout := "20s"
		if want == "Time-out: " {
			timeout = "100ms"
		}
		code, stdout, stderr := saddle("", "stress", "center", "--timeout", timeout, "--", "sh", "-c", "echo $$ >>pids; "+script)
		if alive := running(t); code != 1 || !strings.HasPrefix(stdout, want) || alive != nil {
			t.Errorf("%s: exit %d, still running %v\n%s%s", script, code, alive, stdout, stderr)
		}
	}
}

func TestStressReportIsFitForATerminal(t *testing.T) {
	t.Chdir(t.TempDir())
	_, stdout, _ := saddle("", "stress", "center", "--", "sh", "-c", `printf '\033[2J\302\233\377 1' | tee /dev/stderr`)
	if strings.Count(stdout, `\x1b[2J\u009b\xff`) != 3 || strings.Contains(stdout, "answer=") {
		t.Errorf("got %q", stdout)
	}
	long := &stress.Failure{Kind: stress.WrongAnswer, Output: strings.Repeat("1 ", 1000)}
	plan := stress.Plan{Request: solvers.Request{Problem: "game", Sense: "min"}}
	for input, want := range map[string]string{
		"1 2":       "Open it: /#problem=game&sense=min&input=1%202",
		long.Output: "It is too long for a link. Open the file in the page: /#problem=game&sense=min",
	} {
		long.Input = input
		if got := invitation(plan, long, "/"); got != want {
			t.Errorf("got %.200s\nwant %s", got, want)
		}
	}
}

func TestSignalsLeaveNothingRunning(t *testing.T) {
	program := build(t, ".")
	for _, sig := range []syscall.Signal{syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGABRT} {
		t.Chdir(t.TempDir())
		cmd := exec.Command(program, "stress", "center", "--timeout", "100s", "--", "sh", "-c", "sleep 100 & echo $$ $! >>pids; wait")
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		for text := []byte(nil); len(text) == 0; text, _ = os.ReadFile("pids") {
			time.Sleep(10 * time.Millisecond)
		}
		if err := cmd.Process.Signal(sig); err != nil {
			t.Fatal(err)
		}
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted || running(t) != nil {
			t.Errorf("%v: %v; still running: %v", sig, err, running(t))
		}
	}
}
