//! Drives the chooser, and a player's tries in a real room.

use std::sync::Arc;

use macroquad::input::KeyCode::{Down, End, Enter, Escape, Left, PageDown, Right, Up};
use stompede_server::{Archive, Settings};
use stompede_shared::campaign::{self, Medal, MedalTimes};
use stompede_shared::formats::Reader;
use stompede_shared::generator::{Date, Seed};
use stompede_shared::protocol::Chair;
use stompede_shared::{Keys, Level, Mode, Phase};

use super::*;
use crate::geometry::ScreenPoint;
use crate::input::UiEvent::{self, Click, Pad, Press, Swipe, Wheel};
use crate::input::{Button, Prompts};
use crate::modes::restart_line;
use crate::progress::{Earned, LevelKey, Run};
use crate::render::hud::clock::format_exact;
use crate::render::hud::stopwatch;
use crate::render::platformer::ghosts;
use crate::session::{Scene, TrialScene};
use crate::ui::test_rig::{TestRig, type_and_enter};
use crate::ui::test_room::TestRoom;
use crate::ui::widgets::{Item, Picture};

pub(crate) fn level(name: &str) -> Level {
    let json = br##############"{"rows": ["S...C...C...G", "#############"]}"##############;
    Reader::new(format!("{name}.json")).read(json).unwrap().level
}

/// The campaign's names backwards, so that no index is a place in the campaign, and one more.
fn courses() -> Vec<Arc<Level>> {
    let mut names = Vec::from_iter(campaign::level_names());
    names.reverse();
    names.into_iter().chain(["my-own"]).map(|name| level(name).into()).collect()
}

fn hosted(name: &str) -> Option<ChooserOutcome> {
    let index = courses().iter().position(|level| level.name() == name);
    index.map(Course::Hosted).map(ChooserOutcome::Play)
}

fn today() -> Date {
    Date::parse("2027-01-31").unwrap()
}

fn chooser(rig: &TestRig, last: Option<&str>) -> TrialChooser {
    TrialChooser::new(&courses(), today(), last, &rig.progress, &rig.messages)
}

fn sprites(rig: &TestRig) -> Vec<&str> {
    let names = rig.board_items().filter_map(|(item, _)| match item {
        Item::Picture(Picture::Sprite(name)) => Some(&**name),
        _ => None,
    });
    names.collect()
}

/// The middle of the chooser's text that has this in it, in any case.
fn place_of(rig: &TestRig, words: &str) -> Option<ScreenPoint> {
    let is_it =
        |item: &Item| matches!(item, Item::Text(text, ..) if text.to_lowercase().contains(words));
    let [left, top, width, height] = rig.board_items().find(|it| is_it(&it.0))?.1;
    Some(ScreenPoint(left + width / 2, top + height / 2))
}

#[test]
fn keys_and_a_pad_go_across_a_world_and_down_the_worlds_to_my_levels() {
    let walks: [(&[UiEvent], &str); 5] = [
        (&[], "clover-run"),
        (&[Press(Right), Press(Down), Press(Down)], "puffer-tower"),
        (&[Pad(Button::Down), Pad(Button::Left)], "tusker-glade"),
        (&[Press(PageDown), Press(Down), Press(Right)], "avalanche-slope"),
        (&[Press(End)], "my-own"),
    ];
    for (events, name) in walks {
        let mut rig = TestRig::new();
        let mut screen = chooser(&rig, None);
        assert_eq!(rig.frame(events, |ui| screen.update(ui)), None);
        assert_eq!(
            rig.frame(&[Pad(Button::South)], |ui| screen.update(ui)),
            hosted(name),
            "{name}"
        );
    }
}

#[test]
fn a_wheel_or_a_swipe_reaches_the_last_level_in_any_window_and_nothing_sticks_out() {
    for (size, scroll) in [([960, 540], Wheel(1)), ([360, 740], Swipe(3)), ([844, 390], Swipe(3))] {
        let mut rig = TestRig::new();
        rig.resize(size[0], size[1]);
        let mut screen = chooser(&rig, None);
        for _ in 0..40 {
            rig.frame(&[scroll], |ui| screen.update(ui));
            for &(_, [left, top, width, height]) in rig.board_items() {
                let is_inside = left + width <= size[0] as i32 && top + height <= size[1] as i32;
                assert!(left.min(top) >= 0 && is_inside, "{size:?}");
            }
        }
        let click = Click(place_of(&rig, "own").unwrap());
        assert_eq!(rig.frame(&[click], |ui| screen.update(ui)), hosted("my-own"));
        let back = rig.click_on_button("Back");
        assert_eq!(rig.frame(&[back], |ui| screen.update(ui)), Some(ChooserOutcome::Back));
    }
}

#[test]
fn the_chooser_shows_bests_and_medals_and_opens_on_the_first_level_without_gold() {
    let mut rig = TestRig::new();
    let ticks = MedalTimes::of("clover-run").unwrap().ticks_for(Medal::Gold) - 7;
    let run = Run { ticks, splits: Vec::new(), ghost: Vec::new() };
    rig.progress.add(Earned::Run(LevelKey::campaign("clover-run"), run));
    let mut screen = chooser(&rig, None);
    rig.frame(&[], |ui| screen.update(ui));
    let bronze = format_exact(MedalTimes::of("shell-alley").unwrap().ticks_for(Medal::Bronze));
    for words in [&format_exact(ticks), &bronze, "1. Clover Meadows", "2027-01-31"] {
        assert!(rig.board_text().contains(words), "{words} is not in {}", rig.board_text());
    }
    assert_eq!(sprites(&rig), ["medal-gold", "medal-gold", "medal-silver", "medal-bronze"]);
    assert_eq!(rig.frame(&[Press(Enter)], |ui| screen.update(ui)), hosted("shell-alley"));

    let mut screen = chooser(&rig, Some("wisp-halls"));
    assert_eq!(rig.frame(&[Press(Enter)], |ui| screen.update(ui)), hosted("wisp-halls"));
}

#[test]
fn the_daily_level_is_todays_and_a_random_one_takes_a_typed_seed_and_a_difficulty() {
    let generated = |seed| Some(ChooserOutcome::Play(Course::Generated(seed)));
    let mut rig = TestRig::new();
    let mut screen = chooser(&rig, None);
    let mut update = |ui: &mut crate::ui::Ui| screen.update(ui);
    rig.frame(&[Press(Up), Press(Enter)], &mut update);
    assert_eq!(rig.choose("Start", &mut update), generated(Seed::daily(today())));
    assert_eq!(rig.text(), "Daily level, 2027-01-31");

    rig.frame(&[Press(Escape)], &mut update);
    rig.frame(&[Press(Right), Press(Enter)], &mut update);
    rig.focus("Difficulty", &mut update);
    assert_eq!(rig.value("Seed").len(), 6);
    rig.frame(&[Press(Left), Press(Up), UiEvent::Clear], &mut update);
    for wrong in ["", "12x", "-1", "99999999999999999999"] {
        assert_eq!(rig.frame(&type_and_enter(wrong), &mut update), None);
        rig.frame(&[], &mut update);
        assert!(rig.text().contains("A seed is a whole number from 0 to"), "{}", rig.text());
        assert_eq!(rig.value("Seed"), wrong);
        rig.frame(&[UiEvent::Clear], &mut update);
    }
    let chosen = rig.frame(&type_and_enter("42"), &mut update);
    assert_eq!(chosen, generated(Seed::of_level("seed:42:2").unwrap()));
}

/// Ann's window on a room.
struct Window {
    rig: TestRig,
    room: TestRoom,
    attempts: Attempts,
    archive: Archive,
    _folder: tempfile::TempDir,
}

impl Window {
    fn new(names: &[&str]) -> Window {
        let folder = tempfile::tempdir().unwrap();
        let archive = Archive::open(folder.path().into()).unwrap();
        let settings = Settings::new(level("dash")).then(level("other")).archive(archive.clone());
        let room = TestRoom::new(settings.mode(Mode::Trial), names);
        Window {
            rig: TestRig::new(),
            room,
            attempts: Attempts::default(),
            archive,
            _folder: folder,
        }
    }

    /// Runs a frame of a tenth of a second.
    fn frame(&mut self, events: &[UiEvent]) -> Option<ResultOutcome> {
        let prompts = &Prompts::for_pad(&Default::default(), &self.rig.messages);
        let context =
            TrialContext { prompts, is_covered: false, is_private: true, hides_ghosts: false };
        let session = &mut self.room.sessions[0];
        let outcome = self.rig.frame(events, |ui| self.attempts.update(ui, session, &context));
        for earned in std::mem::take(&mut self.rig.output.earned) {
            self.rig.progress.add(earned);
        }
        self.archive.records().unwrap();
        self.room.run_seconds(0.1);
        outcome
    }

    fn until(&mut self, is_done: impl Fn(&Window) -> bool) {
        assert!((0..200).any(|_| self.frame(&[]).is_none() && is_done(self)), "it did not happen");
    }

    fn scene(&self) -> Scene<'_> {
        Scene { trial: self.attempts.scene(), ..self.room.sessions[0].scene().unwrap() }
    }

    /// Sets off this many ticks late. Returns the HUD's text at the first checkpoint, and the time.
    fn run(&mut self, delay: u32) -> (String, u32) {
        self.room.sessions[0].set_keys(Keys::NONE);
        self.until(|it| it.room.world().phase() == Phase::Countdown);
        self.until(|it| it.room.world().clock() >= delay);
        self.room.sessions[0].set_keys(Keys::RIGHT);
        self.until(|it| stopwatch::last_split(&it.scene()).is_some());
        let split = stopwatch::last_split(&self.scene()).unwrap().0;
        self.until(|it| !it.rig.output.widgets.is_empty());
        (split, self.room.world().seats()[0].time().unwrap())
    }

    fn retry(&mut self) {
        self.frame(&[Press(Enter)]);
        self.room.sessions[0].set_keys(Keys::NONE);
        for _ in 0..3 {
            self.frame(&[]);
        }
    }

    fn ghosts(&self) -> Vec<String> {
        ghosts(&self.scene()).map(|it| it.label(&self.rig.messages)).collect()
    }

    fn best(&self) -> Option<u32> {
        self.rig.progress.level(&self.rig.progress.key_of(&level("dash"))).best_time()
    }
}

#[test]
fn each_try_is_compared_with_the_best_by_sign_and_only_a_faster_one_replaces_it() {
    let mut window = Window::new(&["Ann"]);
    let (split, first) = window.run(30);
    assert!(split.starts_with("0:01."), "{split}");
    assert!(window.rig.text().starts_with("New record! Your first finish here Checkpoint 1"));
    assert_eq!(window.rig.labels(), ["Retry (R3)", "Next level", "Choose a level"]);

    window.retry();
    assert!(window.rig.output.widgets.is_empty());
    let targets = stopwatch::targets(&window.scene(), &window.rig.messages);
    assert!(
        targets.into_iter().map(|chip| chip.text).eq([format!("Best {}", format_exact(first))])
    );
    assert_eq!(window.ghosts(), ["Your record"]);
    let (split, _) = window.run(90);
    assert!(split.starts_with("+1.") || split.starts_with("+0.9"), "{split}");
    assert!(window.rig.text().contains("on your best of") && !window.rig.text().contains("New"));
    assert_eq!(window.best(), Some(first));

    window.retry();
    let (split, third) = window.run(0);
    assert!(split.starts_with("-0."), "{split}");
    assert!(window.rig.text().starts_with("New record! New best!  -0."), "{}", window.rig.text());
    assert_eq!(window.best(), Some(third));
}

#[test]
fn the_records_ghost_and_your_own_have_their_names_and_a_restart_says_whom_it_waits_for() {
    let mut window = Window::new(&["Ann", "Bob"]);
    window.room.sessions[1].set_keys(Keys::RIGHT);
    window.run(60);
    assert!(window.rig.text().starts_with("2nd of 2 Number 2 on the leaderboard"));
    window.room.sessions[1].set_keys(Keys::NONE);
    window.retry();
    assert_eq!(window.ghosts(), ["Record: Bob", "Your best"]);

    window.until(|it| it.room.world().phase() == Phase::Playing);
    window.room.sessions[0].respawn(Chair::default());
    window.frame(&[]);
    let line = |it: &crate::session::Session| restart_line(&it.scene()?, &window.rig.messages);
    let lines = Vec::from_iter(window.room.sessions.iter().filter_map(line));
    assert_eq!(lines, ["The restart waits for Bob", "Ann is waiting to restart"]);
}

#[test]
fn a_tap_on_the_corner_restarts_and_the_result_leads_to_the_next_level_or_the_chooser() {
    let mut window = Window::new(&["Ann"]);
    window.until(|it| it.room.world().clock() > 10);
    window.frame(&[Click(ScreenPoint(20, 20))]);
    assert_eq!(window.room.world().phase(), Phase::Countdown);

    window.run(0);
    assert_eq!(window.frame(&[Pad(Button::Start)]), None);
    assert_eq!(window.frame(&[Press(Escape)]), None);
    assert_eq!(window.room.world().phase(), Phase::Results);
    assert_eq!(window.frame(&[Press(Up), Press(Enter)]), Some(ResultOutcome::ChooseLevel));
    window.frame(&[Press(Up), Press(Enter)]);
    window.until(|it| it.scene().level.name() == "other");
}

#[test]
fn the_medal_to_aim_for_is_the_one_above_the_best_that_is_held() {
    let times = MedalTimes::of("clover-run");
    let trial = TrialScene { medal_times: times, ..TrialScene::default() };
    let aim = |medal| Some((medal, times?.ticks_for(medal)));
    let held = [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)];
    let aims = [aim(Medal::Bronze), aim(Medal::Silver), aim(Medal::Gold), None];
    assert_eq!(held.map(|it| trial.medal_after(it)), aims);
    assert_eq!(TrialScene::default().medal_after(None), None);
}
