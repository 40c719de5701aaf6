package diag

import "fmt"

// MostProblems is how many problems [List.Abridged] keeps.
const MostProblems = 1000

// Abridged returns the problems sorted, with those past the first thousand counted and not listed.
func (l List) Abridged() List {
	problems := l.Sorted()
	if len(problems) <= MostProblems+1 {
		return problems
	}
	rest := problems[MostProblems:]
	return append(problems[:MostProblems:MostProblems], Problem{
		Pos: rest[0].Pos, Warning: !rest.Failed(),
		Message: fmt.Sprintf("from here on, %d more problems aren't listed; mend the others first", len(rest)),
	})
}
