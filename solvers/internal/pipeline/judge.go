package pipeline

import (
	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
)

// judge returns the verdict on a request's answer. A contest's own input and settings want the contest's output.
func judge(rubric answer.Rubric, req api.Request, own api.Response) *api.Verdict {
	if why := tooLarge(*req.Answer, req.Input, own); why != nil {
		return new(api.Unreadable(why.InEnglish()))
	}
	as := req.As
	if as == "" && own.Contest {
		as = "contest"
	} else if as == "" {
		as = answer.AnyForm
	}
	verdict := rubric.Judge(*req.Answer, as)
	verdict.Reason = verdict.Reason.InEnglish()
	if verdict.Criterion != nil {
		verdict.Criterion = new(verdict.Criterion.InEnglish())
	}
	if verdict.Missing != nil {
		verdict.Missing = new(verdict.Missing.InEnglish())
	}
	for k, claim := range verdict.Claims {
		verdict.Claims[k].Name, verdict.Claims[k].Reason = claim.Name.InEnglish(), claim.Reason.InEnglish()
	}
	return &verdict
}
