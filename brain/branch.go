package brain

type branch struct {
	When Condition `yaml:"when" required:"true" doc:"Tested now."`
	Then []Action  `yaml:"do" doc:"Done if it holds."`
	Else []Action  `yaml:"else" doc:"Done if it doesn't."`
}

func (b *branch) Do(c Context) {
	// Whatever it finds, the other party stays the one that led here.
	if c.holdsForAny(b.When) {
		do(c, b.Then)
	} else {
		do(c, b.Else)
	}
}
