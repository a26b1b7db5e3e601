//! Pauses: who may stop the game for everyone, and for how long.
//!
//! Anyone can come to own a public room, so owners' pauses are paid from an allowance that belongs
//! to the room and grows back only in play.

use stompede_shared::Tick;
use stompede_shared::protocol::Token;

use super::members::Members;
use crate::notices::ServerText;

/// The longest pause, and the most that the allowance holds.
const MAX_TICKS: u32 = 180 * Tick::PER_SECOND;
/// A shorter pause costs this much all the same, so that the game cannot be made to stutter.
const MIN_COST: u32 = 15 * Tick::PER_SECOND;
/// The ticks of play that earn one tick of allowance.
const PLAY_PER_TICK: u32 = 3;

#[derive(Default)]
pub(super) struct Pause {
    /// Whether the program that hosts the room has paused it, which holds only for a lone couch.
    is_held_locally: bool,
    timed: Option<TimedPause>,
    /// The ticks of play after which the allowance is full again.
    debt: u32,
}

pub(crate) struct Pauser {
    pub(super) token: Token,
    pub(super) name: String,
}

struct TimedPause {
    /// `None` for the host's console.
    pauser: Option<Pauser>,
    length: u32,
    elapsed: u32,
}

impl Pause {
    pub(super) fn is_paused(&self) -> bool {
        self.is_held_locally || self.timed.is_some()
    }

    pub(super) fn seconds_left(&self) -> Option<u16> {
        let TimedPause { length, elapsed, .. } = self.timed.as_ref()?;
        Some((length - elapsed).div_ceil(Tick::PER_SECOND) as u16)
    }

    pub(super) fn pauser_name(&self) -> Option<&str> {
        Some(&self.timed.as_ref()?.pauser.as_ref()?.name)
    }

    pub(super) fn hold_locally(&mut self, is_held: bool) {
        self.is_held_locally = is_held;
    }

    /// The host's pause, which has no `pauser`, is free and replaces any other.
    pub(super) fn begin(&mut self, pauser: Option<Pauser>) -> Result<(), ServerText> {
        let mut length = MAX_TICKS;
        if pauser.is_some() {
            if self.timed.is_some() {
                return Err(ServerText::AlreadyPaused);
            }
            let wait = self.debt.saturating_sub((MAX_TICKS - MIN_COST) * PLAY_PER_TICK);
            if wait > 0 {
                let seconds = wait.div_ceil(Tick::PER_SECOND) as usize;
                return Err(ServerText::PauseUsedUp { seconds });
            }
            length -= self.debt / PLAY_PER_TICK;
        }
        self.end_timed();
        self.timed = Some(TimedPause { pauser, length, elapsed: 0 });
        Ok(())
    }

    pub(super) fn resume(&mut self, is_host: bool) -> Result<(), ServerText> {
        match self.timed {
            None => return Err(ServerText::NotPaused),
            Some(TimedPause { pauser: None, .. }) if !is_host => {
                return Err(ServerText::PausedByHost);
            }
            Some(_) => self.end_timed(),
        }
        Ok(())
    }

    /// Ends any pause that this actor may end, since they want the game to move on.
    pub(super) fn lift(&mut self, is_host: bool) -> Result<(), ServerText> {
        if self.timed.is_some() {
            self.resume(is_host)?;
        }
        self.is_held_locally = false;
        Ok(())
    }

    /// Call it before each step. It ends a pause that has run out, or whose pauser has gone.
    pub(super) fn update(&mut self, members: &mut Members) {
        self.is_held_locally = self.is_held_locally && members.is_one_couch();
        let Some(timed) = &mut self.timed else {
            self.debt = self.debt.saturating_sub(1);
            return;
        };
        let is_pauser_here = timed.pauser.as_ref().is_none_or(|it| members.is_playing(it.token));
        if timed.elapsed < timed.length && is_pauser_here {
            timed.elapsed += 1;
        } else {
            self.end_timed();
            members.announce(&ServerText::PauseOver);
        }
    }

    fn end_timed(&mut self) {
        if let Some(TimedPause { pauser: Some(_), elapsed, .. }) = self.timed.take() {
            self.debt += elapsed.max(MIN_COST) * PLAY_PER_TICK;
        }
    }
}
