package chart

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

func (c *canvas) bars() {
	const filled = 0.7
	thickness := filled / float64(c.abreast())
	for i := range c.Labels {
		piled := map[bool]float64{} // above zero, and below
		for n, s := range c.Series {
			v := s.Values[i]
			if math.IsNaN(v) {
				continue
			}
			start, base := float64(i)+(1-filled)/2, piled[v < 0]
			if c.Stacked {
				piled[v < 0] += v
			} else {
				start += float64(n) * thickness
			}
			x1, y1 := c.point(start, base)
			x2, y2 := c.point(start+thickness, base+v)
			c.box(x1, y1, x2, y2, c.colour(n))
			if c.labelled() && c.Kind == answer.Bars {
				c.text(max(x1, x2)+3, (y1+y2)/2, "start", message.Number(v))
			} else if c.labelled() {
				c.text((x1+x2)/2, min(y1, y2)-6, "middle", message.Number(v))
			}
		}
	}
}

func (c *canvas) lines() {
	if c.Band != nil {
		lower, upper := slices.Concat(c.stretches(c.Band[0])...), slices.Concat(c.stretches(c.Band[1])...)
		slices.Reverse(upper)
		c.draw(`<polygon points="%s" fill="#%s" opacity=".35"/>`, strings.Join(append(lower, upper...), " "), baseColour)
	}
	for n, s := range c.Series {
		dashes := "none"
		if s.Dashed {
			dashes = "4 3"
		}
		for _, stretch := range c.stretches(s) {
			width := 1.5
			if len(stretch) == 1 {
				width = 4 // a lone figure is a dot
			}
			c.draw(`<polyline points="%s %s" fill="none" stroke="#%s" stroke-width="%g" stroke-dasharray="%s" stroke-linecap="round" stroke-linejoin="round"/>`,
				stretch[0], strings.Join(stretch, " "), c.colour(n), width, dashes)
		}
		for i, v := range s.Values {
			if x, y := c.point(float64(i)+0.5, v); c.labelled() && !math.IsNaN(v) {
				c.text(x, y-8, "middle", message.Number(v))
			}
		}
	}
}

// stretches returns the points of each unbroken part of a line.
func (c *canvas) stretches(s Series) (all [][]string) {
	broken := true
	for i, v := range s.Values {
		if math.IsNaN(v) {
			broken = broken || !c.Bridged
			continue
		}
		if broken {
			all, broken = append(all, nil), false
		}
		x, y := c.point(float64(i)+0.5, v)
		all[len(all)-1] = append(all[len(all)-1], fmt.Sprintf("%.1f,%.1f", x, y))
	}
	return all
}

// pie draws a ring, each slice as one dash of a circle's outline, with a key beside it.
func (c *canvas) pie() {
	const x, radius = 130, 58
	values, y := c.Series[0].Values, (c.top+c.Height())/2
	var total, before float64
	for _, v := range values {
		if v > 0 {
			total += v
		}
	}
	for i, v := range values {
		if math.IsNaN(v) {
			continue
		}
		if v > 0 {
			c.draw(`<circle cx="%d" cy="%.1f" r="%d" fill="none" stroke="#%s" stroke-width="40" pathLength="100" stroke-dasharray="%.2f 100" stroke-dashoffset="%.2f" transform="rotate(-90 %d %.1f)"/>`,
				x, y, radius, c.colour(i), 100*v/total, -100*before/total, x, y)
			before += v
		}
		line := y + (float64(i)-float64(len(values)-1)/2)*lineHeight
		c.box(240, line-4, 248, line+4, c.colour(i))
		c.text(253, line, "start", shorten(c.Labels[i], 135))
		c.text(Width, line, "end", message.Number(v))
	}
}

// heatColours run from zero, which is bad, to the top of the axis.
var heatColours = []string{"7A1020", "D6453D", "EE8F3B", "F2CB55", "DCEBB8", "6DB784"}

// heat gives each series a strip, the first at the bottom. A cell with no figure stays white.
func (c *canvas) heat() {
	var names []string
	top := math.SmallestNonzeroFloat64
	for _, s := range slices.Backward(c.Series) {
		names = append(names, s.Name)
		for _, v := range s.Values {
			if v > top {
				top = v
			}
		}
	}
	key := c.right - 16*float64(len(heatColours)) - 30
	c.text(key-4, lineHeight/2, "end", "0")
	for i, colour := range heatColours {
		c.box(key+16*float64(i), 3, key+16*float64(i+1), 11, colour)
	}
	c.text(c.right-26, lineHeight/2, "start", message.Number(math.Round(top)))
	c.top += 4
	c.names(names)
	c.labels()
	strip := (c.bottom - c.top) / float64(len(c.Series))
	for n, s := range c.Series {
		for i, v := range s.Values {
			if !math.IsNaN(v) {
				x1, _ := c.point(float64(i), 0)
				x2, _ := c.point(float64(i+1), 0)
				shade := min(int(max(v, 0)/top*float64(len(heatColours))), len(heatColours)-1)
				c.box(x1, c.bottom-float64(n)*strip, x2+0.2, c.bottom-float64(n+1)*strip+1, heatColours[shade])
			}
		}
	}
}
