//! The pieces that can be painted, in the groups that the palette shows.

use stompede_shared::editing::Brush;
use stompede_shared::level::{Behavior, LevelKind, Tile};
use stompede_shared::{Cell, Facing};

use super::pipes;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::editor) enum Piece {
    Tile(Tile),
    Object(String),
    /// Holds the way in.
    Pipe(Facing),
    Stamp(&'static Stamp),
}

/// Several tiles that are placed as one.
#[derive(Debug, PartialEq)]
pub(in crate::editor) struct Stamp {
    name: &'static str,
    legend: &'static [(char, &'static str, Behavior)],
    rows: &'static [&'static str],
}

pub(in crate::editor) struct Group {
    /// The id of its title.
    pub(in crate::editor) title: &'static str,
    pub(in crate::editor) pieces: Vec<Piece>,
}

const SOLIDS: [&str; 7] =
    ["chocolate", "plank", "metal", "coral", "bridge", "cloud-tile", "cannon-base"];
const SCENERY: [&str; 12] = [
    "tuft",
    "flower",
    "rock",
    "tree-small",
    "vine",
    "weed",
    "torch",
    "fence",
    "chain",
    "wall",
    "castle-wall",
    "castle-window",
];

#[rustfmt::skip]
const SLOPES: [Stamp; 2] = {
    use Behavior::*;
    [
        Stamp { name: "gentle-up", legend: &[('1', "slope-up-1", SlopeUp1), ('2', "slope-up-2", SlopeUp2)], rows: &["12"] },
        Stamp { name: "gentle-down", legend: &[('1', "slope-down-1", SlopeDown1), ('2', "slope-down-2", SlopeDown2)], rows: &["12"] },
    ]
};

#[rustfmt::skip]
const LANDSCAPE: [Stamp; 6] = {
    use Behavior::Scenery as S;
    [
        Stamp { name: "bush", legend: &[('1', "bush-1", S), ('2', "bush-2", S), ('3', "bush-3", S)], rows: &["123"] },
        Stamp {
            name: "cloud",
            legend: &[('1', "cloud-1-1", S), ('2', "cloud-1-2", S), ('3', "cloud-1-3", S), ('4', "cloud-2-1", S), ('5', "cloud-2-2", S), ('6', "cloud-2-3", S)],
            rows: &["123", "456"],
        },
        Stamp {
            name: "tree",
            legend: &[('1', "tree-1-1", S), ('2', "tree-1-2", S), ('3', "tree-1-3", S), ('4', "tree-2-1", S), ('5', "tree-2-2", S), ('6', "tree-2-3", S), ('|', "tree-trunk", S)],
            rows: &["123", "456", ".|.", ".|."],
        },
        Stamp {
            name: "hill",
            legend: &[('t', "hill-top", S), ('l', "hill-left", S), ('m', "hill-fill", S), ('r', "hill-right", S)],
            rows: &["..t..", ".lmr.", "lmmmr"],
        },
        Stamp {
            name: "gatehouse",
            legend: &[('t', "castle-top", S), ('m', "castle-wall", S), ('n', "castle-window", S), ('a', "castle-arch", S), ('d', "castle-door", S)],
            rows: &["tt.tt", "nm.mn", "mmtmm", "mmamm", "mmdmm"],
        },
        Stamp {
            name: "pillar",
            legend: &[('1', "pillar-1-1", S), ('2', "pillar-1-2", S), ('3', "pillar-2-1", S), ('4', "pillar-2-2", S), ('5', "pillar-3-1", S), ('6', "pillar-3-2", S)],
            rows: &["12", "34", "34", "56"],
        },
    ]
};

pub(super) fn tile(style: &str, behavior: Behavior) -> Tile {
    match Brush::styled(style, behavior) {
        Brush::Tile(tile) => tile,
        _ => unreachable!("a style makes a tile"),
    }
}

impl Piece {
    fn of(brush: Brush) -> Option<Piece> {
        match brush {
            Brush::Tile(tile) => Some(Piece::Tile(tile)),
            Brush::Object(name) => Some(Piece::Object(name)),
            _ => None,
        }
    }

    /// It selects a variant of the message `editor-piece`.
    pub(in crate::editor) fn name(&self) -> String {
        match self {
            Piece::Tile(tile) if tile.behavior.is_prize() => tile.behavior.name().into(),
            Piece::Tile(tile) => tile.style.clone(),
            Piece::Object(name) => name.clone(),
            Piece::Pipe(way_in) => format!("pipe-{}", way_in.name()),
            Piece::Stamp(stamp) => stamp.name.into(),
        }
    }

    /// Its tiles, by their offset from the cell that is pointed at. A stamp stands on that cell.
    pub(in crate::editor) fn tiles(&self) -> Vec<(Cell, Tile)> {
        match self {
            Piece::Tile(tile) => vec![(Cell::default(), tile.clone())],
            Piece::Object(_) => Vec::new(),
            Piece::Pipe(way_in) => pipes::tiles(Cell::default(), *way_in, pipes::MIN_LENGTH),
            Piece::Stamp(Stamp { legend, rows, .. }) => {
                let (left, top) = ((1 - rows[0].len() as i32) / 2, 1 - rows.len() as i32);
                let cells = (top..).zip(*rows).flat_map(|(y, row)| {
                    (left..).zip(row.chars()).map(move |(x, symbol)| (Cell { x, y }, symbol))
                });
                let tiles = cells.filter_map(|(cell, symbol)| {
                    let &(_, style, behavior) = legend.iter().find(|it| it.0 == symbol)?;
                    Some((cell, tile(style, behavior)))
                });
                tiles.collect()
            }
        }
    }
}

/// An arena has so few pieces that they make one group.
pub(in crate::editor) fn groups(kind: LevelKind) -> Vec<Group> {
    let all = Vec::from_iter(Brush::all(kind).into_iter().filter_map(Piece::of));
    if kind.is_grid() {
        let mut pieces = all;
        pieces.sort_by_key(|it| !matches!(it, Piece::Tile(tile) if tile.style == "ground"));
        return vec![Group { title: "editor-group-ground", pieces }];
    }
    let of = |symbols: &str| {
        let pieces = symbols.chars().filter_map(Brush::for_symbol).filter_map(Piece::of);
        Vec::from_iter(pieces.filter(|it| all.contains(it)))
    };
    let styled = |styles: &[&str], behavior| {
        Vec::from_iter(styles.iter().map(|style| Piece::Tile(tile(style, behavior))))
    };
    let stamps = |stamps: &'static [Stamp]| Vec::from_iter(stamps.iter().map(Piece::Stamp));
    let pipes = [Facing::Down, Facing::Up, Facing::Right, Facing::Left].map(Piece::Pipe).into();
    let sign = vec![Piece::Object("sign".into())];
    let mut groups = [
        ("editor-group-ground", [of("#/\\"), stamps(&SLOPES), of("=H&I<>|:^%~")].concat()),
        ("editor-group-blocks", [of("o$B?!*"), styled(&SOLIDS, Behavior::Ground)].concat()),
        ("editor-group-creatures", of("wsfpFcahbvnyelqtKJNRXY")),
        ("editor-group-devices", [of("SCGWPLzjgxOi_kE"), pipes, sign].concat()),
        (
            "editor-group-scenery",
            [stamps(&LANDSCAPE), styled(&SCENERY, Behavior::Scenery)].concat(),
        ),
    ];
    // A tile or a creature that is added to the game shows up here with no change.
    for piece in all {
        let is_part_of = |other: &Piece| match &piece {
            Piece::Tile(tile) => other.tiles().iter().any(|it| it.1 == *tile),
            Piece::Object(name) if name == "pipe" => true,
            piece => piece == other,
        };
        if !groups.iter().flat_map(|it| &it.1).any(is_part_of) {
            groups[if matches!(piece, Piece::Tile(_)) { 1 } else { 2 }].1.push(piece);
        }
    }
    groups.map(|(title, pieces)| Group { title, pieces }).into()
}
