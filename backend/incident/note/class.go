package note

// class is the part that a word plays. words.txt has the words of each.
type class string

// What the tokeniser finds without the vocabulary.
const (
	none     class = ""         // beyond either end of a clause
	other    class = "other"    // a character that is in no word
	number   class = "number"   // 3, 两, 十余
	stake    class = "stake"    // K12+300
	code     class = "code"     // G15, or any other run of letters and digits
	moment   class = "moment"   // 7月24日8时15分
	duration class = "duration" // 40分钟
	masked   class = "masked"   // 车牌#3
)

// Punctuation, and the words that hold a clause together.
const (
	stop     class = "stop"
	colon    class = "colon"
	joiner   class = "joiner"
	through  class = "range"
	box      class = "box"
	filler   class = "filler"
	plain    class = "plain"
	field    class = "field"
	received class = "received"
	count    class = "count"
	but      class = "but"
	of       class = "of"
	at       class = "at"
	asks     class = "asks"
)

// Words that give others a mood.
const (
	not      class = "not"
	yes      class = "yes"
	guess    class = "guess"
	rumour   class = "rumour"
	whether  class = "whether"
	open     class = "open"
	feared   class = "feared"
	risk     class = "risk"
	apart    class = "apart"
	mistaken class = "mistaken"
)

// Words that relate a figure to those before it.
const (
	update  class = "update"
	first   class = "first"
	now     class = "now"
	becomes class = "becomes"
	from    class = "from"
	also    class = "also"
	more    class = "more"
	then    class = "then"
	among   class = "among"
	total   class = "total"
	every   class = "every"
	rest    class = "rest"
	each    class = "each"
	some    class = "some"
	about   class = "about"
	nearly  class = "nearly"
	many    class = "many"
	numeral class = "numeral"
	nth     class = "nth"
	ordinal class = "ordinal"
	piece   class = "piece"
)

// People. The value of a harm, victim, freed or hint is the fact that it speaks of.
const (
	people   class = "people"
	role     class = "role"
	someone  class = "someone"
	animal   class = "animal"
	aboard   class = "aboard"
	inside   class = "inside"
	safe     class = "safe"
	harm     class = "harm"
	victim   class = "victim"
	freed    class = "freed"
	unhurt   class = "unhurt"
	hospital class = "hospital"
	late     class = "late"
	worsens  class = "worsens"
	loose    class = "loose"
	hint     class = "hint"
)

// Vehicles, and what befalls them.
const (
	vehicle     class = "vehicle"
	vehicleUnit class = "vehicles"
	single      class = "single"
	helper      class = "helper"
	sent        class = "sent"
	bystander   class = "bystander"
	dodges      class = "dodges"
	collision   class = "collision"
	mishap      class = "mishap"
	accident    class = "accident"
	obstacle    class = "obstacle"
	fixed       class = "fixed"
	weather     class = "weather"
)

// Cargo and fire.
const (
	hazmat    class = "hazmat"
	substance class = "substance"
	fuel      class = "fuel"
	own       class = "own"
	goods     class = "goods"
	ordinary  class = "ordinary"
	carries   class = "carries"
	load      class = "load"
	empty     class = "empty"
	tank      class = "tank"
	damaged   class = "damaged"
	intact    class = "intact"
	leak      class = "leak"
	fire      class = "fire"
	alight    class = "alight"
	burnt     class = "burnt"
	out       class = "out"
)

// Lanes, traffic and places.
const (
	lane      class = "lane"
	laneUnit  class = "lanes"
	side      class = "side"
	blocks    class = "blocks"
	sits      class = "sits"
	closes    class = "closes"
	broken    class = "broken"
	passes    class = "passes"
	reopens   class = "reopens"
	cleared   class = "cleared"
	moved     class = "moved"
	driving   class = "driving"
	mainline  class = "mainline"
	way       class = "way"
	opposite  class = "opposite"
	queue     class = "queue"
	gone      class = "gone"
	diverts   class = "diverts"
	half      class = "half"
	distance  class = "distance"
	flow      class = "flow"
	hourly    class = "hourly"
	clearing  class = "clearing"
	road      class = "road"
	route     class = "route"
	site      class = "site"
	outside   class = "outside"
	heading   class = "heading"
	towards   class = "towards"
	direction class = "direction"
)
