package input_test

import (
	"flag"
	"os"
	"strconv"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the messages in "+transcript)

// The transcript has a paragraph for each refusal: a request with its quoted text, then the message.
const transcript = "testdata/errors.txt"

type refusedText struct {
	form
	line string
}

func refusedTexts(t testing.TB) (all []refusedText) {
	data, err := os.ReadFile(transcript)
	if err != nil {
		t.Fatal(err)
	}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
		line, message, _ := strings.Cut(paragraph, "\n")
		q, quoted, _ := strings.Cut(line, ` "`)
		text, err := strconv.Unquote(`"` + quoted)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		all = append(all, refusedText{form{request(q), text, strings.TrimSpace(message)}, line})
	}
	return all
}

func TestErrors(t *testing.T) {
	var paragraphs []string
	for _, r := range refusedTexts(t) {
		in, refusal := r.request.read(r.text)
		if refusal == nil {
			t.Fatalf("%s is read as %s", r.line, outcome(in, nil))
		}
		got := refusal.Text
		if refusal.Other != nil {
			got += " Offers" + string(request("").with(refusal.Other))
		}
		if got != r.want && !*update {
			t.Errorf("%s\n got %s\nwant %s", r.line, got, r.want)
		}
		if large := outcome(r.request.read(enlarge(r.text))); large != outcome(nil, refusal) {
			t.Errorf("%s gives %s, but %s when large", r.line, outcome(nil, refusal), large)
		}
		paragraphs = append(paragraphs, r.line+"\n\t"+got+"\n")
	}
	if *update {
		if err := os.WriteFile(transcript, []byte(strings.Join(paragraphs, "\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
