//! Patterns: the data that says what a boss does. Lengths are in pixels, speeds in pixels a second
//! and times in ticks.

use crate::core::{Speed, Subpixels};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    /// The hits that defeat it when it faces one player.
    pub(crate) hits: u16,
    /// Whether a stomp hurts the player whenever a touch from the side would.
    pub(crate) is_spiky: bool,
    /// The steps that it repeats in each third of its health.
    pub(crate) phases: [&'static [Step]; 3],
}

impl Pattern {
    /// How far its feet ever are above the floor.
    pub(super) fn greatest_height(&self) -> Subpixels {
        let steps = self.phases.into_iter().flatten();
        steps.map(|it| it.height).max().unwrap_or_default()
    }
}

/// What a step of a boss's pattern means for the players.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossStage {
    /// It waits for a player to enter its room, and is harmless.
    Sleep,
    /// It gets into position.
    Approach,
    /// It shows which attack comes next.
    Warning,
    /// It attacks.
    Attack,
    /// It can be hit, and is harmless.
    Opening,
    /// It is still harmless, so that players can get clear, but cannot be hit.
    Recovery,
}

impl BossStage {
    pub(super) fn is_harmless(self) -> bool {
        matches!(self, BossStage::Sleep | BossStage::Opening | BossStage::Recovery)
    }
}

/// The place along the floor that a boss turns to as a step begins. Later steps go or strike there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The nearest player, but at least and at most this far from the boss's middle.
    Player(i32, i32),
    /// This far from that player, towards the middle of the room.
    Beside(i32),
    /// This far short of the end of the room that lies beyond that player. If that leaves no
    /// run-up, the other end.
    End(i32),
    /// The end of the room that is further from that player.
    FarEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Travel {
    None,
    /// Towards the nearest player, until it is this near.
    Follow(Speed, Subpixels),
    /// To its aim, arriving as the step ends.
    Glide,
    /// To its aim. The step lasts as long as that takes.
    Charge(Speed),
}

/// Where a shot starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Front,
    /// One on the floor at each side, going outward.
    Sides,
    Below,
    /// On the floor at its aim.
    Aim,
    /// One under the ceiling at each of these distances, in cells, from the nearest player.
    Ceiling(&'static [i32]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// It selects the animation `KIND-NAME`, and the sound.
    pub(super) name: &'static str,
    pub(super) stage: BossStage,
    pub(super) ticks: u16,
    pub(super) aim: Option<Aim>,
    pub(super) travel: Travel,
    /// The height of its feet as the step ends, or at the top of a leap.
    pub(super) height: Subpixels,
    pub(super) is_leap: bool,
    pub(super) is_hidden: bool,
    /// Whether the step is skipped if a player is at its aim.
    pub(super) needs_miss: bool,
    /// The recipes of what it throws as the step begins.
    pub(super) shots: &'static [(&'static str, Origin)],
}

impl Step {
    pub(super) const SLEEP: Step = Step::new("sleep", BossStage::Sleep, 1);
    /// It roars as it wakes, and as it enters a new phase.
    pub(super) const ROAR: Step = Step::recovery("roar", 50).aiming(Aim::Player(0, 0));

    const fn new(name: &'static str, stage: BossStage, ticks: u16) -> Step {
        Step {
            name,
            stage,
            ticks,
            aim: None,
            travel: Travel::None,
            height: Subpixels::ZERO,
            is_leap: false,
            is_hidden: false,
            needs_miss: false,
            shots: &[],
        }
    }

    pub(crate) const fn approach(name: &'static str, ticks: u16) -> Step {
        Step::new(name, BossStage::Approach, ticks)
    }

    pub(crate) const fn warning(name: &'static str, ticks: u16) -> Step {
        assert!(ticks >= 20, "a player needs 20 ticks to react to a warning");
        Step::new(name, BossStage::Warning, ticks)
    }

    pub(crate) const fn attack(name: &'static str, ticks: u16) -> Step {
        Step::new(name, BossStage::Attack, ticks)
    }

    /// An attack that runs to its aim, which is expected to take a second.
    pub(crate) const fn charge(name: &'static str, speed: i32) -> Step {
        Step {
            travel: Travel::Charge(Speed::from_pixels_per_second(speed)),
            ..Step::attack(name, 60)
        }
    }

    pub(crate) const fn opening(name: &'static str, ticks: u16) -> Step {
        Step::new(name, BossStage::Opening, ticks)
    }

    pub(crate) const fn recovery(name: &'static str, ticks: u16) -> Step {
        Step::new(name, BossStage::Recovery, ticks)
    }

    pub(crate) const fn aiming(self, aim: Aim) -> Step {
        Step { aim: Some(aim), ..self }
    }

    pub(crate) const fn following(self, speed: i32, gap: i32) -> Step {
        let speed = Speed::from_pixels_per_second(speed);
        Step { travel: Travel::Follow(speed, Subpixels::from_pixels(gap)), ..self }
    }

    pub(crate) const fn gliding(self) -> Step {
        Step { travel: Travel::Glide, ..self }
    }

    pub(crate) const fn flying(self, height: i32) -> Step {
        Step { height: Subpixels::from_pixels(height), ..self }
    }

    pub(crate) const fn leaping(self, height: i32) -> Step {
        Step { is_leap: true, ..self.flying(height) }
    }

    pub(crate) const fn hidden(self) -> Step {
        Step { is_hidden: true, ..self }
    }

    pub(crate) const fn only_after_a_miss(self) -> Step {
        Step { needs_miss: true, ..self }
    }

    pub(crate) const fn throwing(self, shots: &'static [(&'static str, Origin)]) -> Step {
        Step { shots, ..self }
    }
}
