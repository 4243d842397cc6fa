package explain

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/present"
	"saddle/solvers/internal/testkit"
)

const (
	shops  = "name,x,y,load\nMill,0,0,1\nDock,10,0,3\nYard,4,6,2\n"
	sites  = "\nCandidates\nHill,0,9\nQuay,10,0\n"
	square = "0 0\n2 0\n0 2\n2 2\n"
	corner = "0 0\n4 0\n1 3\n"
	nile   = "name,lat,lon\nA,30.0,31.2\nB,31.2,29.9\nC,30.6,32.3\n"
	fiji   = "name,lat,lon\nWest,-17,179.9\nEast,-17,-179.9\n"
)

// request reads options that are written as in a link.
func request(input, options string) api.Request {
	req := api.Request{Problem: "center", Input: input}
	for _, option := range strings.Fields(options) {
		name, value, _ := strings.Cut(option, "=")
		*map[string]*string{
			"objective": &req.Objective, "metric": &req.Metric, "coordinates": &req.Coordinates, "weights": &req.Weights,
			"columns": &req.Columns, "place": &req.Place, "by": &req.By, "format": &req.Format, "secondList": &req.SecondList, "candidates": &req.Candidates,
		}[name] = value
	}
	return req
}

func TestEachCaseIsAnsweredAndRechecked(t *testing.T) {
	for _, c := range []struct{ input, options, value, output, says string }{
		{shops, "weights=4 objective=total", "34", "4 0\n", "run from (4, 0) to (10, 0)"},
		{shops, "weights=4 place=plane", "72/5", "6.35 1.15\n", "are 12 apart and weigh 3 and 2"},
		{corner, "metric=euclid", "sqrt(5)", "2 1\n", "surround its centre"},
		{"0 0\n6 8\n", "metric=euclid place=grid", "5", "3 4\n", "not kept to a grid"},
		{shops, "weights=4 objective=total format=csv by=rows", "34", "name,x,y,distance,load,weighted\nbest place,4,0,0,,\nMill,0,0,4,1,4\nDock,10,0,6,3,18\nYard,4,6,6,2,12\n", ""},
		{shops, "weights=4 metric=squared", "418/3", "19/3 2\n", ""},
		{corner, "metric=squared objective=worst", "5", "2 1\n", ""},
		{shops + sites, "weights=4 objective=total", "34", "10 0\n", "Quay"},
		{fiji, "", "5324289/500", "180 -17.0000246\n", "touches the Earth"},
		{"53.797, -1.5386\n53.961, -1.0873\n", "", "6153/20000", "53.879 -1.31295\n", "Are they latitudes and longitudes"},
		{fiji, "coordinates=plane", "1799/10", "0 -17\n", ""},
		{fiji, "coordinates=degrees metric=euclid", "5324289/500", "180 -17.0000246\n", "at most 0.00014% longer"},
		{"name\tlat, lon\nA\t10.5, 20.5\nB\t10.5, 20.5\n", "coordinates=degrees", "0", "20.5 10.5\n", ""},
		{"name\tat\nA\t10.5, 20.5\nB\t10.5, 20.5\n", "coordinates=degrees columns=2,2", "0", "20.5 10.5\n", "taken as (10.5°N, 20.5°E)"},
		{"20 10\n20.1 10\n", "coordinates=degrees objective=total", "2740984/250", "20 10\n", "taken as (10°N, 20°E)"},
	} {
		req := request(c.input, c.options)
		res, err := Adapter().Solver.Respond(req, nil)
		said := ""
		for _, m := range append(res.Notes, res.Why...) {
			said += m.Text + " "
		}
		if err != nil || exact.Parse(c.value) != nil && exact.Parse(c.value).RatString() != res.Value || exact.Parse(c.value) == nil && res.Value != c.value || res.Output != c.output || !strings.Contains(said, c.says) {
			t.Errorf("%s: got %s, %q, %s (%v)", c.options, res.Value, res.Output, said, err)
		}
		if _, err := Adapter().Solver.Recheck(req, res); err != nil {
			t.Errorf("%s: %v", c.options, err)
		}
	}
}

func TestWhatHasNoAnswerIsRefusedWithItsCause(t *testing.T) {
	for _, c := range [][3]string{
		{"Shop,x,y,Demand\nA,2,3,1\nB,8,1,2\nC,5,9,3\n", "metric=squared", "Demand"},
		{"name\tx\ty\nHill\t3\t4\nQuay, 5, 6\n", "", "Line "},
		{shops + "site,x,y\nHill,0,9\n", "weights=4", "A second list of points starts here"},
		{shops + "Candidate Ltd,,,\nHill,0,9,1\nQuay,10,0,2\n", "weights=4", "Line 5"},
		{nile + "Candidate Ltd,,\nD,30.1,31\nE,30.2,31.1\n", "", "A second list of points starts here"},
		{nile + "Candidate 1,30.1,31\nCandidate 2,30.2,31.1\n", "", "A second list of points starts here"},
		{"name,Latitude (S),Longitude (E)\nA,33.8,151.2\nB,33.9,151\n", "", "Line 2, column 2: “Latitude (S)” counts degrees to the south"},
		{"Пункт;Широта, с. ш.;Долгота, з. д.\nA;33,8;118\nB;33,9;118,2\n", "", "counts degrees to the south or the west"},
		{"name,x (km),y (km)\nA,0,0\nB,4,2\n\nCandidates\nname,x (m),y (m)\nC,2000,900\n", "", "is in another unit"},
		{nile + "\nCandidates\nOslo,59.9,10.7\n", "", "Oslo"},
		{shops + "\nsite,x,y\nHill,0,9\n", "weights=4", "A second list of points starts here"},
		{"0 0 0\n1 1 0\n", "weights=3", "Every weight is 0"},
		{"lon,lat\n2.3,48.9\n-74,40.7\n", "coordinates=degrees", "A plane serves only within 1000 km"},
		{"lon,lat\n0,0\n180,0\n", "coordinates=degrees", "A plane serves only within 1000 km"},
		{"35.7 139.7\n35.4 139.6\n", "coordinates=degrees", "Line 1, column 2: 139.7 is out of range"},
	} {
		if _, err := Adapter().Solver.Respond(request(c[0], c[1]), nil); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v", c[1], err)
		}
	}
}

func TestAPlaceIsJudgedInEachCase(t *testing.T) {
	for _, c := range [][4]string{
		{shops, "weights=4 objective=total", "(7, 0)", "costs 34, which is the least"},
		{shops, "weights=4 objective=total", "4 2", "the total is 38, and from (4, 0) it is 34. More than half the weight, 4 of 6, lies on one side (↓)"},
		{shops, "weights=4 place=plane", "0 0", "Dock (10, 0) is 10 away and weighs 3, which costs 30"},
		{shops, "weights=4 metric=squared", "(6.33, 2)", "rounded"},
		{shops, "weights=4 metric=squared", "(7, 2)", "costs 142"},
		{shops, "weights=4 metric=squared", "Cx = 6.33 km, Cy = 2 km", "rounded"},
		{shops, "weights=4 metric=squared", "(6, 2)", "rounded"},
		{shops, "weights=4 metric=euclid objective=total", "(6.33, 2)", "That is the centre of gravity"},
		{shops + sites, "weights=4 objective=total", "candidate,x,y,total\nQuay,10,0,34\nHill,0,9,80\n", "Quay"},
		{square, "metric=euclid objective=total", "(1, 1)", "5.65685425"},
		{square, "metric=euclid objective=total", "x = 1 km, y = 1 km, total 5.657 km", "5.6"},
		{square, "metric=euclid objective=total", "(0, 0)", "6.828427"},
		{shops + sites, "weights=4 objective=total", "Hill", "80"},
		{"0 0\n1 0\n0.3 0.9\n", "metric=euclid", "0.5 0.33333", "rounded"},
		{"0 0\n1 0\n0.3 0.9\n", "metric=euclid", "0.5 0.332", "(0.3, 0.9) is ≈0.6021827 away"},
		{fiji, "coordinates=degrees metric=euclid", "-17.00002, 180", "rounded"},
		{fiji, "coordinates=degrees metric=euclid", "179.9 -17", "East (17°S, 179.9°W) is ≈21.297 km away"},
		{fiji, "coordinates=degrees metric=euclid", "(17.000025°S, 180°W)", "rounded"},
		{nile, "coordinates=degrees objective=total", "31.2, 30", "Read as (30°N, 31.2°E)"},
		{nile, "coordinates=degrees objective=total", "lat 31.2, lon 30", "Read as (31.2°N, 30°E)"},
		{nile, "coordinates=degrees objective=total", "30°E 31.2°N", "Read as (31.2°N, 30°E)"},
		{fiji, "coordinates=degrees", "0 17", "far from all the points"},
	} {
		req := request(c[0], c[1])
		req.Answer = &c[2]
		if res, err := Adapter().Solver.Respond(req, nil); err != nil || !strings.Contains(res.Verdict.Reason.Text, c[3]) {
			t.Errorf("%s: got %v (%v)", c[2], res.Verdict, err)
		}
	}
}

func TestALengthOnTheGroundIsJudgedInItsUnit(t *testing.T) {
	for answer, want := range map[string]bool{"≈10.649 km": true, "10.649": true, "10648.6": true, "10649 m": true, "10.649 m": false, "10.7": false} {
		req := request(fiji, "coordinates=degrees metric=euclid")
		req.Answer, req.As = &answer, "value"
		if res, err := Adapter().Solver.Respond(req, nil); err != nil || (res.Verdict.Verdict == api.Accepted) != want {
			t.Errorf("%s: got %v (%v)", answer, res.Verdict, err)
		}
	}
}

func TestTheStepsOfAMedianEndAtTheSolution(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		thirds := rapid.Map(rapid.Int64Range(0, 9), func(n int64) *big.Rat { return big.NewRat(n, 3) })
		rows := testkit.Points(t, thirds, 7)
		points, _ := NewPoints(rows)
		weights, _ := NewPoints(testkit.Generated(len(rows), 1, func(i, _ int) *big.Rat { return exact.Add(thirds.Draw(t, "weight"), exact.Int(max(0, 1-i))) }))
		p := newProblem(solver.Problem{Points: points, Weights: weights, Grid: rapid.Bool().Draw(t, "grid")}, &medianVariant)
		s := solve(p, nil)
		result, err := steps(p, s, api.Request{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		worked := result.(present.Steps).Steps
		last, total := worked[len(worked)-1], new(big.Rat)
		for _, row := range last.Board.Cells {
			total.Add(total, exact.Parse(row[4]))
		}
		if last.Args["center"] != Label(s.Center) || total.Cmp(s.Cost) != 0 {
			t.Fatalf("the steps end at %v, for %v", last.Args, total)
		}
	})
}

func TestABoundedValueIsRecheckedAndItsBoundsCannotBeMoved(t *testing.T) {
	for _, c := range [][3]string{
		{square, "metric=euclid objective=total", "≈5.65685425"},
		{"0 0 3\n10 0 2\n", "metric=euclid weights=3", "12"},
		{shops + sites, "metric=euclid objective=total weights=4", "≈26.9705627"},
	} {
		req := request(c[0], c[1])
		res, err := Adapter().Solver.Respond(req, nil)
		if err != nil || !strings.Contains(res.Decimal, c[2]) {
			t.Fatalf("%s: got %s (%v)", c[1], res.Decimal, err)
		}
		if _, err := Adapter().Solver.Recheck(req, res); err != nil {
			t.Errorf("%s: %v", c[1], err)
		}
		req.Input = strings.Replace(req.Input, "0", "-1", 1)
		if _, err := Adapter().Solver.Recheck(req, res); err == nil {
			t.Errorf("%s: the proof passed for other points", c[1])
		}
	}
}

func TestTheStraightStepsEndAtThePlaceShown(t *testing.T) {
	for _, options := range []string{"weights=4 metric=squared", "weights=4 metric=euclid objective=total"} {
		p, _, _ := readProblem(request(shops+"Farm,-3,8,2\n", options), nil)
		s := solve(p, nil)
		result, err := steps(p, s, api.Request{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(result.(present.Steps).Steps, func(step present.Step) bool {
			return step.Args["center"] == Label(s.Center) || step.Args["center"] == shortLabel(s.Center)
		}) {
			t.Errorf("%s: no step comes to %s", options, p.where(s.Center))
		}
	}
}

func TestACandidateIsReadInTheOrderThatIsNearThePoints(t *testing.T) {
	for _, candidate := range []string{"55.76,37.86", "37.86,55.76"} {
		req := request("Shop,Lon,Lat\nA,37.62,55.75\nB,39.72,54.63\nC,35.90,56.86\n", "candidates="+candidate)
		if res, err := Adapter().Solver.Respond(req, nil); err != nil || res.Output != "37.86 55.76\n" {
			t.Errorf("%s: got %q (%v)", candidate, res.Output, err)
		}
	}
}
