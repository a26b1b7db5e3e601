//! The trait that presents an activity, and its defaults.

use stompede_shared::{Activity, Phase, Seat, World};

use crate::assets::ACTIVITY_TUNES;
use crate::audio::Effect;
use crate::messages::{Messages, tr};
use crate::render::hud::chips::Chip;
use crate::render::hud::{EventLog, bomber_stats, clock, hints, top_row};
use crate::render::world::{PaneContext, Particles, Tiles};
use crate::render::{arena, hud, platformer};
use crate::session::Scene;

/// How long "GO!" is shown after a countdown.
pub(super) const GO_TICKS: u32 = 45;
/// The status line counts down the last this many seconds of a time limit.
const WARNING_SECONDS: u32 = 10;

/// How the camera frames a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Framing {
    /// Each local player has a pane that follows them.
    Follow,
    /// As `Follow`, but zoomed out a little if that shows the whole level or nearly. Local players
    /// share one pane if it all fits.
    Wide,
    /// One pane shows the whole level, from the side.
    WholeLevel,
    /// One pane shows the whole level below the HUD, unless that makes it too small. Then as `Follow`.
    Course,
    /// One pane shows the whole level from above, if it fits below the HUD.
    Overhead,
    /// One pane shows a part of the world map, around whichever local player walked last.
    Map,
}

/// Presents one activity. Every default is derived from the activity's rules and kind of level.
pub(crate) trait Presenter {
    fn activity(&self) -> Activity;

    fn is_top_down(&self) -> bool {
        self.activity().level_kind().is_grid()
    }

    fn framing(&self) -> Framing {
        match self.activity().level_kind() {
            kind if kind.is_grid() => Framing::Overhead,
            kind if kind.has_goal() => Framing::Follow,
            _ => Framing::Wide,
        }
    }

    /// The name of the music. Each look of a platform level has a tune of the same name, which plays
    /// unless the activity has one.
    fn tune(&self, look: &'static str) -> &'static str {
        if ACTIVITY_TUNES.contains(&self.activity().name()) {
            self.activity().name()
        } else if self.activity().is_interlude() {
            "title"
        } else if self.is_top_down() {
            "arena"
        } else {
            look
        }
    }

    /// The sound that plays when the round ends. [`Effect::Count`] plays again each second.
    fn results_effect(&self) -> Effect {
        Effect::Results
    }

    /// The sound with which a stage of the round begins. No countdown is heard during such a stage.
    fn stage_effect(&self, _: &World) -> Option<Effect> {
        None
    }

    /// Whether the controls are shown now. With `None` they are for a while, the first time.
    fn shows_controls(&self, _: &World) -> Option<bool> {
        None
    }

    /// The id of the message that lists the controls.
    fn controls_hint(&self, world: &World) -> &'static str {
        if self.is_top_down() {
            "hint-arena"
        } else if world.has_combat() {
            "hint-combat"
        } else if self.activity().has_finish_times() {
            "hint-course"
        } else {
            "hint-platformer"
        }
    }

    /// The id of the message that counts down the last `$seconds` of a round after its first finish.
    fn timer_message(&self) -> &'static str {
        if self.activity().has_finish_times() { "hud-moving-on" } else { "hud-round-ends" }
    }

    /// Whether play starts with "GO!".
    fn announces_start(&self) -> bool {
        !self.activity().is_cooperative() && !self.activity().is_interlude()
    }

    /// Whether "GO!" is due in this frame.
    fn has_just_started(&self, world: &World) -> bool {
        self.announces_start() && world.phase() == Phase::Playing && world.clock() < GO_TICKS
    }

    /// Draws the level and everything in it.
    fn draw_world(&self, pane: &PaneContext, tiles: &Tiles, particles: &Particles) {
        if self.is_top_down() {
            arena::draw(pane, tiles, particles);
        } else {
            platformer::draw_background(pane, tiles);
            platformer::draw_foreground(pane, tiles, particles);
        }
    }

    fn shows_confetti(&self, scene: &Scene) -> bool {
        scene.confirmed.champion().is_some()
    }

    /// Draws one pane's HUD.
    fn draw_hud(&self, pane: &PaneContext, log: &EventLog) {
        if self.is_top_down() {
            bomber_stats::draw(pane);
            self.draw_status(pane, log, 1);
        } else {
            let counts_down = has_time_limit(pane.scene.world);
            top_row::draw(pane, top_row::Options { is_ranked: false, counts_down });
            self.draw_status(pane, log, 3);
        }
    }

    /// Draws the status line and the latest event, from the HUD's row `first_row` on.
    fn draw_status(&self, pane: &PaneContext, log: &EventLog, first_row: i32) {
        let world = pane.scene.confirmed;
        let is_ending = world.ticks_left().is_some_and(|it| clock::seconds(it) <= WARNING_SECONDS);
        let timer = match has_time_limit(world) {
            true => is_ending.then_some("hud-round-ends"),
            false => Some(self.timer_message()),
        };
        // The clock of a platform level shows the limit itself, and an arena's is that of its walls.
        let limit = time_left(pane).filter(|_| match world.phase() {
            Phase::Playing => self.is_top_down() && !is_ending,
            _ => true,
        });
        let lines = [hints::status_line(pane, timer), limit, Some(log.text(pane))];
        hud::draw_lines(pane.canvas(), first_row, lines.into_iter().flatten());
    }

    /// The scoreboard's rows: each player with their place, the best first.
    fn ranking<'a>(&self, scene: &Scene<'a>) -> Vec<(usize, &'a Seat)> {
        scene.confirmed.leaderboard()
    }

    /// The id of the title of the scoreboard's first column.
    fn result_title(&self) -> &'static str {
        if self.activity().has_finish_times() { "scores-time" } else { "scores-wins" }
    }

    /// A player's entry in that column.
    fn result(&self, seat: &Seat, _: &Scene, _: &Messages) -> String {
        if self.activity().has_finish_times() {
            seat.time().map_or("-".into(), clock::format_exact)
        } else {
            seat.wins().to_string()
        }
    }

    /// The rows of chips under the scoreboard's heading.
    fn summary(&self, _: &Scene, _: &Messages) -> Vec<Vec<Chip>> {
        Vec::new()
    }

    /// The heading of the results, if the world names no winner of the round or the match.
    fn results_heading(&self, scene: &Scene, messages: &Messages) -> String {
        if has_finisher(scene.confirmed) {
            tr!(messages, "scores-cleared", level = messages.level_title(scene.level))
        } else if self.activity().has_finish_times() {
            messages.get("scores-time-up")
        } else {
            messages.get("scores-draw")
        }
    }
}

fn has_finisher(world: &World) -> bool {
    world.seats().iter().any(|seat| seat.time().is_some())
}

/// Whether the timer is that of the round's time limit, rather than the wait after a first finish.
pub(super) fn has_time_limit(world: &World) -> bool {
    world.phase() == Phase::Playing && world.ticks_left().is_some() && !has_finisher(world)
}

/// The time that is left of a round with a limit, also while its player waits for rivals.
pub(super) fn time_left(pane: &PaneContext) -> Option<String> {
    let world = pane.scene.confirmed;
    let ticks =
        world.ticks_left().filter(|_| matches!(world.phase(), Phase::Waiting | Phase::Playing))?;
    Some(tr!(pane.messages, "hud-time-left", time = clock::format_remaining(ticks)))
}
