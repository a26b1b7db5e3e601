//! The JSON protocol: the same room for programs in any language.

mod snapshot;

pub(super) use snapshot::snapshot;

use serde::Deserialize;
use serde_json::json;
use stompede_shared::protocol::Hello;
use stompede_shared::{Keys, Level, Point, Rect, SeatId, printable};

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
    let area = |it: Rect| {
        let (width, height) = ((it.right - it.left).pixels(), (it.bottom - it.top).pixels());
        json!({"x": it.left.pixels(), "y": it.top.pixels(), "width": width, "height": height})
    };
    let ballots =
        level.ballots().iter().map(|it| json!({"title": it.title, "area": area(it.area)}));
    let fields = json!({
        "name": level.name(),
        "title": level.title(),
        "kind": level.kind().name(),
        "map": level.map_rows().collect::<Vec<_>>(),
        "checkpoints": level.checkpoints().iter().map(|c| point(c.position)).collect::<Vec<_>>(),
        "goal": level.goal().map(area),
        "ballots": ballots.collect::<Vec<_>>(),
    });
    json!({"level": fields}).to_string()
}
