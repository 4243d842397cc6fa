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
func hostedPage(template []byte, app bundle, earlyName, wasmName, iconName string) []byte {
	head := fmt.Sprintf(`<link rel="icon" href="assets/%s" type="image/svg+xml">
    <script type="module" src="assets/%s" async></script>
    <link rel="preload" href="assets/%s" as="fetch" crossorigin>
    <link rel="stylesheet" href="%s">
    <script type="module" src="%s"></script>`, iconName, earlyName, wasmName, app.cssName, app.jsName)
	for _, name := range app.imports {
		head += fmt.Sprintf("\n    "+`<link rel="modulepreload" href="%s">`, name)
	}
	return fill(template, "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; connect-src 'self'; worker-src 'self'", head, "")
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
	source := func(inline []byte) string {
		sum := sha256.Sum256(inline)
		return "'sha256-" + encode(sum[:]) + "'"
	}
	policy := fmt.Sprintf("script-src %s 'wasm-unsafe-eval'; style-src %s; img-src data:; worker-src blob:", source(script), source(app.css))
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
