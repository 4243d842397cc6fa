package site

import (
	"bytes"
	"fmt"
	"os/exec"
)

// lowering passes standard input through Lightning CSS, which is a package for Node. A version is major<<16 | minor<<8.
const lowering = `
const targets = { chrome: 111 << 16, firefox: 121 << 16, safari: (16 << 16) | (4 << 8) };
const code = require("node:fs").readFileSync(0);
process.stdout.write(require("lightningcss").transform({ filename: "style.css", code, targets, minify: true }).code);`

// lower rewrites a style sheet for the oldest browsers that the page supports. esbuild cannot lower light-dark().
func lower(root string, css []byte) ([]byte, error) {
	var complaints bytes.Buffer
	cmd := exec.Command("node", "--input-type=commonjs", "-e", lowering)
	cmd.Dir, cmd.Stdin, cmd.Stderr = root, bytes.NewReader(css), &complaints
	lowered, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("lightningcss: %w\n%s", err, &complaints)
	}
	return lowered, nil
}
