package po

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Rule says which plural form a number takes.
type Rule struct {
	// Forms is 0 if the header's rule is damaged.
	Forms int
	form  term
}

// term is a part of a rule, in C.
type term func(n int) int

const (
	mostForms, longestRule = 10, 1000
	// tried is how many numbers a rule is tried with, from 0.
	tried = 1000
)

var (
	english     = Rule{2, func(n int) int { return truth(n != 1) }}
	pluralForms = regexp.MustCompile(`(?im)^\s*Plural-Forms\s*:(.*)$`)
	ruleParts   = regexp.MustCompile(`^\s*nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]*)[;\s]*$`)
	ruleToken   = regexp.MustCompile(`\d+|[=!<>]=|&&|\|\||\S`)
	// operators go from the loosest to the tightest.
	operators = [][]string{{"||"}, {"&&"}, {"==", "!="}, {"<", ">", "<=", ">="}, {"+", "-"}, {"*", "/", "%"}}
)

// Form returns the index of a number's form. A negative number takes that of its size.
func (r Rule) Form(n int) int { return min(max(r.form(max(n, -n)), 0), max(r.Forms-1, 0)) }

// IsForOne reports whether only one number takes a form, which then needn't show it.
func (r Rule) IsForOne(form int) bool {
	count := 0
	for n := 0; n < tried && count < 2; n++ {
		count += truth(r.Form(n) == form)
	}
	return count < 2
}

// ruleIn returns that of a header. Without one it is English's, as in gettext.
func ruleIn(header Form, problems *diag.List) Rule {
	line := pluralForms.FindStringSubmatch(header.Text)
	if line == nil || strings.Contains(line[1], "INTEGER") { // as a template has it
		return english
	}
	rule, err := parseRule(line[1])
	if err != nil {
		header.Pos.Line += strings.Count(header.Text[:strings.Index(header.Text, line[0])], "\n") + 1 // as editors lay it out
		problems.Errorf(header.Pos, "the Plural-Forms of the header %v; write it as in: nplurals=2; plural=(n != 1);", err)
		return Rule{0, english.form}
	}
	return rule
}

func parseRule(text string) (Rule, error) {
	parts := ruleParts.FindStringSubmatch(text)
	switch {
	case len(text) > longestRule:
		return Rule{}, fmt.Errorf("is past the limit of %d characters", longestRule)
	case parts == nil:
		return Rule{}, errors.New("lacks nplurals or plural")
	}
	p := ruleParser{tokens: ruleToken.FindAllString(parts[2], -1)}
	rule := Rule{form: p.choice()}
	if rule.Forms, _ = strconv.Atoi(parts[1]); rule.Forms < 1 || rule.Forms > mostForms {
		return rule, fmt.Errorf("must have from 1 to %d forms", mostForms)
	}
	if p.failed || len(p.tokens) > 0 {
		return rule, errors.New("isn't a whole expression of n")
	}
	for n := range tried {
		if form := rule.form(n); form < 0 || form >= rule.Forms {
			return rule, fmt.Errorf("gives no form from 0 to %d when n is %d", rule.Forms-1, n)
		}
	}
	return rule, nil
}

type ruleParser struct {
	tokens []string
	failed bool
}

// take returns the next token if it is one of these, and else nothing.
func (p *ruleParser) take(wanted ...string) (token string) {
	if len(p.tokens) > 0 && slices.Contains(wanted, p.tokens[0]) {
		token, p.tokens = p.tokens[0], p.tokens[1:]
	}
	return token
}

func (p *ruleParser) expect(token string) { p.failed = p.take(token) == "" || p.failed }

func (p *ruleParser) choice() term {
	test := p.binary(0)
	if p.take("?") == "" {
		return test
	}
	yes := p.choice()
	p.expect(":")
	no := p.choice()
	return func(n int) int {
		if test(n) != 0 {
			return yes(n)
		}
		return no(n)
	}
}

func (p *ruleParser) binary(tightness int) term {
	if tightness == len(operators) {
		return p.operand()
	}
	whole := p.binary(tightness + 1)
	for {
		operator := p.take(operators[tightness]...)
		if operator == "" {
			return whole
		}
		left, right := whole, p.binary(tightness+1)
		whole = func(n int) int { return apply(left(n), operator, right(n)) }
	}
}

func (p *ruleParser) operand() term {
	switch p.take("n", "!", "(") {
	case "n":
		return func(n int) int { return n }
	case "!":
		inner := p.operand()
		return func(n int) int { return truth(inner(n) == 0) }
	case "(":
		defer p.expect(")")
		return p.choice()
	}
	token := p.take(p.tokens...)
	number, err := strconv.Atoi(token)
	p.failed = p.failed || err != nil
	return func(int) int { return number }
}

func apply(a int, operator string, b int) int {
	switch operator {
	case "||":
		return truth(a != 0 || b != 0)
	case "&&":
		return truth(a != 0 && b != 0)
	case "==", "!=":
		return truth(a == b == (operator == "=="))
	case "<", ">=":
		return truth(a < b == (operator == "<"))
	case ">", "<=":
		return truth(a > b == (operator == ">"))
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	}
	switch {
	case b == 0:
		return -1 // which is no form
	case operator == "/":
		return a / b
	}
	return a % b
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
