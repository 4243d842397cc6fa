package main

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"saddle/solvers"
)

// cardOf finds a key's one variant, in any markup: all between its number and the command that makes the key again.
var cardOf = regexp.MustCompile(`(?s)\n([^\n]*(?:Variant|Вариант) 1\..*)\n[^\n]*saddle exercises`)

func TestEveryKeyIsAccepted(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, settings := range []string{
		"assignment --rows 3 --cols 4", "assignment --unique no --high 4 --rounds 0", "transport --balanced no", "game", "game --saddle yes",
		"bimatrix", "center", "center --unique no", "center --metric euclid", "center --objective total --weighted yes",
	} {
		args := append([]string{"exercises", "--count", "1", "--seed", "3"}, strings.Fields(settings)...)
		_, stdout, _ := saddle("", append(args, "--json")...)
		var made []struct {
			Input   string
			Options solvers.Request
		}
		if err := json.Unmarshal([]byte(stdout), &made); err != nil {
			t.Fatal(settings, err)
		}
		req := made[0].Options
		req.Problem, req.Input = args[5], made[0].Input
		for _, form := range []string{"--format text", "--format markdown", "--format latex", "--format text --locale ru"} {
			_, key, _ := saddle("", append(append(args, "--key"), strings.Fields(form)...)...)
			card := cardOf.FindStringSubmatch(key)[1]
			// A first plan is no answer.
			card = regexp.MustCompile(`(?s)\n[^\n]*(North-west|Северо-зап).*`).ReplaceAllString(card, "")
			req.Answer = &card
			if v := solvers.Solve(req, nil).Verdict; v.Verdict != "accepted" || v.Missing != nil {
				t.Errorf("%s %s:\n%s\n%s %s", settings, form, card, v.Verdict, wordVerdict(v))
			}
		}
	}
}
