// Package present shapes what the problems show beside an answer: heat maps, worked steps and sheets.
package present

import "saddle/solvers/internal/message"

// Refusal stands in for an extra that cannot be had.
type Refusal struct {
	Refused message.Message `json:"refused"`
}

// Refuse returns a Refusal.
func Refuse(reason message.Message) Refusal { return Refusal{reason.InEnglish()} }
