//! Makes an arena from a rim, which has the starts, and a centre of the same size.
//!
//! Both are symmetric, and so is each change to them. A rim's innermost lane has no wall, so it joins
//! every start to any centre.

use super::canvas::{Canvas, Layer};
use super::pieces::PieceFile;
use super::random::Random;
use crate::core::Cell;
use crate::editing::{Area, Object};
use crate::level::Behavior;

/// The widths that have pieces. One that is repeated is more likely.
const WIDTHS: [i32; 5] = [15, 15, 19, 19, 27];
const RIM_THICKNESS: i32 = 4;
/// The crates within this many steps of a start enclose it, and always stay.
const START_ROOM: u32 = 3;

struct Difficulty {
    /// The chance in percent that a crate is left out, which lets players meet sooner.
    crates_dropped: i32,
    /// What a piece's slimes and beetles become.
    monsters: [Option<&'static str>; 2],
    start_with: &'static [&'static str],
}

#[rustfmt::skip]
const DIFFICULTIES: [Difficulty; 5] = [
    Difficulty { crates_dropped: 8, monsters: [Some("slime"), None], start_with: &["shield"] },
    Difficulty { crates_dropped: 14, monsters: [Some("slime"), None], start_with: &[""] },
    Difficulty { crates_dropped: 20, monsters: [Some("slime"), Some("slime")], start_with: &["", "", "kick", "glove"] },
    Difficulty { crates_dropped: 28, monsters: [Some("beetle"), Some("slime")], start_with: &["bomb", "kick", "glove, bomb"] },
    Difficulty { crates_dropped: 36, monsters: [Some("beetle"), Some("beetle")], start_with: &["bomb, speed", "kick, bomb", "line, bomb", "pierce, speed"] },
];

/// Each look, and the first words of its titles.
pub(super) const LOOKS: [(&str, [&str; 8]); 4] = [
    ("frost", ["Frozen", "Snowy", "Polar", "Sleet", "Winter", "Rime", "Chilly", "Glassy"]),
    ("foundry", ["Iron", "Rivet", "Boiler", "Sooty", "Copper", "Gear", "Steam", "Furnace"]),
    ("garden", ["Privet", "Tulip", "Ivy", "Orchard", "Maple", "Thistle", "Clipped", "Rose"]),
    ("dunes", ["Sandy", "Mirage", "Oasis", "Sunken", "Amber", "Dusty", "Scarab", "Noon"]),
];
pub(super) const LAST_WORDS: [&str; 8] =
    ["Brawl", "Scuffle", "Standoff", "Tussle", "Showdown", "Melee", "Fracas", "Clash"];

/// Returns the text of a level file.
pub(super) fn build(level: u8, random: &mut Random) -> String {
    let (difficulty, width) = (&DIFFICULTIES[usize::from(level) - 1], random.pick(&WIDTHS));
    let [rim, centre] = ["rim", "centre"].map(|part| {
        let folder = format!("arena-{part}-{width}");
        random.pick(&Vec::from_iter(PieceFile::scenes(&folder, 1..=level)))
    });
    let (mut canvas, area) = rim.read();
    let middle = Area {
        first: area.first.offset(RIM_THICKNESS, RIM_THICKNESS),
        end: area.end.offset(-RIM_THICKNESS, -RIM_THICKNESS),
    };
    canvas.paste(&centre.read().0, middle, 0, 0);
    thin_crates(&mut canvas, area, difficulty, random);
    let places = ["slime", "beetle"].map(|name| canvas.cells_of(name));
    for (cells, monster) in places.into_iter().zip(difficulty.monsters) {
        for cell in cells {
            canvas.objects.remove(&cell);
            canvas.objects.extend(monster.map(|name| (cell, Object::new(name, cell))));
        }
    }
    let has = |floor| canvas.tiles(Layer::Course).any(|(_, tile)| tile.behavior == floor);
    let (look, words) = match () {
        _ if has(Behavior::Ice) => LOOKS[0],
        _ if has(Behavior::ConveyorLeft) => LOOKS[1],
        _ => random.pick(&LOOKS[1..]),
    };
    // The centre's name says what is there, such as `1-cross`.
    let (initial, rest) = centre.name[2..].split_at(1);
    let (first, last) = (random.pick(&words), random.pick(&LAST_WORDS));
    let title = format!("{first} {}{rest} {last}", initial.to_ascii_uppercase());
    let items = random.pick(difficulty.start_with);
    canvas.to_file(
        area,
        &[("kind", "arena"), ("title", &title), ("look", look), ("startWith", items)],
    )
}

fn thin_crates(canvas: &mut Canvas, area: Area, difficulty: &Difficulty, random: &mut Random) {
    let (starts, last) = (canvas.cells_of("start"), area.end.offset(-1, -1));
    let is_square = last.x == last.y;
    for Cell { x, y } in Area::sized(last.x / 2 + 1, last.y / 2 + 1).cells() {
        let is_near = starts.iter().any(|it| it.x.abs_diff(x) + it.y.abs_diff(y) <= START_ROOM);
        if is_near || (is_square && x > y) || !random.percent(difficulty.crates_dropped) {
            continue;
        }
        // A square arena is also symmetric about its diagonals.
        for (x, y) in [(x, y), if is_square { (y, x) } else { (x, y) }] {
            for (x, y) in [(x, y), (last.x - x, y), (x, last.y - y), (last.x - x, last.y - y)] {
                if canvas.behavior(Cell { x, y }) == Behavior::Brick {
                    canvas.erase(Layer::Course, Cell { x, y });
                }
            }
        }
    }
}
