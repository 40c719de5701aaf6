package brain

type branch struct {
	When Condition `yaml:"when" required:"true" doc:"Tested now."`
	Then []Action  `yaml:"do" doc:"Done if it holds."`
	Else []Action  `yaml:"else" doc:"Done if it doesn't."`
}

func (b *branch) Do(c Context) {
	// Whatever it finds, the other party stays the one that led here.
	if (&not{b.When}).Holds(c) {
		do(c, b.Else)
	} else {
		do(c, b.Then)
	}
}
