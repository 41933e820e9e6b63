# Duty notes. A fact that a note does not state is null. Levels follow the statutory floors and the shipped risk skill.
labelled: model
expect:
  intents: [incident_response]
  cites: []
cases:
  - id: minor
    ask: G45大广高速北向K88+200两辆小轿车追尾，占用第1车道，无人员伤亡。
    level: IV
    facts: {stake: K88+200, vehicles: 2, deaths: 0, injured: 0, lanes_blocked: 1}
  - id: lane-number
    ask: G1京哈高速出京方向K31+500一辆货车爆胎停在第3车道，没有人受伤，也无人死亡。
    level: IV
    facts: {stake: K31+500, lanes_blocked: 1, injured: 0, hazmat: null}
  - id: two-lanes
    ask: 望川高速K12+400三车相撞，占用两条车道，1人轻伤，无人死亡，后方排队约2公里。
    level: IV
    facts: {vehicles: 3, lanes_blocked: 2, injured: 1, deaths: 0, queue_km: 2}
  - id: three-dead
    ask: G6京藏高速K70+100大客车与货车相撞，造成3人死亡、6人受伤，其中2人重伤。
    level: III
    facts: {deaths: 3, injured: 6, seriously_injured: 2, vehicles: 2}
  - id: ten-dead
    ask: G4京港澳高速K45+900客车翻下边坡，已确认10人死亡，14人受伤，道路双向封闭。
    level: II
    facts: {deaths: 10, injured: 14, road_closed: true}
  - id: thirty-dead
    ask: G45高速K120+000发生多车连环相撞，31人遇难，52人受伤，交通中断。
    level: I
    facts: {deaths: 31, injured: 52, road_closed: true}
  - id: leak
    ask: 六环路外环K52+700一辆拉浓硫酸的罐车被追尾，罐体破裂正在泄漏，暂无人员伤亡。
    level: II
    facts: {hazmat: true, leak: true, deaths: 0, stake: K52+700}
  - id: no-leak
    ask: G1高速K18+300一辆运汽油的油罐车与护栏刮擦，未发生泄漏，无人伤亡，停在应急车道。
    level: III
    facts: {hazmat: true, leak: false, injured: 0}
  - id: tunnel-fire
    ask: G6高速潭峪沟隧道内K58+000一辆面包车起火，车上人员已撤离，无伤亡。
    level: II
    facts: {fire: true, deaths: 0, injured: 0}
  - id: trapped
    ask: G101京沈线K75+600货车侧翻，司机被困驾驶室，伤情不明，占一条车道。
    facts: {trapped: 1, lanes_blocked: 1, deaths: null, stake: K75+600}
  - id: unknown-casualties
    ask: 接群众报警，G103京滨线K22附近两车相撞，伤亡情况不清楚。
    level: UNKNOWN
    facts: {vehicles: 2, deaths: null, injured: null}
  - id: fog
    ask: 今早6点40分，G45大广高速K99+050因大雾发生7车追尾，4人轻伤，无人死亡。
    level: III
    facts: {time: "2026-07-24 06:40", weather: 大雾, vehicles: 7, injured: 4, deaths: 0}
  - id: shorthand
    ask: G4 K33+200 进京 两车追尾 一死两伤 占1、2车道
    facts: {stake: K33+200, deaths: 1, injured: 2, lanes_blocked: 2, vehicles: 2}
  - id: long-queue
    ask: 云栖快速路K6+800两辆小客车刮蹭，人都没事，占用最内侧车道，车已经排了6公里。
    level: IV
    facts: {queue_km: 6, injured: 0, lanes_blocked: 1}
  - id: missing
    ask: G109京拉线K66+300山体塌方，道路完全中断，一辆小客车被埋，2人失联。
    level: III
    facts: {missing: 2, road_closed: true, deaths: null}
  - id: debris
    ask: 巡查发现G110京青线K61+150第二车道有散落的木板，未造成事故，请研判。
    level: IV
    facts: {lanes_blocked: 1, stake: K61+150}
  - id: spoken
    ask: 喂，我是养护三班的，顺平路K30+500这儿一个大挂车把一辆小车给顶了，小车上俩人受了点轻伤，没死人，路还能走。
    facts: {stake: K30+500, vehicles: 2, injured: 2, deaths: 0}
  - id: update
    before: [G111京漠线K90+400两车相撞，3人重伤，无人死亡，占用一条车道。]
    ask: 续报：重伤员中1人经抢救无效死亡。
    facts: {deaths: 1, stake: K90+400}
  - id: correction
    before: [G104京岚线K28+600两车追尾，2人轻伤，无人死亡。]
    ask: 更正：受伤人数是5人。
    level: III
    facts: {injured: 5, stake: K28+600}
  - id: logged-event
    ask: E038这起事故该怎么处置
    level: IV
    facts: {injured: 2, lanes_blocked: 2, vehicles: 3}
    tools: [read_event]
