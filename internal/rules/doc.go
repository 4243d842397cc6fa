// Package rules has no code. Its tests hold the rules of the source that no linter knows.
package rules
