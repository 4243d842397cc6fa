package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

func steps(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	if p.Points.Rows > limit.StepsPoints {
		return present.Refuse(message.New("limit.stepsPoints", "most", limit.StepsPoints)), nil
	}
	workOut := p.steps
	if p.candidates != nil {
		workOut = candidateSteps
	} else if workOut == nil {
		return present.Refuse(message.New("center.noSteps")), nil
	}
	worked, err := workOut(p, s)
	if worked == nil {
		return present.Refuse(message.New("center.noSteps")), err
	}
	return *worked, nil
}
