package grammar

import "slices"

// offerElided reads 四五支队 and 一、三大队 as a list of names, if each number with the ending is a value.
func (s *scanner) offerElided(start int) {
	numbers := s.numberRun(start)
	if len(numbers) < 2 {
		return
	}
	last := numbers[len(numbers)-1]
	for end := range s.values.find(s.text, last) {
		var list []token
		for _, at := range numbers {
			name := slices.Concat(s.text[at:at+1], s.text[last+1:end])
			if matches := s.values.find(name, 0)[len(name)]; matches != nil {
				list = append(list, token{kind: and}, token{kind: value, arg: string(name), matches: matches})
			}
		}
		if len(list) == 2*len(numbers) {
			s.offer(start, end, costExactValue, list[1:]...)
		}
	}
}

// numberRun returns the positions of the digits that are listed from start on. With no 和 between them they must count up.
func (s *scanner) numberRun(start int) (positions []int) {
	digit := func(at int) int {
		if at >= len(s.text) {
			return -1
		}
		return slices.Index(words().Lists.Digits, string(s.text[at]))
	}
	for at := start; digit(at) >= 0; {
		positions = append(positions, at)
		switch {
		case digit(at+1) == digit(at)+1:
			at++
		case digit(at+2) >= 0 && words().Words[string(and)].has(string(s.text[at+1])):
			at += 2
		default:
			return positions
		}
	}
	return positions
}
