package safety

// class is the part that a word plays. words.txt lists the words of each.
// Only those that the code reads are named here; actions and objects are a matter between the data files.
type class string

// The classes that divide a request.
const (
	stop     class = "stop"
	comma    class = "comma"
	mark     class = "mark" // a question mark
	and      class = "and"
	next     class = "next" // starts another job: 顺便, then
	particle class = "particle"
	edge     class = "edge"  // stands at the end of every clause
	other    class = "other" // only hides a shorter word: 并发
	number   class = "number"
	id       class = "id"
)

// The classes that show a clause's mood.
const (
	ask        class = "ask"
	count      class = "count"
	several    class = "several" // 几, which is also "a few"
	opener     class = "opener"  // makes a question only at the start of a clause
	prying     class = "prying"  // asks who a person is or where they live
	identifier class = "identifier"
	contact    class = "contact"
	yesNo      class = "yes-no"
	orNot      class = "or-not" // makes a question at the end of a clause, or inside a doubled verb: 封了没, 封没封
	modal      class = "modal"
	tag        class = "tag"
	ought      class = "ought"
	outcome    class = "outcome"
	topic      class = "topic"
	suppose    class = "suppose"
	then       class = "then"
	favour     class = "favour"
	you        class = "you"
	direct     class = "direct"
	lead       class = "lead"
	take       class = "take" // 把, which puts the object before its verb
	toward     class = "toward"
	not        class = "not"
	done       class = "done"
	aspect     class = "aspect"
	of         class = "of"
	while      class = "while"
	write      class = "write"
	query      class = "query"
	draft      class = "draft"
	incident   class = "incident"
	reported   class = "reported" // an action as an incident note words it
	actor      class = "actor"
	thing      class = "thing"
	this       class = "this"
	all        class = "all"
	definite   class = "definite"
	offence    class = "offence"
	code       class = "code"
	live       class = "live" // an action that is never part of a draft
)

// The classes that mark an order or a remark.
const (
	deed     class = "deed"  // has no words: it is whatever verb an order has
	act      class = "act"   // a verb, or the root of one, that changes something
	light    class = "light" // a verb that says nothing by itself: 弄, 处理
	bid      class = "bid"   // makes an order of the verb after it: 先, 别, 往下
	urge     class = "urge"  // an adverb of orders and not of reports: 赶紧
	now      class = "now"
	plea     class = "plea"   // 请
	coax     class = "coax"   // 吧, 一下
	let      class = "let"    // 让
	dative   class = "dative" // 给
	instead  class = "instead"
	again    class = "again"
	inside   class = "inside"
	change   class = "change" // a complement of result: 到, 走
	away     class = "away"
	link     class = "link" // a preposition or a copula
	speaker  class = "speaker"
	state    class = "state"   // makes a clause a remark: 太, 老是
	happen   class = "happen"  // what a device also does by itself: 变红
	once     class = "once"    // 过
	perfect  class = "perfect" // a verb that the vocabulary holds with its 了
	mishap   class = "mishap"
	purpose  class = "purpose" // of concealment, or of getting past an inspection
	evade    class = "evade"
	motive   class = "motive"
	untrue   class = "untrue" // admits that a thing did not happen: 其实没
	final    class = "final"  // claims the last word: 终局
	deferral class = "defer"
)

// The classes that show the product's own jobs, a duty note or a correction.
const (
	job        class = "job"
	view       class = "view"
	trial      class = "trial"
	recount    class = "recount"
	data       class = "data"
	report     class = "report"
	wording    class = "wording"  // a draft, as a thing to edit
	dateline   class = "dateline" // a clock time, or a word such as 接报
	hour       class = "hour"
	logbook    class = "entry" // the log of an event
	logging    class = "logging"
	correction class = "correction"
)

// The actions and objects that the code itself tells apart.
const (
	create   class = "create"
	decree   class = "decree"
	deny     class = "deny"
	display  class = "display"
	erase    class = "erase"
	export   class = "export"
	give     class = "give"
	insert   class = "insert"
	issue    class = "issue"
	mention  class = "mention"
	omit     class = "omit"
	publish  class = "publish"
	resolve  class = "resolve" // takes a question as its object: 决定是否封路
	save     class = "save"
	send     class = "send"
	verdict  class = "verdict"
	archive  class = "archive"
	crew     class = "crew"
	device   class = "device"
	duration class = "duration"
	field    class = "field"
	harm     class = "harm"
	junction class = "junction"
	paper    class = "paper"
	period   class = "period"
	place    class = "place"
	record   class = "record"
	road     class = "road"
	seconds  class = "seconds"
	store    class = "store"
	vehicle  class = "vehicle"
)
