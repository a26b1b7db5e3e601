//! The pictures that scenery is made of.

use crate::core::Cell;

/// Rows of characters from [`STYLES`]. The last row stands on the ground.
pub(super) type Shape = &'static [&'static str];

pub(super) const TUFT: Shape = &[","];
pub(super) const FLOWER: Shape = &[";"];
pub(super) const FLOWERS: Shape = &[";,;"];
pub(super) const ROCK: Shape = &["r"];
pub(super) const SAPLING: Shape = &["t"];
pub(super) const BUSH: Shape = &["(-)"];
pub(super) const HEDGE: Shape = &["(--)"];
pub(super) const FENCE: Shape = &["+++"];
pub(super) const TREE: Shape = &["123", "456", " | ", " | "];
pub(super) const TALL_TREE: Shape = &["123", "456", " | ", " | ", " | "];
pub(super) const HILLOCK: Shape = &["  ^  ", " /m\\ ", "/mmm\\"];
pub(super) const HILL: Shape = &["   ^   ", "  /m\\  ", " /mmm\\ ", "/mmmmm\\"];
pub(super) const LOW_TREE: Shape = &["123", "456", " | "];
pub(super) const FIR: Shape = &["123", "456", "456", "456", " | "];
pub(super) const PILLAR: Shape = &["gh", "ij", "kl"];
pub(super) const RUIN: Shape = &["TT  ", "MAT ", "MDMT"];
pub(super) const GRASS: Shape = &[",,;,"];
pub(super) const CROWN: Shape = &["123", "456"];
pub(super) const GIANT_TREE: Shape = &["123", "456", " | ", " | ", " | ", " | ", " | "];
pub(super) const WIDE_TREE: Shape = &["12223", "45556", "  |  ", "  |  ", "  |  ", "  |  "];
pub(super) const FIRS: Shape = &["123   ", "456   ", "456123", "456456", " |  | "];
pub(super) const TURRET: Shape = &["TTT", "MNM", "MMM", "MMM", "MMM"];
pub(super) const TOWER: Shape = &["TTTT", "MMMM", "MNMM", "MMMM", "MMMM", "MMNM", "MMMM", "MMMM"];
pub(super) const CLOUD: Shape = &["abc", "def"];
pub(super) const GATEHOUSE: Shape = &["TT TT", "NM MN", "MMTMM", "MMAMM", "MMDMM"];

#[rustfmt::skip]
const STYLES: [(char, &str); 36] = [
    (',', "tuft"), (';', "flower"), ('r', "rock"), ('t', "tree-small"), ('+', "fence"),
    ('(', "bush-1"), ('-', "bush-2"), (')', "bush-3"), ('|', "tree-trunk"),
    ('1', "tree-1-1"), ('2', "tree-1-2"), ('3', "tree-1-3"),
    ('4', "tree-2-1"), ('5', "tree-2-2"), ('6', "tree-2-3"),
    ('a', "cloud-1-1"), ('b', "cloud-1-2"), ('c', "cloud-1-3"),
    ('d', "cloud-2-1"), ('e', "cloud-2-2"), ('f', "cloud-2-3"),
    ('g', "pillar-1-1"), ('h', "pillar-1-2"), ('i', "pillar-2-1"),
    ('j', "pillar-2-2"), ('k', "pillar-3-1"), ('l', "pillar-3-2"),
    ('^', "hill-top"), ('/', "hill-left"), ('m', "hill-fill"), ('\\', "hill-right"),
    ('T', "castle-top"), ('M', "castle-wall"), ('N', "castle-window"),
    ('A', "castle-arch"), ('D', "castle-door"),
];

/// The cells of a shape whose bottom left cell is `corner`, each with its style.
pub(super) fn cells(
    shape: Shape,
    corner: Cell,
) -> impl Iterator<Item = (Cell, &'static str)> + Clone {
    (0..).zip(shape.iter().rev()).flat_map(move |(up, row)| {
        (0..).zip(row.chars()).filter_map(move |(right, symbol)| {
            Some((corner.offset(right, -up), STYLES.iter().find(|it| it.0 == symbol)?.1))
        })
    })
}
