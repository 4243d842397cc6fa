package plain

// A View is a slice that can only be read. Once its methods are inlined, it is as fast as the slice.
type View[T any] struct{ items []T }

// ViewOf returns a view of a slice.
func ViewOf[T any](items []T) View[T] { return View[T]{items} }

// Len returns the number of items.
func (v View[T]) Len() int { return len(v.items) }

// At returns item k.
func (v View[T]) At(k int) T { return v.items[k] }

// Slice returns the items from index from up to index to.
func (v View[T]) Slice(from, to int) View[T] { return View[T]{v.items[from:to]} }
