package explain

import (
	"slices"
	"sync"

	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// A criterion is one way to choose against nature, with the words that an answer names it by.
type criterion struct {
	name   string
	claim  message.Message
	labels []string
}

func (p Problem) criteria() []criterion {
	all := []criterion{
		{"wald", message.New("claim.wald"), []string{"Wald", "Wald's", "Wald’s", "Вальд", "Вальда", "Вальду"}},
		{"maximax", message.New("claim.maximax"), []string{"maximax", "optimist", "максимакс", "максимакса", "оптимизм", "оптимизма"}},
		{"hurwicz", message.New("claim.hurwicz"), []string{"Hurwicz", "Hurwicz's", "Hurwicz’s", "Гурвиц", "Гурвица", "Гурвицу"}},
		{"savage", message.New("claim.savage"), []string{"Savage", "Savage's", "Savage’s", "Сэвидж", "Сэвиджа", "Сэвиджу"}},
		{"laplace", message.New("claim.laplace"), []string{"Laplace", "Laplace's", "Laplace’s", "Лаплас", "Лапласа", "Лапласу"}},
		{"bayes", message.New("claim.bayes"), []string{"Bayes", "Bayes's", "Bayes’s", "Байес", "Байеса", "Байесу"}},
	}
	if p.source.Probabilities == nil {
		return all[:len(all)-1]
	}
	return all
}

// againstNature makes a game's rubric ask for the best row by each criterion, as in "Wald and Savage: A1; maximax: A2 (13)".
func againstNature(r answer.Rubric, p Problem) answer.Rubric {
	worked := sync.OnceValues(p.nature)
	check := func(by criterion, rows []int, score *answer.Number) api.Verdict {
		n, err := worked()
		if err != nil {
			return api.Unreadable(message.New("answer.unread", "text", by.labels[0]))
		}
		ranking := n.rankings[by.name]
		best := ranking.Best[0]
		for _, i := range rows {
			name, own := p.source.Names.Row(i), ranking.Scores[i]
			if !slices.Contains(ranking.Best, i) {
				why := message.New("nature.check.worse", "name", name, "score", own, "other", p.source.Names.Row(best), "best", ranking.Scores[best])
				return api.Suboptimal(why, [2]int{i, -1})
			}
			if score != nil && !score.Rounds(own) {
				return api.Reject(message.New("answer.figure.off", "said", score.X, "value", own))
			}
		}
		return api.Accept(message.New("nature.check.best", "best", ranking.Scores[best]))
	}
	form := answer.Form{Read: func(c answer.Cursor, label answer.Label) {
		var rows []int
		for after, i := c.RowName(); i >= 0 && (rows == nil || c.InLine()); after, i = c.RowName() {
			c, rows = after, append(rows, i)
		}
		var score *answer.Number
		if after, n, ok := c.Number(); ok && c.InLine() {
			c, score = after, &n
		}
		var claims []answer.Claim
		for _, by := range p.criteria() {
			if label.Has(by.labels...) && rows != nil {
				claims = append(claims, answer.Claim{Name: by.claim, Check: func() api.Verdict { return check(by, rows, score) }})
			}
		}
		if claims != nil {
			c.Claim(claims...)
		}
	}}
	r.Task = nil
	for _, by := range p.criteria() {
		r.Task, form.Labels = append(r.Task, by.claim), append(form.Labels, by.labels...)
	}
	r.Criterion, r.Example = message.New("nature.criterion"), "Wald: "+p.source.Names.Row(0)+"; Savage: …"
	r.Forms = append(r.Forms, form)
	return r
}
