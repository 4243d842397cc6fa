// Package ground lays places on the Earth out on a plane, in metres east and north of its middle.
//
// The plane touches the ellipsoid of WGS 84, and each place drops straight onto it. No distance grows that way. One
// shrinks at most by the cosine of the greatest tilt of the ground, since the straight way in the plane lies under
// a way on the ground that tilts no more.
package ground

import "math"

// The ellipsoid: its equatorial radius in metres, and the square of its polar radius over that.
const (
	equator = 6378137.0
	squash  = (1 - 1/298.257223563) * (1 - 1/298.257223563)
)

const radian = math.Pi / 180

type vector [3]float64

// dot rounds each product, so that no processor fuses the operations and gets other millimetres.
func (a vector) dot(b vector) float64 {
	return float64(a[0]*b[0]) + float64(a[1]*b[1]) + float64(a[2]*b[2])
}

// vertical returns the direction that is up at a longitude and a latitude.
func vertical(degrees [2]float64) vector {
	sinLon, cosLon := math.Sincos(degrees[0] * radian)
	sinLat, cosLat := math.Sincos(degrees[1] * radian)
	return vector{cosLat * cosLon, cosLat * sinLon, sinLat}
}

// degrees is the inverse of vertical, for a direction of any length.
func (a vector) degrees() [2]float64 {
	return [2]float64{math.Atan2(a[1], a[0]) / radian, math.Atan2(a[2], math.Hypot(a[0], a[1])) / radian}
}

// surface returns the place on the ellipsoid at which a direction is up.
func (a vector) surface() vector {
	n := equator / math.Sqrt(a.dot(vector{a[0], a[1], squash * a[2]}))
	return vector{n * a[0], n * a[1], n * squash * a[2]}
}

// A Plane touches the ground at its Middle, a longitude and a latitude.
type Plane struct {
	Middle                  [2]float64
	origin, east, north, up vector
}

// Among returns a plane in the middle of n places. It works in space, where the 180th meridian is nothing special.
func Among(n int, place func(k int) [2]float64) Plane {
	low, high := vector{1, 1, 1}, vector{-1, -1, -1}
	for k := range n {
		for axis, x := range vertical(place(k)) {
			low[axis], high[axis] = min(low[axis], x), max(high[axis], x)
		}
	}
	middle := vector{low[0] + high[0], low[1] + high[1], low[2] + high[2]}.degrees()
	lon, lat := math.Round(1e4*middle[0])/1e4, math.Round(1e4*middle[1])/1e4
	up := vertical([2]float64{lon, lat})
	return Plane{[2]float64{lon, lat}, up.surface(), vertical([2]float64{lon + 90, 0}), vertical([2]float64{lon, lat + 90}), up}
}

// Project returns where a longitude and a latitude lie in the plane, and the cosine of the ground's tilt there.
func (p Plane) Project(degrees [2]float64) (metres [2]float64, level float64) {
	up := vertical(degrees)
	at := up.surface()
	way := vector{at[0] - p.origin[0], at[1] - p.origin[1], at[2] - p.origin[2]}
	return [2]float64{way.dot(p.east), way.dot(p.north)}, up.dot(p.up)
}

// Lift is the inverse of Project.
func (p Plane) Lift(metres [2]float64) (degrees [2]float64) {
	var at vector
	for axis := range at {
		at[axis] = p.origin[axis] + metres[0]*p.east[axis] + metres[1]*p.north[axis]
	}
	// The ellipsoid is where a place times its own normal is the square of the equator's radius.
	normal := func(a vector) vector { return vector{a[0], a[1], a[2] / squash} }
	a, b, c := p.up.dot(normal(p.up)), at.dot(normal(p.up)), at.dot(normal(at))-equator*equator
	drop := c / (b + math.Sqrt(max(0, b*b-a*c)))
	return normal(vector{at[0] - drop*p.up[0], at[1] - drop*p.up[1], at[2] - drop*p.up[2]}).degrees()
}

// Kilometres returns about how far from the middle the ground has tilted to a given cosine.
func Kilometres(level float64) float64 { return math.Acos(max(-1, min(1, level))) * 6371 }
