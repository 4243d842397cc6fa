package explain

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/present"
)

func report(p Problem, s Solution) api.Response {
	res := present.Valued(p.length(s.Cost, 17), p.source.Notation)
	res.Value, res.Contest, res.Center, res.Terms = p.valueText(s.Cost), p.contest && p.Grid, p.centerOf(s), p.terms
	if names := p.source.Names; names.Titles() != [3]string{} {
		res.Names = &api.Names{RowTitle: names.RowTitle, ValueTitle: names.ValueTitle} // the points' names may be millions
	}
	proved := p.proofOf(s.Solution, p.projection != nil)
	if s.ranking == nil {
		res.Why = p.why(p, s)
	} else {
		res.Why, proved.Anywhere = whyCandidate(p, s), new(p.proofOf(s.ranking.anywhere, true))
		for _, quote := range s.ranking.quotes {
			proved.Candidates = append(proved.Candidates, p.proofOf(quote, true))
		}
	}
	if p.isBounded || p.projection != nil {
		res.Decimal = p.amount(s.Cost)
	}
	if p.projection != nil {
		res.Why = append(res.Why, p.projection.caveat())
	}
	res.Proof = proved
	return res
}

func (p Problem) valueText(cost *big.Rat) string {
	switch {
	case p.isSquare:
		return rootText(cost)
	case p.isBounded:
		return exact.String(cost)
	}
	return cost.RatString()
}

func (p Problem) center(a Point) *api.Center {
	a = p.written(a)
	return &api.Center{X: exact.String(a.X), Y: exact.String(a.Y), Place: p.place()}
}

// centerOf returns a solution's place as the text would have it, and a candidate as it was given.
func (p Problem) centerOf(s Solution) *api.Center {
	if s.ranking == nil {
		return p.center(s.Center)
	}
	isCenter := func(quote proof.Solution) bool { return solver.Distance(quote.Center, s.Center).Sign() == 0 }
	k := slices.IndexFunc(s.ranking.quotes, isCenter)
	at := p.candidates.written[k]
	return &api.Center{X: exact.String(at.X), Y: exact.String(at.Y), Place: p.place(), Name: p.candidates.name(k)}
}

func pair(a Point) []string { return []string{exact.String(a.X), exact.String(a.Y)} }

func (p Problem) proofOf(s proof.Solution, withCenter bool) Proof {
	proved := Proof{Radius: p.valueText(s.Cost), Witnesses: s.Witnesses, Exponent: s.Exponent}
	if p.isTotal {
		proved.Radius, proved.Total = "", proved.Radius
	}
	if withCenter {
		proved.Center = pair(s.Center)
	}
	if s.Low != nil {
		proved.Low, proved.High, proved.Masses = exact.String(s.Low), exact.String(s.High), exact.Strings(s.Masses, exact.String)
	}
	if s.Balance.X != nil {
		proved.Balance = pair(s.Balance)
	}
	return proved
}

func restore(p Problem, saved pipeline.Saved) (s Solution, err error) {
	var proved Proof
	if err := saved.ProofInto(&proved); err != nil {
		return s, err
	}
	if p.projection == nil && saved.Center != nil {
		proved.Center = []string{saved.Center.X, saved.Center.Y}
	}
	s.Solution, err = p.solutionOf(proved)
	if err != nil || p.candidates == nil {
		return s, err
	}
	s.ranking = &ranking{}
	s.ranking.anywhere, err = p.solutionOf(*cmp.Or(proved.Anywhere, &Proof{}))
	for _, candidate := range proved.Candidates {
		quote, unread := p.solutionOf(candidate)
		s.ranking.quotes, err = append(s.ranking.quotes, quote), cmp.Or(err, unread)
	}
	// The chosen candidate's own bounds must hold too.
	return s, cmp.Or(err, p.verifyPrice(p.Statement(), s.Solution))
}

// solutionOf is the inverse of proofOf. It leaves out what it cannot read of the bounds, which a verifier then misses.
func (p Problem) solutionOf(proved Proof) (proof.Solution, error) {
	if len(proved.Center) != 2 {
		return proof.Solution{}, errors.New("there is no centre")
	}
	value := cmp.Or(proved.Radius, proved.Total)
	isRoot := p.isSquare && strings.HasPrefix(value, "sqrt(")
	if isRoot {
		value = strings.TrimSuffix(strings.TrimPrefix(value, "sqrt("), ")")
	}
	numbers, ok := exact.ParseAll(append(proved.Center, value))
	if !ok || numbers[2].Sign() < 0 {
		return proof.Solution{}, errors.New("the centre or the radius is not a number")
	}
	if p.isSquare && !isRoot {
		numbers[2] = exact.Mul(numbers[2], numbers[2])
	}
	s := proof.Solution{Center: Point{X: numbers[0], Y: numbers[1]}, Cost: numbers[2], Witnesses: proved.Witnesses, Exponent: proved.Exponent}
	s.Low, s.High = exact.Parse(proved.Low), exact.Parse(proved.High)
	s.Masses, _ = exact.ParseAll(proved.Masses)
	if balance, ok := exact.ParseAll(proved.Balance); ok && len(balance) == 2 {
		s.Balance = Point{X: balance[0], Y: balance[1]}
	}
	return s, nil
}
