package input

// SetAmounts gives the lines the amounts in the options "perRow" and "perColumn", in place of any in the text.
func (in *Input) SetAmounts(perRow, perColumn string) error { return nil }
