package incident

// Understanding is what event understanding gives.
type Understanding struct {
	Event   string   `json:"event,omitempty"`
	Reports []Report `json:"reports"`
	Facts   Facts    `json:"facts"`
	// Sources has an entry for each fact that is known.
	Sources []Source `json:"sources"`
	Unread  []Unread `json:"unread,omitempty"`
}

// Facts are what the reports state. What they do not state is nil, never zero.
type Facts struct {
	// Time is written 2026-07-24 08:15.
	Time      *string `json:"time"`
	Road      *string `json:"road"`
	Stake     *string `json:"stake"`
	Direction *string `json:"direction"`
	Place     *string `json:"place"`
	// Type and Weather are Chinese words, such as 追尾 and 大雾.
	Type     *string `json:"type"`
	Weather  *string `json:"weather"`
	Vehicles *int    `json:"vehicles"`
	Deaths   *int    `json:"deaths"`
	// Injured counts all the injured, SeriouslyInjured among them.
	Injured          *int     `json:"injured"`
	SeriouslyInjured *int     `json:"seriously_injured"`
	Hazmat           *bool    `json:"hazmat"`
	LanesBlocked     *int     `json:"lanes_blocked"`
	RoadClosed       *bool    `json:"road_closed"`
	QueueKM          *float64 `json:"queue_km"`
	Trapped          *int     `json:"trapped"`
	Missing          *int     `json:"missing"`
	Fire             *bool    `json:"fire"`
	Leak             *bool    `json:"leak"`

	// SlightlyInjured are those of Injured who are said to be so.
	SlightlyInjured *int `json:"slightly_injured"`
	// Uncounted are those of deaths, injured, seriously_injured, trapped and missing that are said to exist, with no number.
	Uncounted []Fact `json:"uncounted,omitempty"`
	// AtLeast has the lower bound of those of Uncounted that have one: 10 for 十余人.
	AtLeast     map[Fact]int `json:"at_least,omitempty"`
	Cargo       *string      `json:"cargo"`
	TankDamaged *bool        `json:"tank_damaged"`
	Tunnel      *bool        `json:"tunnel"`
	// FireOut is true if Fire was told together with its end. It is read afresh from the reports on each run.
	FireOut bool `json:"-"`
	// Lanes are the blocked lanes as they are named: 第2车道, 应急车道.
	Lanes []string `json:"lanes,omitempty"`
	// LanesTotal is the running lanes in this direction, and Demand its vehicles an hour.
	LanesTotal *int `json:"lanes_total"`
	Demand     *int `json:"demand"`
	// ClearMinutes is how long clearing is expected to take.
	ClearMinutes *int `json:"clear_minutes"`
	// Segment is the road table's id for the place.
	Segment *string `json:"segment"`
}

// Fact is the JSON name of one of Facts.
type Fact string

// Source is where a fact came from.
type Source struct {
	Fact Fact `json:"fact"`
	// Words are as they stand in the report numbered Report, from 0. A person's correction has their name here.
	// Report is -1 for what no report gave: a correction, a stored event or the road table.
	Words  string `json:"words"`
	Report int    `json:"report"`
	Origin Origin `json:"origin"`
}

// Origin is who found a fact.
type Origin string

// The origins.
const (
	ByCode   Origin = "code"
	ByModel  Origin = "model"
	ByPerson Origin = "person"
	ByRecord Origin = "record"
)

// Unread is a clause that gave no fact, or one that is only rumoured.
type Unread struct {
	Words string `json:"words"`
	// Grave is true if it may speak of casualties or cargo.
	Grave bool `json:"grave,omitempty"`
	// File is true if Words are the name of an attachment, all or some of which could not be read.
	File bool `json:"file,omitempty"`
}
