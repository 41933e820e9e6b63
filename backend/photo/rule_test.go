package photo

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/message"
)

func checklist() Assessment {
	act := func(key, name string, kind ActKind, elements ...string) Act {
		a := Act{Key: key, Name: name, Kind: kind, Standards: []Standard{{Document: "公路法"}}}
		for _, e := range elements {
			a.Elements = append(a.Elements, Element{Key: e, Text: name + "之" + e, Obtain: "去查", Finding: NotVisible, OffPhoto: e == "actor"})
		}
		return a
	}
	a := Assessment{Permit: PermitUnchecked, Checks: slices.Clone(RequiredChecks), Acts: []Act{
		act("dig", "挖掘", Violation, "act", "road"), act("stall", "摆摊", Violation, "act", "road", "actor"), act("sign", "广告", Violation, "act", "road"),
		act("block", "占用", Violation, "act", "road"), act("crew", "养护", Maintenance, "cones", "vests"), act("wear", "病害", Defect, "pothole", "crack"),
	}}
	for _, i := range []int{0, 2, 3} {
		a.Acts[i].NeedsPermit, a.Acts[i].Works = true, i != 2
	}
	return a
}

// filled reads steps such as "?block model+block.act -block.road absent checked": a suspect, a model's finding, a person's, and the checks.
func filled(t *testing.T, steps string) Assessment {
	t.Helper()
	a, ticks := checklist(), Ticks{Findings: map[string]Finding{}, Checks: map[string]bool{}}
	findings := map[byte]Finding{'+': Seen, '-': Contradicted}
	for step := range strings.FieldsSeq(steps) {
		switch rest, byModel := strings.CutPrefix(step, "model"); {
		case byModel:
			key, note, _ := strings.Cut(rest[1:], "=")
			e := a.Element(key)
			e.Finding, e.Note, e.ByModel = findings[rest[0]], note, true
		case step[0] == '?':
			ticks.Suspected = new(step[1:])
		case findings[step[0]] != "":
			ticks.Findings[step[1:]] = findings[step[0]]
		case step == "checked" || step == "reviewed":
			for _, c := range a.Checks {
				ticks.Checks[c.Key] = ticks.Checks[c.Key] || c.OfDevice == (step == "reviewed")
			}
		case step == "device":
			ticks.Device = new(true)
		case step == "lawless" || step == "guided":
			for i := range a.Acts {
				a.Acts[i].Standards = pick(step == "guided", []Standard{{Guide: true}}, nil)
			}
		default:
			ticks.Permit = Permit(step)
		}
	}
	a, err := a.With(ticks)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestTheRule(t *testing.T) {
	const blocked, crew = "?block model+block.act model+block.road ", "model+crew.cones model+crew.vests "
	for _, c := range []struct {
		steps string
		want  Verdict
		words string
	}{
		{"", Undetermined, "尚未确定涉嫌|确定涉嫌的行为"},
		{"?block", Undetermined, "不足以判断|!嫌疑，"},
		{blocked, Undetermined, "存在占用的嫌疑，需进一步核实|许可无法从照片上看出|第四十一条、第四十六条"},
		{blocked + "checked", Undetermined, "是否取得许可|!证据审核"},
		{blocked + "absent", Undetermined, "证据审核|!是否取得许可"},
		{blocked + "absent checked", Confirmed, "确认违法：|未取得许可|!业务指南"},
		{blocked + "absent checked guided", Confirmed, "所据为业务指南"},
		{blocked + "absent checked device", Undetermined, "legal_review、technical_review"},
		{blocked + "absent checked device reviewed", Confirmed, ""},
		{blocked + "absent checked lawless", Undetermined, "未查到占用的认定依据|补充适用的法规"},
		{blocked + "absent checked +sign.act", Confirmed, "另存在广告的嫌疑"},
		{"?block +block.act absent checked", Undetermined, "占用之road"},
		{"?stall +stall.act +stall.road +stall.actor checked", Confirmed, "!许可"},
		{"?stall +stall.act +stall.road checked", Undetermined, "摆摊之actor"},
		{"?stall +stall.act verified", Undetermined, "存在摆摊的嫌疑"},

		{blocked + "verified", NotConfirmed, "已有许可或养护任务"},
		{blocked + "verified lawless", Undetermined, "未查到"},
		{blocked + "verified model+dig.act", NotConfirmed, ""},
		{blocked + "verified model+sign.act", Undetermined, "不属于占用；另存在广告的嫌疑"},
		{"?block model-block.road=在院内", NotConfirmed, "不成立：占用之road（模型所见：在院内）"},
		{"?block model-block.act model+stall.act", Undetermined, "不成立；另存在摆摊的嫌疑，需进一步核实|是否构成摆摊"},
		{"?block model-block.act model+stall.act -stall.road", NotConfirmed, ""},
		{"-dig.act -stall.act -sign.act -block.act", NotConfirmed, "均已排除"},
		{"-dig.act -stall.act -sign.act", Undetermined, ""},

		{crew, Undetermined, "不能认定为合法养护|养护计划"},
		{crew + "?block model-block.act", Undetermined, "须由复核人对照原图|!不成立："},
		{"?block model-block.act=有锥桶，像在修路", Undetermined, "须由复核人对照原图"},
		{crew + "?block -block.act", NotConfirmed, "人工认定"},
		{crew + "verified", NotConfirmed, "有任务安排的养护作业"},
		{"?crew verified", NotConfirmed, "养护作业"},
		{"?crew verified +stall.act", Undetermined, "存在摆摊的嫌疑"},
		{crew + blocked + "absent checked", Confirmed, ""},

		{"model+wear.pothole", Undetermined, "本身不是违法行为|转交管养单位|!嫌疑，"},
		{"?wear +wear.pothole +wear.crack absent checked", Undetermined, "转交管养单位"},
		{"?dig -dig.act +wear.crack", NotConfirmed, "转交管养单位"},
	} {
		got := filled(t, c.steps).Conclusion
		text, _ := json.Marshal(got)
		if got.Verdict != c.want {
			t.Errorf("%s: %s", c.steps, text)
		}
		for word := range strings.SplitSeq(c.words, "|") {
			if word, absent := strings.CutPrefix(word, "!"); strings.Contains(string(text), word) == absent {
				t.Errorf("%s: %q present: %t, in %s", c.steps, word, absent, text)
			}
		}
	}
}

func TestTicks(t *testing.T) {
	before := filled(t, "?block model+block.act=围挡 model+block.road=车道 absent")
	kept := before.Clone()
	after, err := before.With(Ticks{Findings: map[string]Finding{"block.act": Seen, "block.road": Contradicted}, Checks: map[string]bool{"time": true}})
	if err != nil || !reflect.DeepEqual(before, kept) {
		t.Fatalf("the original changed, or %v", err)
	}
	if agreed, overruled := after.Element("block.act"), after.Element("block.road"); agreed.ByModel || agreed.Note != "围挡" || overruled.Note != "" {
		t.Errorf("%+v %+v", agreed, overruled)
	}
	for key, want := range map[string]Permit{"block": PermitAbsent, "dig": PermitAbsent, "sign": PermitUnchecked, "": PermitUnchecked} {
		if got, _ := before.With(Ticks{Suspected: &key}); got.Permit != want {
			t.Errorf("on turning to %q the permit is %s", key, got.Permit)
		}
	}
	for _, bad := range []Ticks{
		{Suspected: new("arson")}, {Permit: "maybe"}, {Checks: map[string]bool{"mood": true}},
		{Findings: map[string]Finding{"block.none": Seen}}, {Findings: map[string]Finding{"block.act": "confirmed"}},
	} {
		if _, err := before.With(bad); err == nil || message.Explain(err).ID != "assessment.bad_tick" {
			t.Errorf("%+v: %v", bad, err)
		}
	}
}

func TestPropertiesOfTheRule(t *testing.T) {
	random, reached := rand.New(rand.NewPCG(41, 46)), map[Verdict]int{}
	verdict := func(a Assessment) Verdict { return Decide(a, message.English).Verdict }
	for range 5000 {
		a := checklist()
		for _, act := range a.Acts {
			for i, e := range act.Elements {
				act.Elements[i].Finding, act.Elements[i].ByModel = []Finding{Seen, Seen, Seen, Contradicted, NotVisible}[random.IntN(5)], !e.OffPhoto
			}
		}
		a.Suspected, a.Device = a.Suspecting(pick(random.IntN(2) == 0, nil, []string{a.Acts[random.IntN(4)].Key})), random.IntN(2) == 0
		must := func(holds bool, property string) {
			if !holds {
				t.Fatalf("%s: %+v", property, a)
			}
		}
		must(verdict(a) != Confirmed, "findings alone confirm nothing")

		crew := a.Clone()
		crew.Suspected, crew.Element("crew.cones").Finding = "block", Seen
		must(verdict(crew) != NotConfirmed, "cones and vests clear no roadworks")

		a.Permit = []Permit{PermitUnchecked, PermitAbsent, PermitVerified}[random.IntN(3)]
		for i := range a.Checks {
			a.Checks[i].Passed = random.IntN(20) > 0
		}
		c := Decide(a, message.Chinese)
		reached[c.Verdict]++
		suspect, _ := a.Suspect()
		has := func(act Act, f Finding) bool {
			return slices.ContainsFunc(act.Elements, func(e Element) bool { return e.Finding == f })
		}
		switch c.Verdict {
		case Confirmed:
			must(suspect.Key != "" && !has(suspect, Contradicted) && !has(suspect, NotVisible), "every element is established")
			must(!suspect.NeedsPermit || a.Permit == PermitAbsent, "a person looked for the permit")
			for i, check := range a.Checks {
				failed, dropped := a.Clone(), a.Clone()
				failed.Checks[i].Passed, dropped.Checks = false, slices.Delete(dropped.Checks, i, i+1)
				must(check.OfDevice && !a.Device || verdict(failed) != Confirmed && verdict(dropped) != Confirmed, "each check is needed")
			}
		case NotConfirmed:
			must(a.Permit == PermitVerified || suspect.Key == "" || has(suspect, Contradicted), "something clears it")
			for _, act := range a.Acts[:4] {
				plain := act.Elements[0].Finding == Seen && !has(act, Contradicted)
				must(!plain || act.NeedsPermit && a.Permit == PermitVerified, "no visible act is hidden")
			}
		case Undetermined:
			must(len(c.Missing) > 0, "it says what is missing")
		}
		for i := range a.Acts {
			a.Acts[i].Standards = nil
		}
		must(verdict(a) == Undetermined, "no standard, no verdict")
	}
	if min(reached[Confirmed], reached[NotConfirmed], reached[Undetermined]) < 50 {
		t.Errorf("a verdict was seldom tried: %v", reached)
	}
}
