package catalogue

import "embed"

// Files holds every file of the catalogue, for the page's code that the command line runs.
//
//go:embed *.json
var Files embed.FS
