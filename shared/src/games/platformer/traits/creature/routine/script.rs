//! Scripts: the tables of steps that recipes give to a [`Routine`](super::Routine).

use std::fmt;

use super::{Action, Cue, Motion, Sight};
use crate::core::State;

/// The prop `phase` delays a script that is on the clock by so many parts of its cycle.
pub(crate) const PHASES: u16 = 4;

/// Each is a `static`, and is compared by its address.
pub(crate) struct Script {
    /// No two have the same pose, which is how one names another.
    pub(crate) steps: &'static [Step],
    pub(crate) sight: Sight,
    /// Whether the round's clock alone chooses the step, so that it is the same in every run.
    pub(crate) is_on_clock: bool,
}

pub(crate) struct Step {
    pub(crate) pose: State,
    /// With 0, only a cue ends it.
    pub(crate) ticks: u16,
    pub(crate) motion: Motion,
    pub(crate) touch: Touch,
    pub(crate) action: Option<Action>,
    /// Each cue that ends it, with the step that follows.
    exits: &'static [(Cue, State)],
    /// The step that follows when its time is up, if that is not the next one.
    then: Option<State>,
}

/// What becomes of a player who touches the creature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    /// Whatever the recipe's other traits say.
    Usual,
    /// It hurts from above too.
    Spiky,
    /// It hurts, and a stomp only bounces off.
    Tough,
    /// It does not hurt, and a stomp defeats it.
    Helpless,
    /// It does not hurt, and throws up a player who lands on it.
    Bouncy,
    /// Nothing touches it.
    Absent,
    /// Nothing touches it, and the air above it lifts players.
    Updraft,
}

impl Script {
    /// It waits in its first step for a cue.
    pub(crate) const fn on_cue(sight: Sight, steps: &'static [Step]) -> Script {
        Script { steps, sight, is_on_clock: false }
    }

    pub(crate) const fn on_clock(sight: Sight, steps: &'static [Step]) -> Script {
        Script { steps, sight, is_on_clock: true }
    }

    /// Whether it matters which way the creature faces as it starts.
    pub(crate) fn is_directed(&self) -> bool {
        self.steps.iter().any(|step| {
            matches!(step.motion, Motion::Pace(_) | Motion::Roll(_))
                || matches!(step.action, Some(Action::TurnBack(_)))
        })
    }

    pub(crate) fn has_touch(&self, touch: Touch) -> bool {
        self.steps.iter().any(|step| step.touch == touch)
    }

    pub(super) fn index_of(&self, pose: State) -> Option<u8> {
        self.steps.iter().position(|step| step.pose == pose).map(|index| index as u8)
    }

    pub(super) fn index_after(&self, index: u8) -> u8 {
        let named = self.steps.get(usize::from(index)).and_then(|it| self.index_of(it.then?));
        named.unwrap_or(((usize::from(index) + 1) % self.steps.len()) as u8)
    }

    /// Returns the step at a time, and the ticks since it began.
    pub(super) fn at_clock(&self, clock: u32, phase: u16) -> (u8, u16) {
        let cycle: u16 = self.steps.iter().map(|step| step.ticks).sum();
        let delay = phase % PHASES * cycle / PHASES;
        let (mut index, mut elapsed) =
            (0, ((clock % u32::from(cycle)) as u16 + cycle - delay) % cycle);
        while elapsed >= self.steps[index].ticks {
            (index, elapsed) = (index + 1, elapsed - self.steps[index].ticks);
        }
        (index as u8, elapsed)
    }
}

impl PartialEq for Script {
    fn eq(&self, other: &Script) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Script {}

impl fmt::Debug for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.steps.iter().map(|step| step.pose)).finish()
    }
}

impl Step {
    pub(crate) const fn new(pose: State, motion: Motion) -> Step {
        Step { pose, ticks: 0, motion, touch: Touch::Usual, action: None, exits: &[], then: None }
    }

    pub(crate) const fn lasting(self, ticks: u16) -> Step {
        Step { ticks, ..self }
    }

    pub(crate) const fn touch(self, touch: Touch) -> Step {
        Step { touch, ..self }
    }

    pub(crate) const fn on_entry(self, action: Action) -> Step {
        Step { action: Some(action), ..self }
    }

    pub(crate) const fn until(self, exits: &'static [(Cue, State)]) -> Step {
        Step { exits, ..self }
    }

    pub(crate) const fn then(self, pose: State) -> Step {
        Step { then: Some(pose), ..self }
    }

    /// The step that the first cue to be given leads to.
    pub(super) fn exit(&self, is_given: impl Fn(Cue) -> bool) -> Option<State> {
        self.exits.iter().find(|(cue, _)| is_given(*cue)).map(|&(_, pose)| pose)
    }
}
