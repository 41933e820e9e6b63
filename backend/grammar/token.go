package grammar

import (
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/query"
)

// kind is what a token does in a question. Most kinds are lists of lexicon.yaml, where what follows a
// dot in the list's name is the token's arg.
type kind string

const (
	filler       kind = "filler"
	of           kind = "of"
	pause        kind = "pause"
	stop         kind = "stop"
	verb         kind = "verb"
	has          kind = "has"
	place        kind = "place"
	among        kind = "among"
	already      kind = "already"
	opaque       kind = "opaque"
	record       kind = "record"
	classifier   kind = "classifier"
	unit         kind = "unit"
	money        kind = "money"
	percent      kind = "percent"
	kilometre    kind = "kilometre"
	howMany      kind = "howmany"
	howMuch      kind = "howmuch"
	count        kind = "count"
	function     kind = "function"
	together     kind = "together"
	all          kind = "all"
	summary      kind = "summary"
	unlimited    kind = "unlimited"
	own          kind = "own"
	back         kind = "back"
	forward      kind = "forward"
	around       kind = "around"
	per          kind = "per"
	distinct     kind = "distinct"
	each         kind = "each"
	separately   kind = "separately"
	which        kind = "which"
	distribution kind = "distribution"
	trend        kind = "trend"
	grain        kind = "grain"
	share        kind = "share"
	outOf        kind = "outof"
	rate         kind = "rate"
	best         kind = "best"
	more         kind = "more"
	rank         kind = "rank"
	standing     kind = "standing"
	sorted       kind = "sort"
	top          kind = "top"
	latest       kind = "latest"
	list         kind = "list"
	detail       kind = "detail"
	not          kind = "not"
	except       kind = "except"
	besides      kind = "besides"
	others       kind = "others"
	and          kind = "and"
	or           kind = "or"
	plus         kind = "plus"
	both         kind = "both"
	to           kind = "to"
	between      kind = "between"
	compare      kind = "compare"
	bound        kind = "bound"
	contains     kind = "contains"
	mentions     kind = "mentions"
	wording      kind = "wording"
	empty        kind = "empty"
	baseline     kind = "baseline"
	than         kind = "than"
	change       kind = "change"
	follow       kind = "follow"
	edit         kind = "edit"
	only         kind = "only"
	also         kind = "also"
	subset       kind = "subset"
	pronoun      kind = "pronoun"
)

// The kinds of traffic.yaml.
const (
	here      kind = "here"
	neighbour kind = "neighbour"
	ever      kind = "ever"
	now       kind = "now"
	jam       kind = "jam"
	why       kind = "why"
	cause     kind = "cause"
	handling  kind = "handling"
	forecast  kind = "forecast"
	advise    kind = "advise"
	signal    kind = "signal"
	worst     kind = "worst"
	free      kind = "free"
	quantity  kind = "quantity"
	move      kind = "move"
	seconds   kind = "seconds"
	phase     kind = "phase"
	side      kind = "side"
	trait     kind = "trait" // a column of the road table that this table lacks
)

// The kinds that come from the data, or from the shape of the text.
const (
	unknown  kind = "unknown"
	column   kind = "column"
	value    kind = "value"
	number   kind = "number"
	when     kind = "when"
	stake    kind = "stake"
	quoted   kind = "quoted"
	code     kind = "code"     // could be a case number
	personal kind = "personal" // 当事人#417
	phrase   kind = "phrase"   // stands for the words in arg
)

// The kinds that the parser makes out of others.
const (
	condition kind = "condition"
	measure   kind = "measure"
	group     kind = "group"
	threshold kind = "threshold"
	limit     kind = "limit"
)

// The args that the parser tells apart.
const (
	descending    = "desc"
	ascending     = "asc"
	ofJunction    = "junction"
	whether       = "whether"
	near          = "near"
	upstream      = "upstream"
	downstream    = "downstream"
	ofRecords     = "record" // 起 counts records only
	ofAnything    = "any"    // 个 counts anything
	ofSorts       = "sort"   // 种
	loose         = "loose"  // a column's word that may be only what the records are about
	bare          = "bare"   // a measure whose function the question did not name
	rowsOrGroups  = "either" // a threshold that may be on rows
	under         = "under"  // 下, which after a verb is 一下
	chosen        = "chosen" // a group to choose from (哪个支队), not to go through (各支队)
	according     = "by"     // 按, which may be followed by a condition
	single        = "single"
	inShares      = "shares" // 构成
	everywhere    = "everywhere"
	local         = "local"
	ofUnits       = "unit" // 家
	looking       = "look"
	overview      = "overview"
	fromDataWords = "stem" // a time column named by its verb: 结案 for 结案时间
)

// token is a stretch of the question with one job.
type token struct {
	kind       kind
	arg        string
	start, end int
	// of is true if 的 comes just before.
	of bool
	// single is true of a measure that is meant of one record and not in total, as after 单笔.
	single bool
	// used is true once the token's meaning is in the query. A question with a token that is neither
	// used nor idle is not answered.
	used bool

	column  *dataset.Column
	matches []match
	number  float64
	when    language.When
	// nth is the 2 of 第二多 and 第二名, which are otherwise 最多 and 前二名.
	nth int

	// filters are a condition's. If it lists alternatives, terms has each of them.
	filters []query.Filter
	terms   []query.Bucket
	measure query.Measure
	group   query.Group
	bounds  query.Range
}

func (t *token) is(kinds ...kind) bool { return slices.Contains(kinds, t.kind) }

// isColumn reports whether the token names a column with one of the roles.
func (t *token) isColumn(roles ...dataset.Role) bool {
	return t.kind == column && slices.Contains(roles, t.column.Role)
}

// splits reports whether the token names something that rows can be grouped by.
func (t *token) splits() bool {
	return t.kind == grain || t.kind == column && t.column.Role != dataset.Measure && t.arg != fromDataWords
}

func (t *token) isCalendarUnit() bool {
	return t.kind == grain && t.arg != string(query.Hour) && t.arg != string(query.Weekday)
}

func (t *token) isPeriod() bool { return t.kind == condition && len(t.filters[0].Period) > 0 }

// tokens is a sentence. Reading past either end gives a token of no kind.
type tokens []*token

func (ts tokens) at(i int) *token {
	if i < 0 || i >= len(ts) {
		return &token{}
	}
	return ts[i]
}

// skip returns the first position from i on, going by step, whose token is none of the kinds.
func (ts tokens) skip(i, step int, kinds ...kind) int {
	for ts.at(i).is(kinds...) {
		i += step
	}
	return i
}

// find returns the position of the first token of one of the kinds, or -1.
func (ts tokens) find(kinds ...kind) int {
	return slices.IndexFunc(ts, func(t *token) bool { return t.is(kinds...) })
}

// first returns the token that a sentence opens with, after any 看看 or 查一下.
func (ts tokens) first() *token { return ts.at(ts.skip(0, 1, verb, pause, stop)) }

func (ts tokens) says(k kind, arg string) bool {
	return slices.ContainsFunc(ts, func(t *token) bool { return t.kind == k && t.arg == arg })
}

func (ts tokens) have(kinds ...kind) bool { return ts.find(kinds...) >= 0 }

func (ts tokens) only(kinds ...kind) tokens {
	return slices.DeleteFunc(slices.Clone(ts), func(t *token) bool { return !t.is(kinds...) })
}

// use marks the tokens of these kinds as accounted for.
func (ts tokens) use(kinds ...kind) {
	for _, t := range ts {
		t.used = t.used || t.is(kinds...)
	}
}
