//! Envelopes: the greatest height that a body can have after each distance through the air.

use super::places::Launch;
use crate::core::{EntityId, Kind, Point, Speed, Subpixels};
use crate::games::Entity;
use crate::games::platformer::traits::stance::slide;
use crate::games::platformer::traits::{boss, gravity, jump, shell, solid, spring, stomper, walk};

/// The unit of distance across.
const STEP: Subpixels = solid::CORNER_CORRECTION;
pub(super) const STEPS_PER_CELL: u32 = (Subpixels::TILE.0 / STEP.0) as u32;
/// A conveyor or a lift moves a body once more in the tick in which it leaves.
const LAST_PUSH: Subpixels = Subpixels(solid::CONVEYOR_SPEED.0);

/// Whose flight an envelope is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mover {
    /// A fast player has the speed of a slide.
    Player { launch: Launch, is_fast: bool },
    /// An enemy that roams, and that a player can bounce off or ride.
    Enemy(Kind),
    /// A shell that a player has kicked, or a creature that breaks bricks by itself.
    Kicked(Kind),
}

/// One way through the air.
#[derive(Clone, Copy)]
struct Trajectory {
    /// The speed across as it begins.
    speed: Speed,
    /// What drag slows that to, once it has been launched upward.
    cruising_speed: Speed,
    /// The ticks for which it first falls.
    delay: i32,
    /// Its upward speed after those. With none it only falls.
    launch: Option<Speed>,
    /// Whether it moves by that speed once before gravity acts.
    is_jump: bool,
    /// The ticks for which a held key cancels part of gravity.
    hold: i32,
}

impl Trajectory {
    fn falling(speed: Speed) -> Trajectory {
        Trajectory { speed, cruising_speed: speed, delay: 0, launch: None, is_jump: false, hold: 0 }
    }

    /// Visits the distance and the height after every move, until it has fallen by `depth`.
    fn follow(self, depth: Subpixels, mut visit: impl FnMut(Subpixels, Subpixels)) {
        let (mut distance, mut height, mut fall) = (LAST_PUSH, Subpixels::ZERO, Speed::ZERO);
        let (mut speed, mut tick) = (self.speed, -self.delay);
        while height > -depth {
            fall = match self.launch {
                Some(launch) if tick == 0 => -launch,
                _ => (fall + gravity::ACCELERATION).min(gravity::MAX_FALL_SPEED),
            };
            if tick > 0 {
                fall -= if tick <= self.hold { jump::HOLD_BOOST } else { Speed::ZERO };
                speed = speed.towards(self.cruising_speed, walk::AIR_DRAG);
            }
            if tick != 0 || self.is_jump || self.launch.is_none() {
                // A body moves across before it moves down.
                distance += speed.per_tick();
                visit(distance, height);
                height -= fall.per_tick();
                visit(distance, height);
            }
            tick += 1;
        }
    }
}

/// The best ways through the air. Releasing a key or hitting a tile only ever gives less.
fn trajectories(mover: Mover) -> Vec<Trajectory> {
    let (launch, speed) = match mover {
        Mover::Player { launch, is_fast: true } => (launch, slide::MAX_SPEED),
        Mover::Player { launch, is_fast: false } => (launch, walk::RUN_SPEED),
        Mover::Enemy(kind) | Mover::Kicked(kind) if let Some(script) = kind.script() => {
            let (speed, launch) = script.top_speeds();
            let fall = Trajectory::falling(speed);
            return vec![fall, Trajectory { launch, ..fall }];
        }
        Mover::Kicked(_) => return vec![Trajectory::falling(shell::SLIDING_SPEED)],
        Mover::Enemy(kind) => {
            let traits = Entity::new(EntityId::NOBODY, kind, Point::default()).traits;
            let launch = traits.boss.map(|_| boss::TAKE_OFF_SPEED);
            let fall =
                Trajectory::falling(traits.patrol.map_or(boss::FLEEING_SPEED, |it| it.speed));
            return vec![fall, Trajectory { launch, ..fall }];
        }
    };
    // A slide keeps its speed for as long as it falls.
    let fall = Trajectory::falling(speed);
    let rise = |launch, hold| Trajectory {
        cruising_speed: walk::RUN_SPEED,
        launch: Some(launch),
        hold,
        ..fall
    };
    let hold = jump::MAX_HOLD_TIME.0.into();
    match launch {
        Launch::Jump => {
            let best = rise(jump::TAKE_OFF_SPEED + Speed(speed.0 / jump::RUN_UP_DIVISOR), hold);
            let delays = 0..=jump::COYOTE_TIME.0.into();
            delays.map(|delay| Trajectory { delay, is_jump: true, ..best }).chain([fall]).collect()
        }
        Launch::Bounce => vec![rise(stomper::BOUNCE_SPEED, hold)],
        Launch::Spring => vec![rise(spring::LAUNCH_SPEED, 0)],
        Launch::Springboard => vec![rise(stomper::SPRINGBOARD_SPEED, 0)],
        Launch::Fall => vec![fall],
    }
}

pub(super) struct Envelope {
    pub(super) mover: Mover,
    /// Indexed by steps, counted from the column of the launch to the last one that the body
    /// overlaps. It never increases.
    heights: Vec<Subpixels>,
}

impl Envelope {
    /// Any fall of more than `depth` counts as that much.
    pub(super) fn new(mover: Mover, depth: Subpixels) -> Envelope {
        let width = match mover {
            // The friend can stand as far over an edge as the player can on the friend.
            Mover::Player { launch: Launch::Springboard, .. } => Kind::PLAYER.size().width * 2,
            Mover::Player { .. } => Kind::PLAYER.size().width,
            Mover::Enemy(kind) | Mover::Kicked(kind) => kind.size().width,
        };
        let mut heights = Vec::new();
        for trajectory in trajectories(mover) {
            trajectory.follow(depth, |distance, height| {
                // A body that barely overlaps a column already overlaps the next.
                let steps = ((distance + width + Subpixels::TILE).0 / STEP.0) as usize;
                heights.resize(heights.len().max(steps + 2), -depth);
                heights[steps] = heights[steps].max(height);
            });
        }
        for steps in (1..heights.len()).rev() {
            heights[steps - 1] = heights[steps - 1].max(heights[steps]);
        }
        Envelope { mover, heights }
    }

    pub(super) fn height_after(&self, steps: u32) -> Subpixels {
        self.heights[(steps as usize).min(self.heights.len() - 1)]
    }

    /// Whether a body that has come so far may be before the top of its flight.
    pub(super) fn is_rising_after(&self, steps: u32) -> bool {
        self.height_after(steps) == self.heights[0]
    }
}
