//! What clients and computer players can ask about a boss that follows a pattern.

use super::pattern::{Aim, BossStage};
use super::room::Room;
use super::{Boss, Script};
use crate::core::{Point, Rect};
use crate::games::Entity;
use crate::level::{Spawn, TileMap};

/// The step of its pattern that a boss is in.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BossMove {
    /// Such as `paw` or `charge`. It is `hurt` after a hit.
    pub name: &'static str,
    /// What it means for the players.
    pub stage: BossStage,
    /// It differs between any two steps of a pattern.
    pub serial: u16,
    /// The ticks since it began. For a charge they are only an estimate.
    pub ticks: u16,
    /// The ticks until it ends.
    pub ticks_left: u16,
    /// The place on the floor at which the boss last aimed.
    pub aim: Point,
    /// Whether this is the warning of an attack that lands at `aim`.
    pub is_aimed: bool,
}

#[doc(hidden)]
impl Entity {
    /// For a boss that follows a pattern, what it is doing.
    pub fn boss_move(&self) -> Option<BossMove> {
        let Boss { health, .. } = self.traits.boss?;
        let script = self.boss_script()?;
        let step = script.step();
        let current = BossMove {
            name: step.name,
            stage: step.stage,
            serial: script.serial(),
            ticks: step.ticks.saturating_sub(script.timer.0),
            ticks_left: script.timer.0,
            aim: Point { x: script.aim, y: script.room.floor },
            is_aimed: step.stage == BossStage::Warning
                && matches!(step.aim, Some(Aim::Player(_, 1..))),
        };
        Some(match health.is_hurt() {
            true => BossMove {
                name: "hurt",
                stage: BossStage::Recovery,
                serial: u16::MAX,
                ticks_left: health.hurt.0,
                ..current
            },
            false => current,
        })
    }

    /// Whether it is a boss's shot that falls straight down.
    pub fn is_falling_shot(&self) -> bool {
        self.traits.boss_shot.is_some_and(|it| it.falls)
    }

    pub(crate) fn boss_script(&self) -> Option<Script> {
        self.traits.boss?.script()
    }

    /// See [`Script::ticks_until_open`].
    pub(crate) fn ticks_until_open(&self) -> Option<i32> {
        Some(self.boss_script()?.ticks_until_open(self.traits.boss?.health))
    }
}

impl Script {
    /// All that the body of a boss from this spawn can pass over.
    pub(crate) fn range(self, spawn: &Spawn, map: &TileMap) -> Rect {
        let room = Room::around(spawn, map);
        let top = room.floor - self.pattern.greatest_height() - spawn.kind.size().height;
        Rect { top: top.min(spawn.position.y), ..room.area() }
    }
}
