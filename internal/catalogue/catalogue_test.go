package catalogue

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// load merges some files. A code that two of them have is an error, since the page would show only the later one.
func load(t *testing.T, names ...string) map[string][]string {
	t.Helper()
	all := map[string][]string{}
	for _, name := range names {
		var own map[string][]string
		text, err := os.ReadFile(name)
		if err != nil || json.Unmarshal(text, &own) != nil {
			t.Fatalf("%s cannot be read: %v", name, err)
		}
		for code, templates := range own {
			if all[code] != nil {
				t.Errorf("%s words %q again", name, code)
			}
			all[code] = templates
		}
	}
	return all
}

var slot = regexp.MustCompile(`\{(\w+)([^}]*)\}`)

func TestBothLanguagesShowTheSameValues(t *testing.T) {
	for code, templates := range load(t, "messages.json", "answers.json", "steps.json", "page.json", "table.json", "solution.json", "exercises.json", "practice.json") {
		if len(templates) != 2 || templates[1] == "" {
			t.Fatalf("%s needs English and Russian", code)
		}
		var shown [2][]string
		for language, template := range templates {
			for _, match := range slot.FindAllStringSubmatch(template, -1) {
				if forms := strings.Count(match[2], "|"); forms == 0 {
					shown[language] = append(shown[language], match[1])
				} else if forms != 2+language {
					t.Errorf("%s has %d word forms in %s", code, forms, match[0])
				}
			}
			slices.Sort(shown[language])
		}
		if !slices.Equal(slices.Compact(shown[0]), slices.Compact(shown[1])) {
			t.Errorf("%s shows %v", code, shown)
		}
	}
}

func TestWording(t *testing.T) {
	for code, templates := range load(t, "messages.json", "answers.json") {
		if got, want := English(code, nil), slot.Split(templates[0], 2)[0]; got == code || !strings.HasPrefix(got, want) {
			t.Errorf("%s is worded %q", code, got)
		}
		if got := Template(code, "ru"); got != templates[1] {
			t.Errorf("%s in Russian is %q", code, got)
		}
	}
	for n, want := range map[string]string{"1": "1 point", "21": "21 points", "{n}": "{n} points"} {
		if got := English("read.points", map[string]string{"n": n}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
