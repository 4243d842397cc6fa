package explain

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"saddle/solvers/center/internal/ground"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// A projection is how points in degrees were laid out on a plane, in metres.
type projection struct {
	ground.Plane
	// level is the least cosine of the ground's tilt at a point.
	level float64
}

func floatsAt(points exact.Matrix, k int) [2]float64 {
	return [2]float64{points.Float(2 * k), points.Float(2*k + 1)}
}

// notDegrees returns the first number that can be no longitude or latitude, or -1.
func notDegrees(points exact.Matrix) int {
	for k := range points.Len() {
		if math.Abs(points.Float(k)) > [2]float64{360, 90}[k%2] {
			return k
		}
	}
	return -1
}

// wrongHemisphere refuses a positive number under a heading such as "Latitude (S)", where the two say different things.
func wrongHemisphere(in *input.Input, degrees exact.Matrix) error {
	for axis, heading := range in.Axes {
		names := words.Hemispheres[axis]
		isNegative := names[1].Within(heading) && !names[0].Within(heading)
		for k := 0; isNegative && k < degrees.Rows; k++ {
			if degrees.Float(2*k+axis) > 0 {
				return in.Place(k, axis, message.New("center.hemisphere", "name", message.Clip(heading)).Or("coordinates", "plane")).Err()
			}
		}
	}
	return nil
}

// project returns the points in metres, rounded to a millimetre. It refuses what no plane can serve.
func project(in *input.Input) (exact.Matrix, *projection, error) {
	degrees := in.Freeze()
	if k := notDegrees(degrees); k >= 0 {
		m := message.New("center.notDegrees", "value", degrees.Number(k)).Or("coordinates", "plane")
		// A likelier cause is offered first.
		if slices.ContainsFunc(in.Notes, func(note message.Message) bool { return note.Other["comma"] == "decimal" }) {
			m.Other, m.More = map[string]string{"comma": "decimal"}, []map[string]string{m.Other}
		} else if k%2 == 1 && in.Swapped != "" && math.Abs(degrees.Float(k-1)) <= 90 {
			m.Other, m.More = map[string]string{"columns": in.Swapped}, []map[string]string{m.Other}
		}
		return exact.Matrix{}, nil, in.Place(k/2, k%2, m).Err()
	}
	if err := wrongHemisphere(in, degrees); err != nil {
		return exact.Matrix{}, nil, err
	}
	s := &projection{ground.Among(degrees.Rows, func(k int) [2]float64 { return floatsAt(degrees, k) }), 1}
	metres, farthest := exact.NewArray(degrees.Len()), 0
	for k := range degrees.Rows {
		at, level := s.Project(floatsAt(degrees, k))
		metres.Append(millimetres(at[0]))
		metres.Append(millimetres(at[1]))
		if level < s.level {
			s.level, farthest = level, k
		}
	}
	if far := ground.Kilometres(s.level); far > limit.GroundKilometres {
		m := message.New("center.tooFar", "km", int(math.Ceil(far)), "most", limit.GroundKilometres).Or("coordinates", "plane")
		return exact.Matrix{}, nil, in.Place(farthest, 0, m).Err()
	}
	metres.Finalize()
	return exact.Table{Rows: degrees.Rows, Cols: 2, Cells: metres}.Freeze(), s, nil
}

func millimetres(metres float64) exact.Cell { return exact.Decimal(int64(math.Round(1000*metres)), -3) }

func toMillimetre(metres float64) *big.Rat { return big.NewRat(int64(math.Round(1000*metres)), 1000) }

// place returns a longitude and a latitude in the plane, unless they are far beyond the points.
func (s *projection) place(degrees [2]float64) (at Point, ok bool) {
	metres, level := s.Project(degrees)
	ok = math.Abs(degrees[1]) <= 90 && ground.Kilometres(level) < 3*limit.GroundKilometres
	return Point{X: toMillimetre(metres[0]), Y: toMillimetre(metres[1])}, ok
}

// isFarButSwapped reports whether two numbers are far beyond the points, but near them in the other order.
func (s *projection) isFarButSwapped(degrees [2]float64) bool {
	const spareKilometres = 200
	isNear := func(degrees [2]float64) bool {
		_, level := s.Project(degrees)
		return math.Abs(degrees[1]) <= 90 && ground.Kilometres(level) < 2*ground.Kilometres(s.level)+spareKilometres
	}
	return !isNear(degrees) && isNear([2]float64{degrees[1], degrees[0]})
}

func (s *projection) degrees(a Point) [2]float64 { return s.Lift(floats(a)) }

// rounded writes degrees to about a centimetre.
func rounded(degrees float64) *big.Rat { return big.NewRat(int64(math.Round(1e7*degrees)), 1e7) }

// compass writes a longitude and a latitude so that neither can be taken for the other.
func compass(degrees [2]float64) string {
	write := func(x float64, plus, minus string) string {
		x = math.Round(1e6*x) / 1e6
		if x < 0 {
			plus = minus
		}
		return strconv.FormatFloat(math.Abs(x), 'f', -1, 64) + "°" + plus
	}
	return "(" + write(degrees[1], "N", "S") + ", " + write(math.Remainder(degrees[0], 360), "E", "W") + ")"
}

// onGround writes a length in metres for people.
func onGround(metres *big.Rat) string {
	if metres.Cmp(exact.Int(1000)) < 0 {
		return exact.Short(metres) + " m"
	}
	return exact.Short(exact.Quo(metres, exact.Int(1000))) + " km"
}

// caveat says what the plane costs in accuracy, rounded up.
func (s *projection) caveat() message.Message {
	percent := max(100*(1/s.level-1), 1e-6)
	unit := int(math.Floor(math.Log10(percent))) - 1
	bound := exact.Mul(exact.Int(int(math.Ceil(percent/math.Pow10(unit)))), exact.Power(unit))
	return message.New("center.why.ground", "middle", compass(s.Middle), "percent", bound)
}
