package solver

// A tree is a rooted spanning tree, in which a subtree can be hung elsewhere.
type tree []node

type node struct {
	parent, size int32
	// up is the directed arc to the parent.
	up int32
	// child is the first child, and prev and next are the siblings. Each is none if there is none.
	child, prev, next int32
}

const none = -1

// newTree returns n nodes without any edges.
func newTree(n int) tree {
	t := make(tree, n)
	for k := range t {
		t[k] = node{parent: none, size: 1, child: none}
	}
	return t
}

func (t tree) link(k, parent, up int32) {
	n, first := &t[k], t[parent].child
	n.parent, n.up, n.prev, n.next = parent, up, none, first
	if first != none {
		t[first].prev = k
	}
	t[parent].child = k
}

func (t tree) unlink(k int32) {
	n := &t[k]
	if n.prev == none {
		t[n.parent].child = n.next
	} else {
		t[n.prev].next = n.next
	}
	if n.next != none {
		t[n.next].prev = n.prev
	}
}

// paths appends the nodes from each of two up to their nearest common ancestor, which it leaves out.
func (t tree) paths(a, b int32, fromA, fromB []int32) ([]int32, []int32) {
	for a != b {
		if t[a].size < t[b].size {
			fromA, a = append(fromA, a), t[a].parent
		} else {
			fromB, b = append(fromB, b), t[b].parent
		}
	}
	return fromA, fromB
}

// subtree lists a node and all below it, each after its parent, in a buffer with room for one more.
// Most of the method's time goes here, so a missing link is written and then not counted, which spares a jump.
func (t tree) subtree(top int32, buffer []int32) []int32 {
	buffer[0], buffer[1] = top, t[top].child
	count := 2 + int(buffer[1]>>31)
	for k := 1; k < count; k++ {
		n := &t[buffer[k]]
		buffer[count] = n.child
		count += 1 + int(n.child>>31)
		buffer[count] = n.next
		count += 1 + int(n.next>>31)
	}
	return buffer[:count]
}

// rehang makes the first node of a stem, which runs upward to the top of an unlinked subtree, the top of
// that subtree, and links it to a parent. It leaves the sizes above the subtree to the caller.
func (t tree) rehang(stem []int32, parent, up int32) {
	size := t[stem[len(stem)-1]].size
	below := int32(0)
	for at, k := range stem {
		if at < len(stem)-1 {
			t.unlink(k)
		}
		down, own := t[k].up^1, t[k].size
		t.link(k, parent, up)
		t[k].size = size - below
		parent, up, below = k, down, own
	}
}
