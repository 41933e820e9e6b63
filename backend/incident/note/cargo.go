package note

import "luzheng/backend/incident"

// cargo is what the notes have said of loads.
type cargo struct {
	// tankers is true once one is named.
	tankers bool
	// named is true if the goods are dangerous by their name, and not only by the vehicle's.
	named bool
}

// load reads dangerous goods, leaks, the state of a tank, and fire.
func (r *reader) load(c *clause) {
	for _, t := range c.tokens {
		r.cargo.tankers = r.cargo.tankers || t.isTanker() || t.is(tank)
	}
	for i := range c.tokens {
		t := &c.tokens[i]
		if t.mood == withdrawn && t.is(hazmat, substance, leak, fire) && !c.has(rumour) {
			r.state(t.bearsOn()[0], false, c)
		}
		if !t.stated() {
			continue
		}
		switch t.class {
		case hazmat, substance, fuel:
			t.used = r.dangerous(c, i)
		case vehicle:
			if t.value == "oiler" && t.mood == affirmed && !r.facts.Known(incident.FactHazmat) && !c.standsBy() {
				r.state(incident.FactHazmat, true, c)
			}
		case goods, ordinary, empty, animal:
			r.harmless(c, i)
		case damaged, intact:
			if j := c.part(0, i).find(tank); j >= 0 && !c.part(j, i).has(vehicle, fixed, own) || c.at(i+1).is(tank) {
				r.flag(incident.FactTankDamaged, t.is(damaged) == (t.mood == affirmed), c)
			}
		case leak:
			// With nothing that could leak, a lone 漏 may be part of some other word.
			if t.used = t.width() > 1 || !c.at(i+1).is(other) || r.cargo.tankers || r.cargo.named; t.used {
				r.flag(incident.FactLeak, t.mood == affirmed, c)
			}
		case fire:
			t.used = r.burning(c, i)
		case out:
			r.putOut(c, i)
		}
	}
	r.accountForLoad(c)
}

// flag states a yes or no. Within a passage a yes stands, as in 货车起火，轿车未起火, unless it was only what someone said.
func (r *reader) flag(fact incident.Fact, value bool, c *clause) {
	switch c.gave = true; {
	case !r.said(fact) || r.facts.Value(fact) != true:
		r.state(fact, value, c)
		r.relayed[fact] = c.hasWord(at, "says")
	case !value && r.relayed[fact] && !c.has(vehicle, tank, now):
		r.doubt(fact, c)
	}
}

// dangerous reads a word for dangerous goods, and reports whether it was understood.
func (r *reader) dangerous(c *clause, i int) bool {
	t := c.tokens[i]
	carried := c.part(0, i).has(carries, load, tank) || c.at(c.next(i, carries)).is(vehicle) && c.at(c.next(i, carries)).value != "car"
	switch {
	case t.is(fuel) && !carried && (!r.cargo.tankers || c.has(own)), t.is(fuel) && c.has(own) && !c.has(carries):
		return true // the vehicle's own
	case c.standsBy() && r.facts.Value(incident.FactHazmat) != true:
		return false
	case !t.is(hazmat) && !carried && !r.cargo.tankers && c.at(i+1).is(other) && !c.has(leak, fire, obstacle, carries) && !c.hasWord(vehicle, "carrier"):
		return false // part of some other word
	case t.value == "gas" && c.at(i+1).is(vehicle) && !c.at(i+1).isTanker() && c.at(i+1).value != "carrier" && c.at(i+1).value != "any" && !c.part(0, i).has(carries):
		return false // LNG重卡
	case t.mood == denied && c.at(c.next(i, filler)).is(leak, fire):
		return true // 无危化品泄漏 leaves open whether there are any
	case t.mood == denied && t.is(hazmat):
		if !r.cargo.named || !r.said(incident.FactHazmat) {
			r.state(incident.FactHazmat, false, c)
			r.dropDangerousCargo()
		}
		return true
	case t.mood == denied:
		return r.facts.Known(incident.FactHazmat)
	case c.part(0, i).has(empty) && c.at(c.next(i, carries)).is(vehicle) && c.part(c.find(empty), i).only(empty, of):
		return true // 空载的液氨罐车
	}
	if r.facts.Value(incident.FactHazmat) != true || !r.cargo.named {
		r.state(incident.FactHazmat, true, c)
	}
	if c.gave = true; !t.is(hazmat) && (!r.cargo.named || !r.said(incident.FactCargo)) {
		r.cargo.named = true
		r.put(incident.FactCargo, c.quote(span{t.from, t.to}), c, span{t.from, t.to})
	}
	return true
}

// standsBy reports whether the clause is of vehicles that are only held up or passing.
func (c *clause) standsBy() bool {
	return (c.has(queue, bystander, diverts) || c.has(then) && c.has(driving)) && !c.has(collision, mishap, accident, leak, fire)
}

func (r *reader) dropDangerousCargo() {
	if r.cargo.named {
		r.cargo.named = false
		r.facts.Put(incident.FactCargo, nil)
	}
}

// harmless reads a load that is no danger. It rules dangerous goods out only for a tanker, or if it is called ordinary.
func (r *reader) harmless(c *clause, i int) {
	t := c.tokens[i]
	carried := c.part(0, i).has(carries, load, becomes) || c.at(c.next(i, carries)).is(vehicle) || c.at(c.next(i, filler)).is(obstacle, leak)
	if t.mood == denied || t.is(goods, animal) && (!carried || t.width() == 1 && (c.at(i-1).is(other) || c.at(i+1).is(other))) {
		return
	}
	c.tokens[i].used = true
	// Another vehicle's load takes nothing from dangerous goods that were named.
	if r.cargo.named && (r.said(incident.FactHazmat) && !t.is(empty) || !r.fixing && !t.is(empty) && !c.has(update)) {
		return
	}
	if r.facts.Value(incident.FactHazmat) == true && r.fleet.count() > 1 && c.ofAnotherVehicle(i) {
		return
	}
	if r.cargo.tankers && !c.ofAnotherVehicle(i) || t.is(ordinary) || r.facts.Value(incident.FactHazmat) == true || t.is(empty) && r.fleet.count() <= 1 {
		r.state(incident.FactHazmat, false, c)
		r.dropDangerousCargo()
	}
	if t.is(goods, animal) {
		r.put(incident.FactCargo, c.quote(span{t.from, t.to}), c, span{t.from, t.to})
	}
}

// ofAnotherVehicle reports whether the load at i is that of a vehicle which is neither a tanker nor one for dangerous goods.
func (c *clause) ofAnotherVehicle(i int) bool {
	owner := c.next(i, of, carries, goods, plain, number)
	if !c.at(owner).is(vehicle) {
		for owner = i; owner >= 0 && !c.at(owner).is(vehicle); {
			owner--
		}
	}
	t := c.at(owner)
	return t.is(vehicle) && t.value != "any" && !t.isTanker() && !c.at(owner+1).isTanker() && !c.at(owner-1).is(hazmat)
}

// accountForLoad marks the words for carrying whose load is known. The rest make the clause a grave one.
func (r *reader) accountForLoad(c *clause) {
	for i, t := range c.tokens {
		switch {
		case t.isTanker() || t.is(tank):
			c.tokens[i].used = r.facts.Known(incident.FactHazmat)
		case t.is(load):
			c.tokens[i].used = t.mood != unsettled && t.mood != doubted || r.facts.Known(incident.FactHazmat)
		case t.is(carries):
			what := c.next(i, number, filler, plain, about, yes, of, becomes, colon, piece, vehicleUnit, count, nearly, carries)
			strange := c.at(what).is(other, code, open, hint) && !c.at(c.next(what, other)).is(goods, substance, hazmat, fuel, animal, people, role)
			c.tokens[i].used = t.mood != unsettled && !strange || t.width() == 1 && c.at(i-1).is(other) || r.said(incident.FactHazmat) && r.facts.Value(incident.FactHazmat) == true
		}
	}
}
