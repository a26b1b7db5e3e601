//! The JSON protocol: the same room for programs in any language.

use serde::{Deserialize, Serialize};
use serde_json::json;
use stompede_shared::protocol::Hello;
use stompede_shared::{Entity, Keys, Level, Point, SeatId, Tick, World, printable};

const LONGEST_QUOTE: usize = 160;

pub(super) enum Request {
    /// With the token of the seat that it claims.
    Hello(Hello, Option<u128>),
    Hold(Keys),
    /// From a later release.
    Unknown,
}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"hello\": {\"name\": \"Ann\"}}")]
struct Envelope {
    hello: Option<HelloFields>,
    input: Option<InputFields>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"name\": \"Ann\"}")]
struct HelloFields {
    name: Option<String>,
    spectate: Option<bool>,
    password: Option<String>,
    token: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"keys\": [\"right\"]}")]
struct InputFields {
    keys: Vec<String>,
}

impl Request {
    pub(super) fn parse(frame: &str) -> Result<Request, String> {
        let quote = |text: &str| printable(text, LONGEST_QUOTE);
        match serde_json::from_str(frame) {
            Err(error) => Err(format!("malformed message: {}", quote(&error.to_string()))),
            Ok(Envelope { hello: Some(fields), .. }) => {
                let mut hello = Hello::default();
                hello.names.extend(
                    (fields.spectate != Some(true)).then(|| fields.name.unwrap_or_default()),
                );
                (hello.password, hello.is_bot) = (fields.password, fields.bot == Some(true));
                Ok(Request::Hello(
                    hello,
                    fields.token.and_then(|hex| u128::from_str_radix(&hex, 16).ok()),
                ))
            }
            Ok(Envelope { input: Some(input), .. }) => {
                let held = input.keys.iter().try_fold(Keys::NONE, |held, name| match Keys::named(name) {
                    Some(key) => Ok(held | key),
                    None => Err(format!(
                        "there is no key {:?}; the keys are left, right, up, down, jump, run and action",
                        quote(name)
                    )),
                });
                held.map(Request::Hold)
            }
            Ok(_) => Ok(Request::Unknown),
        }
    }
}

pub(super) fn welcome(seat: Option<SeatId>, token: u128) -> String {
    json!({"welcome": {"you": seat.map(SeatId::number), "token": format!("{token:032x}")}})
        .to_string()
}

pub(super) fn refused(reason: &str) -> String {
    json!({"refused": {"reason": reason}}).to_string()
}

pub(super) fn level(level: &Level) -> String {
    let point = |at: Point| json!({"x": at.x.pixels(), "y": at.y.pixels()});
    let goal = level.goal().map(|goal| {
        let (width, height) =
            ((goal.right - goal.left).pixels(), (goal.bottom - goal.top).pixels());
        json!({"x": goal.left.pixels(), "y": goal.top.pixels(), "width": width, "height": height})
    });
    let fields = json!({
        "name": level.name(),
        "title": level.title(),
        "kind": level.kind().name(),
        "map": level.map_rows().collect::<Vec<_>>(),
        "checkpoints": level.checkpoints().iter().map(|c| point(c.position)).collect::<Vec<_>>(),
        "goal": goal,
    });
    json!({"level": fields}).to_string()
}

// Snapshots go out 60 times a second, so they are written straight from structs.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Message<'a> {
    Snapshot { tick: u32, mode: &'a str, phase: &'a str, entities: Vec<EntityFields<'a>> },
}

#[derive(Serialize)]
struct EntityFields<'a> {
    id: u32,
    kind: &'a str,
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    facing: &'a str,
    state: &'a str,
    #[serde(flatten)]
    player: Option<PlayerFields<'a>>,
}

#[derive(Serialize)]
struct PlayerFields<'a> {
    name: &'a str,
    bot: bool,
    score: u32,
    coins: u32,
    power: &'a str,
    /// Seconds from the start to the finish.
    time: Option<f64>,
}

pub(super) fn snapshot(world: &World) -> String {
    let fields = |entity: &Entity| EntityFields {
        id: entity.id().number(),
        kind: entity.kind().name(),
        x: entity.position().x.pixels(),
        y: entity.position().y.pixels(),
        vx: entity.velocity().x.pixels_per_second(),
        vy: entity.velocity().y.pixels_per_second(),
        facing: entity.facing().name(),
        state: entity.state().name(),
        player: entity.id().seat().and_then(|seat| world.seat(seat)).map(|seat| PlayerFields {
            name: seat.name(),
            bot: seat.is_bot(),
            score: seat.score(),
            coins: seat.coins(),
            power: entity.power().name(),
            time: seat.time().map(|ticks| f64::from(ticks) / f64::from(Tick::PER_SECOND)),
        }),
    };
    let entities = world.entities().iter().map(fields).collect();
    let (mode, phase) = (world.mode().name(), world.phase().name());
    let message = Message::Snapshot { tick: world.tick().0, mode, phase, entities };
    serde_json::to_string(&message).expect("numbers and strings always serialise")
}
