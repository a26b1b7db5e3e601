//! Runs a boss's pattern, one step after another.

use super::pattern::{BossStage, Pattern, Step};
use super::room::Room;
use super::{Health, shot};
use crate::core::{Countdown, Fields, Guess, Rect, Subpixels, Velocity};
use crate::games::{Entity, EntityContext};
use crate::physics::Body;

/// Each doubling of the players adds a hit, up to this many. Every hit needs an opening of its own,
/// so more would only make a crowd wait.
const MAX_EXTRA_HITS: u32 = 4;
/// A strike hits the players who are this near to its aim.
const STRIKE_RADIUS: Subpixels = Subpixels::from_pixels(8);
const STRIKE_HEIGHT: Subpixels = Subpixels::from_pixels(24);

// The numbers of the steps. A phase's own come after the two that every pattern has.
const SLEEP: u8 = 0;
const ROAR: u8 = 1;
const FIRST: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Script {
    pub(super) pattern: &'static Pattern,
    pub(crate) room: Room,
    /// It changes only between rounds of the steps, so that no attack loses its warning.
    phase: u8,
    number: u8,
    pub(super) timer: Countdown,
    pub(super) aim: Subpixels,
    /// Whether it skipped its last opening. It never skips two in a row, since in a crowd
    /// every strike hits someone.
    has_skipped: bool,
}

impl Script {
    pub(super) const fn new(pattern: &'static Pattern) -> Script {
        Script {
            pattern,
            room: Room::UNMEASURED,
            phase: 0,
            number: SLEEP,
            timer: Countdown::STOPPED,
            aim: Subpixels::ZERO,
            has_skipped: false,
        }
    }

    /// This step and the rest of its round.
    fn steps(self) -> impl Iterator<Item = &'static Step> {
        let own = self.pattern.phases.get(usize::from(self.phase)).copied().unwrap_or_default();
        [&Step::SLEEP, &Step::ROAR].into_iter().chain(own).skip(self.number.into())
    }

    pub(super) fn step(self) -> &'static Step {
        self.steps().next().unwrap_or(&Step::SLEEP)
    }

    /// Tells one step from another of the same name.
    pub(super) fn serial(self) -> u16 {
        u16::from_be_bytes([self.phase, self.number])
    }

    /// Estimates the ticks until its next opening begins. That is negative during one.
    pub(super) fn ticks_until_open(self, health: Health) -> i32 {
        let length = |script: Script| -> i32 {
            let closed = script.steps().take_while(|it| it.stage != BossStage::Opening);
            closed.map(|it| i32::from(it.ticks)).sum()
        };
        let (step, timer) = (self.step(), i32::from(self.timer.0));
        match step.stage {
            _ if health.is_hurt() => i32::from(health.hurt.0) + length(self.next_round(health)),
            BossStage::Opening => timer - i32::from(step.ticks),
            BossStage::Sleep => length(self),
            _ if self.steps().any(|it| it.stage == BossStage::Opening) => {
                timer + length(self) - i32::from(step.ticks)
            }
            _ => timer + length(self.next_round(health)),
        }
    }

    fn next_round(self, health: Health) -> Script {
        let phases = self.pattern.phases.len() as u32;
        let phase = (u32::from(health.wounds) * phases / u32::from(health.toughness.max(1))) as u8;
        let number = if self.number == SLEEP || phase > self.phase { ROAR } else { FIRST };
        Script { phase: phase.max(self.phase), number, ..self }
    }

    pub(super) fn update(&mut self, health: &mut Health, body: &mut Body, ctx: &mut EntityContext) {
        // It never falls, so a computer player who simulates itself alone sees the same phases.
        let extra = ctx.players.len().max(1).ilog2().min(MAX_EXTRA_HITS) as u16;
        health.set_toughness(health.toughness.max(self.pattern.hits + extra));
        if self.room == Room::UNMEASURED
            && let Some(spawn) = ctx.spawn()
        {
            self.room = Room::around(spawn, &ctx.level.map);
        }
        let own = body.bounds().middle().x;
        let players = ctx.players.iter().filter(|it| self.room.has(it));
        let player = players.map(|it| it.bounds().middle().x).min_by_key(|&x| (x - own).abs());

        let has_recovered = health.hurt.tick();
        if health.is_hurt() {
            body.velocity = Velocity::default();
            return;
        }
        self.timer.tick();
        if has_recovered || !self.timer.is_running() {
            if self.number != SLEEP && !has_recovered && self.steps().nth(1).is_some() {
                self.number += 1;
            } else if player.is_some() {
                *self = self.next_round(*health);
            } else {
                self.number = SLEEP;
            }
            self.begin_step(body, player.unwrap_or(own), ctx);
        }
        self.step().steer(body, self.timer.0, self.aim, player, self.room);
    }

    fn begin_step(&mut self, body: &mut Body, player: Subpixels, ctx: &mut EntityContext) {
        let step = self.step();
        if let Some(aim) = step.aim {
            self.aim = aim.take(body, player, self.room);
        }
        for &(kind, origin) in step.shots {
            shot::throw(kind, origin, body, self, player, ctx);
        }
        if step.needs_miss {
            self.has_skipped = !self.has_skipped && ctx.players.iter().any(|it| self.strikes(it));
            self.number += u8::from(self.has_skipped);
        }
        // A sleeping boss keeps its timer stopped, so that it costs no bytes.
        let is_asleep = self.number == SLEEP;
        let ticks = if is_asleep { 0 } else { self.step().duration(body, self.aim, self.room) };
        self.timer = Countdown(ticks);
    }

    fn strikes(self, player: &Entity) -> bool {
        let (x, bottom) = (self.aim, self.room.floor);
        let area = Rect { left: x, top: bottom - STRIKE_HEIGHT, right: x, bottom };
        player.body.is_alive() && player.bounds().overlaps(area.widened(STRIKE_RADIUS))
    }

    pub(super) fn fields(&mut self, fields: &mut impl Fields) {
        self.room.fields(fields);
        fields.field("phase", Guess::Unchanged, &mut self.phase);
        fields.field("step", Guess::Unchanged, &mut self.number);
        fields.field("timer", Guess::CountsDown, &mut self.timer);
        fields.field("aim", Guess::Unchanged, &mut self.aim);
        fields.field("skipped", Guess::Unchanged, &mut self.has_skipped);
    }
}
