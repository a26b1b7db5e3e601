//! Follows a player's tries in a time trial: compares each with their best, keeps a better one, and
//! opens its result.

use std::sync::Arc;
use std::time::Duration;

use stompede_shared::campaign::MedalTimes;
use stompede_shared::protocol::{Chair, Ghost, RunReport};
use stompede_shared::{Activity, Level, Phase};

use super::result::{ResultMenu, ResultOutcome};
use crate::input::{Prompts, UiEvent};
use crate::progress::{Earned, LevelKey, Progress, Run};
use crate::render::hud::stopwatch;
use crate::session::{Session, Split, TrialScene};
use crate::ui::Ui;

/// A browser's storage has room for fifty ghosts of this size.
const MAX_GHOST_BYTES: usize = 40 << 10;

/// The result waits this long, so that the last jump chooses nothing in it.
const RESULT_DELAY: Duration = Duration::from_millis(800);

pub(crate) struct TrialContext<'a> {
    pub(crate) prompts: &'a Prompts,
    /// Whether a menu or the scoreboard is open.
    pub(crate) is_covered: bool,
    /// Whether the game was started from this window's title, and has nobody else in it.
    pub(crate) is_private: bool,
    pub(crate) hides_ghosts: bool,
}

#[derive(Default)]
pub(crate) struct Attempts {
    /// The level, while a time trial is played on it.
    level: Option<(Arc<Level>, LevelKey)>,
    scene: TrialScene,
    best_splits: Vec<u32>,
    last_clock: u32,
    /// Whether the server has counted this try's finish.
    is_counted: bool,
    /// The time since this try ended.
    result_age: Duration,
    result: ResultMenu,
}

impl Attempts {
    /// Shows this ghost in place of the record's, on the first level.
    pub(crate) fn race_against(&mut self, rival: Option<Ghost>) {
        self.scene.rival = rival;
    }

    pub(crate) fn scene(&self) -> Option<&TrialScene> {
        self.level.as_ref().map(|_| &self.scene)
    }

    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        context: &TrialContext,
    ) -> Option<ResultOutcome> {
        let report = session.poll_run_report();
        let world = session.world()?;
        let Some(seat) = session.seat().filter(|_| world.activity() == Activity::Trial) else {
            *self = Attempts::default();
            return None;
        };
        let is_new_level = self.follow_level(session.last_played_level()?, &ui.progress);
        let has_restarted = world.clock() < std::mem::replace(&mut self.last_clock, world.clock());
        if is_new_level || has_restarted {
            self.begin_try(&ui.progress, context.hides_ghosts);
        } else if context.hides_ghosts {
            self.scene.own_ghost = None;
        }
        if let Some(report) = report {
            self.handle_report(report, ui, world.clock());
        }

        let has_ended = world.phase() == Phase::Results || world.seat(seat)?.time().is_some();
        self.result_age += if has_ended { ui.input.elapsed } else { Duration::ZERO };
        if context.is_covered {
            return None;
        } else if is_restart_clicked(ui) {
            session.respawn(Chair::default());
            return None;
        }
        if self.result_age < RESULT_DELAY {
            return None;
        }
        self.result.update(ui, session, &self.scene, self.is_counted, context)
    }

    /// Returns whether the level has changed.
    fn follow_level(&mut self, level: &Arc<Level>, progress: &Progress) -> bool {
        if self.level.as_ref().is_some_and(|(last, _)| Arc::ptr_eq(last, level)) {
            return false;
        }
        let key = progress.key_of(level);
        // A reconnection brings the same level again.
        let last = self.level.replace((level.clone(), key.clone()));
        if last.as_ref().is_some_and(|(_, last)| *last != key) {
            self.scene.rival = None;
        }
        true
    }

    fn begin_try(&mut self, progress: &Progress, hides_ghosts: bool) {
        let Some((_, key)) = &self.level else { return };
        let best = progress.level(key).best.as_ref();
        self.scene = TrialScene {
            best: best.map(|run| run.ticks),
            own_ghost: best.filter(|_| !hides_ghosts).and_then(|run| Ghost::decode(&run.ghost)),
            rival: self.scene.rival.take(),
            medal_times: MedalTimes::of(key.name()).filter(|_| key.is_campaign()),
            medal: progress.medal(key),
            splits: Vec::new(),
        };
        self.best_splits = best.map(|run| run.splits.clone()).unwrap_or_default();
        (self.is_counted, self.result_age, self.result) = Default::default();
    }

    fn handle_report(&mut self, report: RunReport, ui: &mut Ui, clock: u32) {
        let RunReport { splits, time, ghost, .. } = report;
        // After a slow frame, the report may be of the try before.
        if time.or(splits.last().copied()).is_some_and(|ticks| ticks <= clock) {
            let reached = splits.iter().enumerate().filter(|&(_, &ticks)| ticks > 0);
            let split = |(index, &ticks): (usize, &u32)| {
                let best = self.best_splits.get(index).copied().filter(|&it| it > 0);
                Split { checkpoint: index + 1, ticks, best }
            };
            (self.scene.splits, self.is_counted) = (reached.map(split).collect(), time.is_some());
        }
        if let (Some(ticks @ 1..), Some((_, key))) = (time, &self.level) {
            let ghost = if ghost.len() <= MAX_GHOST_BYTES { ghost } else { Vec::new() };
            ui.output.earned.push(Earned::Run(key.clone(), Run { ticks, splits, ghost }));
        }
    }
}

fn is_restart_clicked(ui: &Ui) -> bool {
    let [left, top, width, height] = stopwatch::restart_area(ui.display.window);
    let area = [left, top, width, height.max(ui.input.touch.target_size())];
    ui.events.iter().any(|event| matches!(event, UiEvent::Click(point) if point.is_in(area)))
}
