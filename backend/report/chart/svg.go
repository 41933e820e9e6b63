package chart

import (
	"fmt"
	"math"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

// canvas is a drawing in points, with the frame that its figures are drawn in.
type canvas struct {
	Plot
	out                      strings.Builder
	axis                     scale
	left, top, right, bottom float64
}

// SVG draws the chart as an element of a page.
func (p Plot) SVG() string {
	c := &canvas{Plot: p, axis: p.scale(), top: lineHeight, right: Width - 16, bottom: p.Height() - 18}
	c.draw(`<svg viewBox="0 0 %d %.0f" role="img" aria-label="%s" font-size="%d">`, Width, p.Height(), escape(p.Title), fontSize)
	c.text(0, lineHeight/2, "start", p.Unit)
	switch p.Kind {
	case answer.Pie:
		c.pie()
	case answer.Heat:
		c.heat()
	case answer.Line:
		c.frame()
		c.lines()
	default:
		c.frame()
		c.bars()
	}
	return c.out.String() + "</svg>"
}

func (c *canvas) draw(format string, args ...any) { fmt.Fprintf(&c.out, format, args...) }

// text is centred on y.
func (c *canvas) text(x, y float64, anchor, text string) {
	if text != "" {
		c.draw(`<text x="%.1f" y="%.1f" text-anchor="%s">%s</text>`, x, y+fontSize*0.35, anchor, escape(text))
	}
}

func (c *canvas) box(x1, y1, x2, y2 float64, colour string) {
	c.draw(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="#%s"/>`, min(x1, x2), min(y1, y2), math.Abs(x2-x1), math.Abs(y2-y1), colour)
}

// point is where a value lies at a position among the labels, the first of which spans 0 to 1.
func (c *canvas) point(position, value float64) (x, y float64) {
	along, up := position/float64(len(c.Labels)), (value-c.axis.Low)/(c.axis.High-c.axis.Low)
	if c.Kind == answer.Bars {
		return c.left + up*(c.right-c.left), c.top + along*(c.bottom-c.top)
	}
	return c.left + along*(c.right-c.left), c.bottom - up*(c.bottom-c.top)
}

// frame draws the legend, the grid and both axes.
func (c *canvas) frame() {
	for _, line := range c.legend() {
		x := 0.0
		for _, i := range line {
			c.box(x, c.top+3, x+12, c.top+9, c.colour(i))
			c.text(x+16, c.top+6, "start", c.Series[i].Name)
			x += keyWidth(c.Series[i].Name)
		}
		c.top += lineHeight
	}
	c.top += 6
	var ticks []string
	for n := range int(math.Round((c.axis.High-c.axis.Low)/c.axis.Step)) + 1 {
		ticks = append(ticks, message.Number(c.axis.Low+float64(n)*c.axis.Step))
	}
	if c.left = widest(ticks) + 12; c.Kind == answer.Bars {
		c.names(c.Labels)
	} else {
		c.labels()
	}
	for n, tick := range ticks {
		value := c.axis.Low + float64(n)*c.axis.Step
		x1, y1 := c.point(0, value)
		x2, y2 := c.point(float64(len(c.Labels)), value)
		c.draw(`<path d="M%.1f %.1fL%.1f %.1f" stroke="#d9d9d9" stroke-width=".5"/>`, x1, y1, x2, y2)
		if c.Kind == answer.Bars {
			c.text(x2, y2+9, "middle", tick)
		} else {
			c.text(x1-5, y1, "end", tick)
		}
	}
}

// names writes a name for each strip down the left side, and makes room for them.
func (c *canvas) names(names []string) {
	c.left = min(widest(names), Width*0.45) + 8
	for i, name := range names {
		c.text(c.left-5, c.top+(float64(i)+0.5)*(c.bottom-c.top)/float64(len(names)), "end", shorten(name, c.left-8))
	}
}

// labels writes as many labels along the bottom as fit.
func (c *canvas) labels() {
	for i := 0; i < len(c.Labels); i += c.labelStep(c.right - c.left) {
		x, _ := c.point(float64(i)+0.5, 0)
		half := textWidth(c.Labels[i]) / 2
		c.text(max(half, min(x, Width-half)), c.bottom+10, "middle", c.Labels[i])
	}
}

func shorten(text string, width float64) string {
	for runes := []rune(text); textWidth(text) > width+0.1 && len(runes) > 1; {
		runes = runes[:len(runes)-1]
		text = string(runes) + "…"
	}
	return text
}
