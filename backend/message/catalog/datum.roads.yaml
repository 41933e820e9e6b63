absent: {zh: 没有读数的路段, en: Segments with no reading}
absences: {zh: 没有读数的路段数, en: Number with no reading}
last_speed: {zh: 上一次的速度, en: Last speed}
checked_from: {zh: 检查的起始日, en: Checked from}
events_ahead: {zh: 下游的事件, en: Events downstream}
