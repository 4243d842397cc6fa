package site

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
)

// hostedPage fills in index.html for a static host. All its addresses are relative.
func hostedPage(template []byte, app bundle, early []byte, iconName string) []byte {
	// A script that follows a style sheet waits for it.
	head := fmt.Sprintf(`<script>%s</script>
    <link rel="icon" href="assets/%s" type="image/svg+xml">
    <link rel="stylesheet" href="%s">
    <script type="module" src="%s"></script>`, early, iconName, app.cssName, app.jsName)
	for _, name := range app.imports {
		head += fmt.Sprintf("\n    "+`<link rel="modulepreload" href="%s">`, name)
	}
	policy := "script-src 'self' %s 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; connect-src 'self'; worker-src 'self'"
	return fill(template, fmt.Sprintf(policy, hashSource(early)), head, "")
}

// hashSource returns what lets an inline script or style sheet pass a Content-Security-Policy.
func hashSource(inline []byte) string {
	sum := sha256.Sum256(inline)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// singlePage fills in index.html with everything inlined. Only its own script and style sheet pass its policy.
func singlePage(template []byte, app bundle, wasm, icon, notices []byte) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(wasm) // a bytes.Buffer takes everything
	_ = w.Close()

	// esbuild keeps "</script" out of scripts, but "<!--" can also change where one ends.
	script := bytes.ReplaceAll(app.js, []byte("<!--"), []byte(`\x3C!--`))
	encode := base64.StdEncoding.EncodeToString
	policy := fmt.Sprintf("script-src %s 'wasm-unsafe-eval'; style-src %s; img-src data:; worker-src blob:", hashSource(script), hashSource(app.css))
	head := fmt.Sprintf(`<link rel="icon" href="data:image/svg+xml;base64,%s">
    <style>%s</style>`, encode(icon), app.css)
	body := fmt.Sprintf(`<script type="text/plain" id="saved"></script>
    <script type="text/plain" id="notices">%s</script>
    <script type="text/plain" id="wasm">%s</script>
    <script>%s</script>`, notices, encode(packed.Bytes()), script)
	return fill(template, policy, head, body)
}

func fill(template []byte, policy, head, body string) []byte {
	meta := `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ` + policy + `; base-uri 'none'; form-action 'none'">`
	return []byte(strings.NewReplacer("<!-- policy -->", meta, "<!-- head -->", head, "<!-- body -->", body).Replace(string(template)))
}
