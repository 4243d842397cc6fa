// Command generate writes what repeats the solvers' Go declarations: the TypeScript types, the page's lists of
// options, the fields that "go doc" shows, and the manual's table of options. It also bundles the page's writers for
// the command line. "make generate" runs it.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"saddle/devserver/site"
)

const header = "// Code generated from package solvers by \"make generate\". DO NOT EDIT.\n\n"

const scriptHeader = "// Code generated from web/hosts/commandline.ts by \"make generate\". DO NOT EDIT.\n"

// A file that is partly generated has these words in the lines before and after that part.
const (
	beginMarker = "Start of what \"make generate\" writes"
	endMarker   = "End of what \"make generate\" writes"
)

func main() {
	log.SetFlags(0)
	files, err := generate(".")
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the text that each file should have, by its path from the project's root.
func generate(root string) (map[string]string, error) {
	src, err := load(root)
	if err != nil {
		return nil, err
	}
	published, private, err := typeScript(src)
	if err != nil {
		return nil, err
	}
	aliases, err := goAliases(src)
	if err != nil {
		return nil, err
	}
	script, notices, err := site.CommandLineScript(root)
	if err != nil {
		return nil, err
	}
	files := map[string]string{
		"internal/script/bundle.min.js": scriptHeader + script,
		"internal/script/NOTICES.txt":   notices,

		"web/engine/types.ts":     header + private,
		"web/engine/options.ts":   header + pageOptions(),
		"web/engine/exercises.ts": header + exerciseSettings(),
		"solvers/aliases.go":      aliases,
	}
	for name, part := range map[string]string{"web/engine/saddle.d.ts": published, "docs/api.md": optionTable()} {
		files[name], err = withPart(filepath.Join(root, name), part)
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// withPart returns a file's text with the lines between its markers replaced.
func withPart(path, part string) (string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	text := string(content)
	begin, end := strings.Index(text, beginMarker), strings.Index(text, endMarker)
	if begin < 0 || end < begin {
		return "", fmt.Errorf("%s needs a line with '%s', and a later one with '%s'", path, beginMarker, endMarker)
	}
	from := begin + strings.Index(text[begin:], "\n") + 1
	to := strings.LastIndex(text[:end], "\n") + 1
	return text[:from] + "\n" + part + "\n" + text[to:], nil
}
