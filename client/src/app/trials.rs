//! The ways between the title, the time trial's chooser, the records and a time trial.

use stompede_shared::Mode;
use stompede_shared::generator::Seed;
use stompede_shared::protocol::Ghost;

use super::screen_stack::{App, Screen, Transition};
use crate::input::FrameInput;
use crate::messages::Messages;
use crate::time::today;
use crate::ui::screens::trial::{ChooserOutcome, Course, ResultOutcome, TrialChooser, random_seed};
use crate::ui::screens::{RecordsOutcome, ReplayDownloadScreen};
use crate::ui::{Host, HostOptions, Ui};

/// What follows once any game has been left.
pub(super) enum TrialStep {
    Choose(Box<TrialChooser>),
    /// Holds a ghost to race in place of the record's.
    Run(Course, Option<Ghost>),
}

/// `last` is the name of the level that was just played.
pub(super) fn choose(host: &dyn Host, last: Option<&str>, ui: &Ui) -> Transition {
    let courses = host.level_list().courses();
    let chooser = TrialChooser::new(&courses, today(), last, &ui.progress, ui.messages);
    Transition::Trial(TrialStep::Choose(chooser.into()))
}

pub(super) fn daily() -> Transition {
    run(Course::Generated(Seed::daily(today())))
}

fn run(course: Course) -> Transition {
    Transition::Trial(TrialStep::Run(course, None))
}

pub(super) fn after_chooser(outcome: ChooserOutcome) -> Transition {
    match outcome {
        ChooserOutcome::Play(course) => run(course),
        ChooserOutcome::Edit(file) => {
            Transition::HostGame(HostOptions { edit: Some(file), ..HostOptions::default() })
        }
        ChooserOutcome::Back => Transition::Pop,
    }
}

pub(super) fn after_records(outcome: RecordsOutcome) -> Transition {
    match outcome {
        RecordsOutcome::Watch(replay) => Transition::Push(Screen::playback(*replay)),
        RecordsOutcome::Download(link) => {
            Transition::Push(Screen::ReplayDownload(ReplayDownloadScreen::new(link).into()))
        }
        RecordsOutcome::Race(course, rival) => Transition::Trial(TrialStep::Run(course, rival)),
        RecordsOutcome::Back => Transition::Pop,
    }
}

pub(super) fn after_result(
    outcome: ResultOutcome,
    level: &str,
    host: &dyn Host,
    ui: &Ui,
) -> Transition {
    match outcome {
        ResultOutcome::ChooseLevel => choose(host, Some(level), ui),
        ResultOutcome::AnotherSeed(last) => run(Course::Generated(random_seed(last.difficulty()))),
    }
}

impl App {
    pub(super) fn take_trial_step(
        &mut self,
        step: TrialStep,
        input: &FrameInput,
        messages: &Messages,
    ) {
        if let Some(params) = self.join_params().cloned() {
            self.own_level = None;
            self.apply(Transition::LeaveGame(params, Ok(())), input, messages);
        }
        let (course, rival) = match step {
            TrialStep::Choose(chooser) => return self.stack.push(Screen::Trials(chooser)),
            TrialStep::Run(course, rival) => (course, rival),
        };
        let mut options = HostOptions { mode: Mode::Trial, ..HostOptions::default() };
        match course {
            Course::Hosted(index) => options.level = index,
            Course::Generated(seed) => options.generated = Some(seed),
        }
        self.apply(Transition::HostGame(options), input, messages);
        if let Some(Screen::Play(play)) = self.stack.last_mut() {
            play.attempts.race_against(rival);
        }
    }
}
