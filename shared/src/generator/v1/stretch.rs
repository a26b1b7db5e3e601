//! Draws a stretch of ground between two pieces, with something in its middle.

use std::ops::RangeInclusive;

use super::canvas::Tile;
use super::motif::Motif;
use super::pen::{EASY_JUMP, Pen};
use super::pieces::Piece;
use super::plan::Difficulty;
use super::random::Random;
use super::themes::{Base, Feature, Look, Roof};
use super::{coins, switchback};
use crate::core::Cell;
use crate::editing::Object;
use crate::level::Behavior::{self, Brick, Coin, PowerPrize, Prize};

/// The columns before the start, and those from the goal on, which have the gatehouse.
const BEFORE_START: i32 = 3;
const AFTER_GOAL: i32 = 10;

pub(super) struct Stretch<'a> {
    pub(super) feature: Feature,
    /// The rows by which its end is above its beginning.
    pub(super) rise: i32,
    pub(super) has_checkpoint: bool,
    pub(super) motif: Motif,
    pub(super) difficulty: &'a Difficulty,
}

impl Stretch<'_> {
    pub(super) fn draw(&self, look: &Look, random: &mut Random) -> Piece {
        // The height at which the feature begins.
        let middle = match self.feature {
            Feature::Hill => self.rise.max(0).max(self.rise.min(2) + random.within(3..=6)),
            Feature::Ledges => random.pick(&[0, 0, -2, -3]),
            Feature::Pond | Feature::Bridge => self.rise.min(0),
            Feature::Switchback | Feature::Start => 0,
            _ => self.rise,
        };
        let mut pen = Pen::new(look, random);
        let has_arch = look.roof == Roof::Solid && self.has_checkpoint && pen.random.percent(35);
        let arch = 3..pen.flat(if has_arch { 8..=10 } else { 1..=2 }) - 2;
        pen.go_to(-middle);
        match self.feature {
            Feature::Plain | Feature::Goal => {}
            Feature::Start => {
                pen.flat(8..=9);
                if pen.random.percent(40) {
                    blocks(&mut pen, Prize);
                }
            }
            Feature::Lawn | Feature::Hill => self.lawn(&mut pen),
            Feature::Pond => self.pool(&mut pen, 5..=16, false),
            Feature::Bridge => self.pool(&mut pen, 11..=18, true),
            Feature::Pits => self.pits(&mut pen),
            Feature::Ledges => self.ledges(&mut pen),
            Feature::Switchback => self.switchback(&mut pen),
        }
        pen.go_to(-self.rise);
        pen.flat(1..=2);
        if self.has_checkpoint {
            pen.canvas.objects.insert(pen.at, Object::new("checkpoint", pen.at));
            pen.flat(2..=2);
            blocks(&mut pen, PowerPrize);
        }
        let after_exit = if self.feature == Feature::Goal { AFTER_GOAL } else { 0 };
        pen.advance(4 * after_exit / 3, Some(0));
        let mut piece = pen.finish(arch);
        piece.entry.x += if self.feature == Feature::Start { BEFORE_START } else { 0 };
        piece.exit.x -= after_exit;
        piece
    }

    fn switchback(&self, pen: &mut Pen) {
        let climbs = self.rise > 0;
        pen.flat(4..=6);
        pen.at.y += if climbs { 0 } else { switchback::HEIGHT };
        let columns = switchback::draw(&mut pen.canvas, pen.at, climbs, self, pen.look, pen.random);
        pen.advance(columns, Some(0));
        pen.at.y -= if climbs { switchback::HEIGHT } else { 0 };
        pen.flat(2..=4);
    }

    fn lawn(&self, pen: &mut Pen) {
        let first = pen.at;
        let columns = pen.flat(7..=11);
        self.motif.put(&mut pen.canvas, first, columns, None);
        if pen.random.percent(50) {
            let cell = pen.at.offset(-2, 0);
            pen.canvas.objects.insert(cell, Object::new("walker", cell));
        }
    }

    /// In a castle, what is under a bridge is lava.
    fn pool(&self, pen: &mut Pen, columns: RangeInclusive<i32>, has_bridge: bool) {
        pen.flat(1..=2);
        let (first, columns) = (pen.at, pen.random.within(columns));
        let depth = pen.random.within(3..=5);
        for down in 1 + i32::from(has_bridge)..=depth {
            let tile = match pen.look.base {
                Base::Lava if has_bridge => Tile::lava(down > 2),
                _ if down == 1 + i32::from(has_bridge) => Tile::scenery("waves"),
                _ => Tile::scenery("water"),
            };
            pen.row(first.offset(0, down), columns, &tile);
        }
        pen.advance(columns, Some(depth));
        if has_bridge {
            let bridge = Tile { style: "bridge".into(), behavior: Behavior::Ground };
            pen.row(first.offset(0, 1), columns, &bridge);
            self.motif.put(&mut pen.canvas, first, columns, None);
        } else if pen.random.percent(60) {
            // The coins trace a dive.
            let dive = coins::arc(first.offset(1, 0), (columns - 3) | 1).into_iter();
            let dive =
                dive.map(|it| Cell { y: (2 * first.y + 2 - it.y).min(first.y + depth), ..it });
            pen.canvas.fill(dive, Coin);
        }
        pen.flat(3..=4);
    }

    /// Each is wider than the last.
    fn pits(&self, pen: &mut Pen) {
        let widest = self.difficulty.widest_gap;
        let count = pen.random.within(1..=widest - 1);
        pen.flat(2..=3);
        for width in widest + 1 - count..=widest {
            pen.advance(width, None);
            pen.flat(4..=6);
        }
    }

    /// A high road, which is reached by a low platform at each end, over a low road that has the motif.
    fn ledges(&self, pen: &mut Pen) {
        let (count, mut height) = (pen.random.pick(&[2, 2, 3, 4]), EASY_JUMP);
        for index in 0..count + 2 {
            pen.flat(2..=2);
            let is_high = (1..=count).contains(&index);
            height = match index {
                1 => 2 * EASY_JUMP,
                _ if is_high => (height + pen.random.pick(&[-2, -1, 1, 2])).max(2 * EASY_JUMP),
                _ => EASY_JUMP,
            };
            let is_rock = is_high && (pen.look.is_rocky || pen.look.roof != Roof::Hills);
            let (foot, first) = (pen.at, pen.at.offset(0, 1 - height));
            let columns = pen.flat(if is_rock { 5..=10 } else { 3..=5 });
            if is_rock {
                pen.row(first, columns, &Behavior::Ground.into());
            } else {
                pen.row(first, columns, &Behavior::Platform.into());
            }
            if is_high {
                pen.row(first.offset(columns / 2 - 1, -1), 3, &Coin.into());
                let headroom = is_rock.then_some(height - 1);
                self.motif.put(&mut pen.canvas, foot, columns, headroom);
            }
        }
    }
}

/// Puts a prize overhead, with a few other blocks beside it.
fn blocks(pen: &mut Pen, prize: Behavior) {
    let rows: [&[_]; 4] =
        [&[prize], &[Brick, prize, Brick], &[Prize, prize], &[Prize, prize, Prize]];
    for (right, &block) in (0..).zip(pen.random.pick(&rows)) {
        pen.canvas.put(pen.at.offset(right, -EASY_JUMP), &block.into());
    }
    pen.flat(4..=4);
}
