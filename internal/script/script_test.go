package script

import (
	"strings"
	"testing"
)

func TestWhatTheScriptThrowsIsAnError(t *testing.T) {
	_, err := Call[string]("en", "solution", "markdown", map[string]string{"problem": "game"})
	if err == nil || !strings.HasPrefix(err.Error(), "solution: TypeError") {
		t.Errorf("an answer with no value gives the error %v", err)
	}
}
