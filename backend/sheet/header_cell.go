package sheet

// HeaderOf reads a header that is one cell, such as the name of a database's column.
func HeaderOf(cell string) (h Header) {
	h.add(cell)
	return h
}
