package dataset

// progressRows is how many rows pass between two reports.
const progressRows = 4096

// meter reports the progress of one stretch of the work as a part of the whole.
type meter struct {
	tell       func(Progress)
	file       string
	from, size float64
}

func newMeter(tell func(Progress)) *meter { return &meter{tell: tell, size: 1} }

func (m *meter) between(from, to float64) *meter {
	return &meter{tell: m.tell, file: m.file, from: m.from + from*m.size, size: (to - from) * m.size}
}

func (m *meter) part(i, of int) *meter {
	return m.between(float64(i)/float64(of), float64(i+1)/float64(of))
}

func (m *meter) of(file string) *meter {
	return &meter{tell: m.tell, file: file, from: m.from, size: m.size}
}

func (m *meter) report(rows int, done float64) {
	if m.tell != nil {
		m.tell(Progress{File: m.file, Rows: rows, Done: m.from + done*m.size})
	}
}
