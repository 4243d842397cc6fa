package main

import (
	"slices"
	"strings"

	"saddle/internal/script"
	"saddle/solvers"
)

// markups are the formats of a document. The page's own writers write them, so the solvers know none.
var markups = []string{"markdown", "latex"}

// solveInFormat is solvers.Solve with more formats: in a markup, the output is the worked solution.
func solveInFormat(req solvers.Request) solvers.Response {
	if slices.Contains(markups, req.Format) {
		return workedSolution(req)
	}
	res := solvers.Solve(req, nil)
	if e := res.Error; e != nil && e.Option == "format" {
		e.Args["choices"] += ", " + strings.Join(markups, ", ")
		e.Message = e.InEnglish()
	}
	return res
}

func workedSolution(req solvers.Request) solvers.Response {
	markup := req.Format
	extras, err := script.Call[[]string](req.Locale, "solutionExtras", req.Problem)
	if err != nil {
		return solvers.Response{Error: solvers.Internal(err)}
	}
	req.Format, req.Want = "", extras
	res := solvers.Solve(req, nil)
	if res.Error != nil {
		return res
	}
	res.Output, res.Format = "", markup // the output may be long, and the writers do not read it
	res.Output, err = script.Call[string](req.Locale, "solution", markup, res)
	if err != nil {
		return solvers.Response{Error: solvers.Internal(err)}
	}
	return res
}
