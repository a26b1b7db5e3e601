//! What the JSON protocol tells a program about a level, its entities and what happens to them.

use serde_json::{Value, json};
use stompede::content;
use stompede::harness::{HouseRules, Level, Mode};
use stompede::server::{ConnectionId, Outgoing, Room, Settings};
use stompede::shared::{Point, SeatId};

use crate::support::{arena, arena_with, level, level_with, level_with_pipes};

/// A room, and the JSON client that owns it and has the id 1.
pub(crate) struct Program {
    room: Room,
    id: ConnectionId,
    answers_pings: bool,
    last_ping: Vec<u8>,
    level: Value,
    pub(crate) snapshot: Value,
    events: Vec<Value>,
    pub(super) chat: Value,
}

impl Program {
    fn on(level: Level) -> Program {
        Program::with(Settings::new(level))
    }

    pub(crate) fn with(settings: Settings) -> Program {
        let mut room = Room::new(settings, 0);
        let (id, [level, snapshot, chat]) = (room.connect(0), Default::default());
        let (last_ping, events) = Default::default();
        let mut program =
            Program { room, id, answers_pings: true, last_ping, level, snapshot, events, chat };
        program.send(json!({"hello": {"name": "Ann"}}));
        program.run(1);
        program
    }

    pub(crate) fn send(&mut self, message: Value) {
        self.room.handle_text(self.id, &message.to_string());
    }

    pub(crate) fn hold(&mut self, keys: &[&str]) {
        self.send(json!({"input": {"keys": keys}}));
    }

    pub(crate) fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.room.tick();
            while let Some((_, outgoing)) = self.room.poll_outgoing() {
                match outgoing {
                    Outgoing::Text(text) => self.receive(serde_json::from_str(&text).unwrap()),
                    Outgoing::Ping(payload) => self.last_ping = payload,
                    other => panic!("{other:?}"),
                }
            }
            if self.answers_pings {
                self.room.handle_pong(self.id, &self.last_ping);
            }
        }
    }

    fn receive(&mut self, message: Value) {
        self.events.extend(message["snapshot"]["events"].as_array().into_iter().flatten().cloned());
        let slots = [
            ("level", &mut self.level),
            ("snapshot", &mut self.snapshot),
            ("chat", &mut self.chat),
        ];
        for (key, slot) in slots {
            if let Some(content) = message.get(key) {
                *slot = content.clone();
            }
        }
    }

    /// Runs until an event of this kind has come, and returns it without its tick.
    #[track_caller]
    fn wait_for(&mut self, kind: &str) -> Value {
        for _ in 0..600 {
            if let Some(index) = self.events.iter().position(|event| event["kind"] == kind) {
                let mut event = self.events.remove(index);
                event.as_object_mut().unwrap().remove("tick");
                return event;
            }
            self.run(1);
        }
        panic!("there is no {kind} among {:?}", self.events);
    }

    /// These fields of the first entity of a kind. A missing field fails the test.
    #[track_caller]
    pub(super) fn fields(&self, kind: &str, names: &[&str]) -> Value {
        let entities = self.snapshot["entities"].as_array().unwrap();
        let entity = entities.iter().find(|entity| entity["kind"] == kind).unwrap();
        names.iter().map(|&name| entity.get(name).expect(name).clone()).collect()
    }

    fn behavior(&self, x: usize, y: usize) -> &Value {
        &self.level["behaviors"][self.level["cells"][y][x].as_u64().unwrap() as usize]
    }

    fn place_at(&mut self, kind: &str) {
        let at = self.fields(kind, &["x", "y"]);
        let [x, y] = [0, 1].map(|axis| at[axis].as_f64().unwrap() as i32);
        self.room.place(SeatId::new(1).unwrap(), Point::from_pixels(x, y - 2));
    }
}

#[test]
fn a_level_names_the_behaviour_of_each_cell_and_says_where_its_pipes_lead() {
    let program = Program::on(level(&["S^%=/~G", "#######"]));
    let top = Vec::from_iter((0..6).map(|x| program.behavior(x, 0)));
    assert_eq!(top, ["scenery", "spikes", "lava", "platform", "slope-up", "water"]);
    assert_eq!(program.behavior(6, 1), "ground");

    let pipes = &Program::on(level_with_pipes(&["S.U..V.G", "########"])).level["pipes"];
    for (pipe, to) in [(0, 1), (1, 0)] {
        let fields = ["key", "leads", "to"].map(|name| &pipes[pipe][name]);
        assert_eq!(json!(fields), json!(["down", "pipe", to]));
    }
    assert!(pipes[0]["x"].as_f64() < pipes[1]["x"].as_f64());
}

#[test]
fn a_death_is_an_event_with_its_cause() {
    for (top, floor, cause) in [
        ("S..........^...G", "################", "spikes"),
        ("S..............G", "###########..###", "pit"),
        ("S..............G", "###########%%###", "lava"),
        ("S...........#w#G", "################", ""),
    ] {
        let mut program = Program::on(level(&[top, floor]));
        program.run(130);
        program.hold(&["right"]);
        let mut expected = json!({"kind": "died", "entity": 1, "cause": cause});
        if cause.is_empty() {
            program.place_at("walker");
            expected["cause"] = "enemy".into();
            expected["other"] = program.fields("walker", &["id"])[0].clone();
        }
        assert_eq!(program.wait_for("died"), expected);
    }
}

#[test]
fn an_open_door_and_a_crumbled_block_are_changed_cells() {
    let device = |entity| json!({"entity": entity, "props": {"channel": "a"}});
    let legend = json!({"k": device("switch"), "E": device("door")});
    let mut program = Program::on(level_with(legend, &["..........", "S.k..E...G", "#######:##"]));
    assert_eq!(
        (program.behavior(5, 0), &program.snapshot["changed"]),
        (&json!("closed-door"), &json!([]))
    );
    program.hold(&["right"]);
    let crumbled = program.wait_for("crumbled");
    assert_eq!(crumbled, json!({"kind": "crumbled", "entity": null, "cell": {"x": 7, "y": 2}}));
    let open =
        [(5, 0), (5, 1), (7, 2)].map(|(x, y)| json!({"x": x, "y": y, "behavior": "scenery"}));
    assert_eq!(program.snapshot["changed"], json!(open));
    assert_eq!(program.fields("switch", &["channel", "state"]), json!([0, "on"]));
    assert_eq!(program.fields("door", &["channel", "state", "height"]), json!([0, "open", 32.0]));
}

#[test]
fn a_burnt_crate_is_a_changed_cell() {
    let mut program = Program::on(arena(&["S.B", "...", "...", "..S"]));
    program.hold(&["action"]);
    assert_eq!(program.wait_for("broke")["cell"], json!({"x": 2, "y": 0}));
    program.run(60);
    assert_eq!(program.snapshot["changed"], json!([{"x": 2, "y": 0, "behavior": "scenery"}]));
}

#[test]
fn a_client_that_fell_behind_gets_the_events_that_it_missed_once_and_with_their_ticks() {
    let mut program = Program::on(level(&["S..........ooo....#G", "####################"]));
    program.answers_pings = false;
    program.hold(&["right"]);
    program.run(200);
    let last_seen = program.snapshot["tick"].as_u64();
    assert!(program.events.is_empty() && last_seen < Some(100));
    program.answers_pings = true;
    program.run(5);
    assert_eq!(Vec::from_iter(program.events.iter().map(|it| &it["kind"])), ["took-coin"; 3]);
    let ticks = Vec::from_iter(program.events.iter().map(|it| it["tick"].as_u64()));
    assert!(last_seen < ticks[0] && ticks[0] < ticks[1] && ticks[2] < Some(200), "{ticks:?}");
}

#[test]
fn a_command_takes_rules_as_any_kind_of_value_and_a_bad_one_gets_a_notice() {
    let mut program = Program::with(Settings::new(level(&["S.C..#G", "#######"])).mode(Mode::Race));
    program.send(json!({"command": {"rules": {"combat": "on", "teams": "many"}}}));
    program.run(2);
    assert_eq!(program.chat["notice"]["code"], "bad-rule-value");
    assert_eq!(program.chat["notice"]["args"]["name"], "teams");
    assert_eq!(program.snapshot["combat"], false);

    let rules = json!({"combat": true, "teams": 2, "activities": ["race", "stampede"]});
    program.send(json!({"command": {"rules": rules}}));
    program.run(2);
    let rules = json!({
        "combat": "on", "teams": "2", "activities": "race,stampede", "rounds": "auto", "wins": "3",
        "time": "0", "afk": "auto", "items": "all", "levels": "all", "handicap": "none",
        "fresh": "off", "difficulty": "3",
    });
    assert_eq!((&program.snapshot["rules"], &program.snapshot["combat"]), (&rules, &json!(true)));
    assert_eq!(program.fields("player", &["team", "item", "threat"]), json!([1, null, null]));

    // An item is shown from when it can be used.
    program.hold(&["right"]);
    let item = program.wait_for("got-item")["item"].clone();
    assert_eq!(program.fields("player", &["checkpoint", "item"]), json!([1, null]));
    while program.fields("player", &["item"]) != json!([item]) && program.room.world().clock() < 200
    {
        program.run(1);
    }
    program.hold(&["action"]);
    assert_eq!(program.wait_for("used-item")["item"], item);
}

#[test]
fn a_crown_and_a_flag_tell_who_holds_them() {
    let map = || Settings::new(content::level("tumble-downs").unwrap().level);
    let program = Program::with(map().mode(Mode::Flags));
    assert_eq!(program.fields("flag", &["team", "holder", "home"]), json!([1, null, true]));
    assert_eq!(program.level["starts"], program.level["checkpoints"]);

    let rules = HouseRules::default().with_all([("teams", "2")]).unwrap();
    let mut program = Program::with(map().mode(Mode::Crown).house_rules(rules));
    program.place_at("crown");
    assert_eq!(program.wait_for("picked-up")["other"], program.fields("crown", &["id"])[0]);
    program.run(10);
    assert_eq!(program.fields("crown", &["team", "holder", "home"]), json!([null, 1, false]));
    let score = &program.fields("player", &["round_score"])[0];
    assert_eq!(program.snapshot["teams"], json!([{"team": 1, "place": 1, "score": score}]));
}

#[test]
fn a_stampede_shows_its_herd_and_keeps_the_entity_of_one_who_is_out() {
    let rows = [format!("{:.<199}G", "S"), "#".repeat(200)];
    let mut program = Program::with(Settings::new(level(&rows)).mode(Mode::Stampede).bots(3));
    program.run(5 * 60);
    assert_eq!(program.snapshot["herd"]["heading"], "right");
    assert_eq!(program.wait_for("eliminated")["entity"], 1);
    assert!(program.snapshot["herd"]["front"].as_f64() > Some(0.0));
    assert_eq!(program.fields("player", &["id", "out", "state"]), json!([1, true, "dead"]));
}

#[test]
fn a_program_sees_its_arena_pickups_and_where_a_thrown_bomb_will_land() {
    let mut ann = Program::on(arena_with("glove remote shield", &["S#..."]));
    for key in ["right", "jump", "action"] {
        ann.hold(&[key]);
        ann.run(6);
    }
    let [player, bomb] = [0, 1].map(|index| &ann.snapshot["entities"][index]);
    let held = ["glove", "remote", "pierce", "line", "shielded"].map(|key| player[key].as_bool());
    assert_eq!(held, [true, true, false, false, true].map(Some));
    assert_eq!(player.get("curse"), Some(&Value::Null));
    assert_eq!(
        [&bomb["x"], &bomb["remote"], &bomb["airborne"]],
        [&json!(48.0), &json!(true), &json!(true)]
    );
}
