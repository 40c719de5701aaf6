package solve

import "container/heap"

// ticket lets a node wait in two queues and be taken once.
type ticket struct{ node *node }

type entry struct {
	priority float64
	ticket   *ticket
}

// queue is a heap, lowest priority first.
type queue []entry

func (q *queue) Len() int           { return len(*q) }
func (q *queue) Less(i, j int) bool { return (*q)[i].priority < (*q)[j].priority }
func (q *queue) Swap(i, j int)      { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *queue) Push(x any)         { *q = append(*q, x.(entry)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// pop returns the first node that hasn't been taken, or nil.
func (q *queue) pop() (n *node) {
	for n == nil && q.Len() > 0 {
		t := heap.Pop(q).(entry).ticket
		n, t.node = t.node, nil
	}
	return n
}
