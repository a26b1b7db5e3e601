//! Builds the one-screen levels of the lobby, the vote, the podium and the ending.

use serde_json::json;

use crate::core::{Cell, Point, Rect, SeatId};
use crate::level::{Ballot, Level};

const WIDTH: usize = 26;
const BOOTH_ROW: i32 = 10;
const FLOOR: i32 = 13;
const BOOTH_WIDTH: usize = 6;
const BOOTH_PITCH: usize = 9;

/// For each place, the top left corner of whoever stands on its step, in pixels.
const STEPS: [(i32, i32); 3] = [(201, 144), (169, 160), (233, 176)];

/// Builds the level with one platform for each title, side by side in the middle.
pub(crate) fn for_voting(titles: &[&str]) -> Level {
    let titles = &titles[..titles.len().min(super::MAX_BALLOTS)];
    let first = (WIDTH + BOOTH_PITCH - BOOTH_WIDTH - titles.len() * BOOTH_PITCH) / 2;
    let (mut booths, mut ballots) = (String::new(), Vec::new());
    for (left, title) in (first..).step_by(BOOTH_PITCH).zip(titles) {
        booths = format!("{booths:.<left$}{:=<BOOTH_WIDTH$}", "");
        let cell = Cell { x: left as i32, y: BOOTH_ROW - 1 };
        let area = Rect { right: cell.offset(BOOTH_WIDTH as i32, 0).corner().x, ..cell.bounds() };
        ballots.push(Ballot { title: title.to_string(), area });
    }
    let hall = hall("Vote", &[&booths, "", ".t..f.(-).t.S..f.t.(-).f.t"]);
    Level { ballots, ..hall }
}

/// Nothing here can hurt, and the sky is left free for the link and the list of players.
pub(crate) fn with_playground() -> Level {
    let rows = [
        "..ooo....o.o..o.o....ooo..",
        "..===................===..",
        "........===BBBB===........",
        "",
        "j.t.f.(-).t.S..f.t.(-).f.j",
    ];
    hall("Lobby", &rows)
}

pub(crate) fn with_podium() -> Level {
    let rows = ["............XX", "..........XXXX", ".t.(-).fS.XXXXXX..f.(-).t."];
    hall("Podium", &rows)
}

/// Where the player in this place stands, if the podium has a step for it.
pub(crate) fn podium_position(place: usize) -> Option<Point> {
    STEPS.get(place - 1).map(|&(x, y)| Point::from_pixels(x, y))
}

/// Spreads the seats to both sides of the podium.
pub(crate) fn floor_position(seat: SeatId) -> Point {
    let number = i32::from(seat.number());
    let from_middle = 64 + number / 2 * 37 % 128;
    let side = if number % 2 == 0 { 1 } else { -1 };
    Point::from_pixels(STEPS[0].0 + side * from_middle, (FLOOR - 1) * 16)
}

pub(crate) fn hall(title: &str, above_the_floor: &[&str]) -> Level {
    let ground = "#".repeat(WIDTH);
    let sky = vec![""; FLOOR as usize - above_the_floor.len()];
    let rows = [&sky[..], above_the_floor, &[&ground, &ground]].concat();
    let legend = json!({
        "X": {"style": "metal", "behavior": "ground"},
        "t": "tuft", "f": "flower", "(": "bush-1", "-": "bush-2", ")": "bush-3",
    });
    let file = json!({"version": 1, "title": title, "legend": legend, "rows": rows});
    let level = Level::from_json(&title.to_lowercase(), &file);
    Level { goal: None, ..level.expect("the hall is a valid level") }
}
