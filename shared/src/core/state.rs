//! An entity's pose, which selects its animation.

/// An entity's pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum State {
    /// Standing still.
    Idle,
    /// Moving along the ground, at any speed.
    Run,
    /// On the way from one cell of an arena to the next.
    Walk,
    /// Facing one way while still sliding the other.
    Skid,
    /// Rising.
    Jump,
    /// In the air and not rising.
    Fall,
    /// Killed.
    Dead,
    /// At the goal.
    Finished,
    /// Swimming.
    Swim,
    /// A big player who has ducked to the size of a small one.
    Crouch,
    /// On the way into a pipe, or out of one.
    Pipe,
    /// A shell at rest, or a plant that is down in its pipe.
    Hide,
    /// A shell that was kicked.
    Slide,
    /// A boss who was just wounded.
    Hurt,
    /// A spring that has just thrown someone.
    Sprung,
}

impl State {
    /// Its name in the JSON protocol and in the sprite sheets.
    pub fn name(self) -> &'static str {
        match self {
            State::Idle => "idle",
            State::Run => "run",
            State::Walk => "walk",
            State::Skid => "skid",
            State::Jump => "jump",
            State::Fall => "fall",
            State::Dead => "dead",
            State::Finished => "finished",
            State::Swim => "swim",
            State::Crouch => "crouch",
            State::Pipe => "pipe",
            State::Hide => "hide",
            State::Slide => "slide",
            State::Hurt => "hurt",
            State::Sprung => "sprung",
        }
    }
}
