package main

import (
	"encoding/json"
	"strings"
	"testing"

	"saddle/solvers"
)

func TestEachExerciseSolvesToItsValueAndOnlyTheKeySaysSo(t *testing.T) {
	for _, problem := range solvers.Problems() {
		command := []string{"exercises", problem, "--rows", "3", "--cols", "2", "--count", "2", "--seed", "5"}
		_, text, complaint := saddle("", append(command, "--json")...)
		var exercises []map[string]string
		if err := json.Unmarshal([]byte(text), &exercises); err != nil || len(exercises) != 2 {
			t.Fatalf("%s: %v in %q, %s", problem, err, text, complaint)
		}
		_, sheet, _ := saddle("", command...)
		_, key, _ := saddle("", append(command, "--key")...)
		for _, e := range exercises {
			_, solved, _ := saddle(e["input"], "solve", problem, "--json")
			if !strings.Contains(solved, `"value":"`+e["value"]+`"`) || !strings.Contains(key, ": "+e["value"]) || strings.Contains(sheet, ": "+e["value"]) {
				t.Errorf("%v comes to %s, with the sheet %s and the key %s", e, solved, sheet, key)
			}
		}
		if !strings.Contains(sheet, "Variant 2.") || strings.Contains(key, "α = max min") {
			t.Errorf("the sheet is %s and the key %s", sheet, key)
		}
	}
}

func TestExerciseFlags(t *testing.T) {
	for _, c := range []struct {
		flags string
		code  int
		says  string
	}{
		{"game --count 1 --steps", 0, "α = max min"},
		{"game --count 1 --locale ru", 0, "Вариант 1."},
		{"assignment --count 1 --sense min --json", 0, `"options":{"sense":"min"}`},
		{"game --help", 0, "--saddle no"},
		{"game --format pdf", exitUsage, "text, markdown, latex"},
		{"game --locale de", exitUsage, "en, ru"},
		{"game --key --json", exitUsage, "json"},
		{"center --saddle no", exitUsage, `no setting "saddle"`},
		{"bimatrix --pure no --mixed no", exitRejected, `"mixed: no"`},
	} {
		code, stdout, stderr := saddle("", strings.Fields("exercises "+c.flags)...)
		if code != c.code || !strings.Contains(stdout+stderr, c.says) {
			t.Errorf("%s: exit %d, %s%s", c.flags, code, stdout, stderr)
		}
	}
}
