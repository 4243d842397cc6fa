package present

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// Criterion says what a plan on a table is judged for.
func Criterion(minimize bool, objective string) message.Message {
	switch {
	case objective == "worst" && minimize:
		return message.New("answer.criterion.worst.min")
	case objective == "worst":
		return message.New("answer.criterion.worst.max")
	case minimize:
		return message.New("answer.criterion.min")
	}
	return message.New("answer.criterion.max")
}

// WhyWorst says that no plan has a better worst cell, for a reason, and leads on to why the total is the best under that.
func WhyWorst(worst string, reasons ...message.Message) []message.Message {
	return slices.Concat([]message.Message{message.New("answer.why.worst", "worst", worst)}, reasons, []message.Message{message.New("answer.why.within", "worst", worst)})
}

// TooBad says that a plan uses a cell whose value is worse than the best plan's worst.
func TooBad(cell string, value, worst *big.Rat) message.Message {
	theirs, best := exact.Apart(value, worst)
	return message.New("answer.worst", "cell", cell, "value", theirs, "best", best).
		InPractice(message.New("practice.wrong.worst", "cell", cell, "value", theirs))
}

// PartialVerdict judges a plan for a problem that has no full one, for some reason.
func PartialVerdict(isBestPartial bool, why message.Message) api.Verdict {
	if isBestPartial {
		return api.Accept(message.New("answer.partial.best"))
	}
	return api.Reject(why)
}
