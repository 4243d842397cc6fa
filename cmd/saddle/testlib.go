package main

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
)

// An outcome is one of testlib's results.
type outcome struct {
	code int
	// prefix starts the line on standard error, and name stands in an XML report.
	prefix, name string
}

var (
	// outcomes holds the outcome of each verdict.
	outcomes = map[string]outcome{
		"accepted":   {0, "ok ", "accepted"},
		"wrong":      {1, "wrong answer ", "wrong-answer"},
		"unreadable": {2, "wrong output format ", "presentation-error"},
	}
	judgesFault = outcome{exitFault, "FAIL ", "fail"}
)

// A result is an outcome with its comment.
type result struct {
	outcome
	comment string
}

func (r result) String() string { return r.prefix + r.comment }

// report returns the report file: the comment alone, or XML for -appes.
func (r result) report(appes bool) string {
	comment := printable(r.comment)
	if !appes {
		return comment + "\n"
	}
	// testlib declares windows-1251. ASCII is right whether or not a judge heeds that.
	var text strings.Builder
	for _, c := range comment {
		if c > unicode.MaxASCII || strings.ContainsRune(`<>&"`, c) {
			fmt.Fprintf(&text, "&#%d;", c)
		} else {
			text.WriteRune(c)
		}
	}
	return fmt.Sprintf(`<?xml version="1.0" encoding="windows-1251"?><result outcome = "%s">%s</result>`+"\n", r.name, &text)
}

// testSetFlags adds the flags by which a judge tells a checker or a validator where a test belongs.
func testSetFlags(cmd *cobra.Command) {
	cmd.Flags().String("testset", "", "the `NAME` of the test's set, which changes nothing")
	cmd.Flags().String("group", "", "the `NAME` of the test's group, which changes nothing")
}

// respellAppes gives testlib's -appes, in either case, the two dashes that a long flag needs.
func respellAppes(args []string) (respelled []string) {
	for _, arg := range args {
		if strings.EqualFold(arg, "-appes") {
			arg = "--appes"
		}
		respelled = append(respelled, arg)
	}
	return respelled
}
