package record

// FirstOfGo returns the game to open when none is asked for: the first that is a game of Go.
func (r *Record) FirstOfGo() int {
	for i := range r.games {
		if r.Head(i).Game == 1 {
			return i
		}
	}
	return 0
}
