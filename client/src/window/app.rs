//! What leads from one screen of the window to the next.

use std::time::Duration;

use macroquad::input::{is_quit_requested, prevent_quit};
use stompede_shared::Mode;

use super::cinema::Cinema;
use super::couch::Couch;
use super::desk::Desk;
use super::menu::Menu;
use super::pacing::Pacer;
use super::play::{Outcome, Play};
use super::screens::replays::Replays;
use super::screens::settings::Settings;
use super::screens::trouble::Trouble;
use super::screens::{Choice, doorstep, hosting, joining, rivals, title};
use super::view::poster;
use super::{Drawn, Host, JoinParams, Plan, Start};
use crate::{Client, Lag, Options};

enum Screen {
    Title,
    Rivals(Mode),
    Hosting,
    Joining,
    Replays(Box<Replays>),
    /// With the list that it was picked from.
    Cinema(Box<Cinema>, Option<Box<Replays>>),
    Settings(Settings),
    Doorstep(Menu, JoinParams),
    Play(Box<Play>, JoinParams),
    Trouble(Trouble, JoinParams),
    Closed(Result<(), String>),
}

/// The forms keep what was typed into them, for when the player comes back.
pub(super) struct App {
    desk: Desk,
    /// Without one there is no title screen, and leaving the game closes the window.
    host: Option<Box<dyn Host>>,
    /// Leaving the game leads to its doorstep instead, since a page cannot close itself.
    came_by_link: bool,
    /// Given on the command line, over the one in the settings.
    name: Option<String>,
    lag: Lag,
    title: Menu,
    rivals: rivals::Form,
    hosting: hosting::Form,
    joining: joining::Form,
}

impl App {
    pub(super) fn new(desk: Desk, name: Option<String>, lag: Lag) -> App {
        let (title, rivals, hosting, joining) = Default::default();
        App { desk, host: None, came_by_link: false, name, lag, title, rivals, hosting, joining }
    }

    /// With `measure`, the window closes after that long a game.
    pub(super) async fn run(
        mut self,
        start: Start,
        measure: Option<Duration>,
        is_called_off: impl Fn() -> bool,
    ) -> Result<Drawn, String> {
        prevent_quit();
        let mut pacer = Pacer::calibrate().await;
        let mut screen = match start {
            Start::Title(host) => {
                self.host = Some(host);
                Screen::Title
            }
            Start::Game(visit) => self.join(visit),
            Start::Link(visit) => {
                self.came_by_link = true;
                // A browser has no login name, and records are kept by name.
                if self.name() == self.desk.login {
                    self.desk.preferences.name =
                        format!("Guest {}", 1_000 + crate::time::seed() % 9_000);
                    self.desk.announce("Choose your name in the menu, under Settings".into());
                }
                self.join(visit)
            }
            Start::Replay(replay) => Screen::Cinema(Cinema::new(*replay).into(), None),
        };
        let (mut drawn, chosen_name) = (Drawn::default(), self.desk.preferences.name.clone());
        let outcome = loop {
            if matches!(&screen, Screen::Play(play, _) if play.has_begun()) {
                drawn = Drawn { frames: drawn.frames + 1, time: drawn.time + pacer.elapsed() };
            }
            let is_done = is_quit_requested() || measure.is_some_and(|time| drawn.time >= time);
            self.desk.begin_frame(pacer.elapsed());
            screen = match self.frame(screen, pacer.elapsed()) {
                _ if is_called_off() => break Ok(()),
                Screen::Closed(outcome) => break outcome,
                Screen::Trouble(trouble, _) if is_done || measure.is_some() => {
                    break Err(trouble.status.to_string());
                }
                _ if is_done => break Ok(()),
                next => next,
            };
            // A name that the player chooses replaces the one that was given.
            self.name.take_if(|_| self.desk.preferences.name != chosen_name);
            #[cfg(target_family = "wasm")]
            self.store_the_tab_state(&screen);
            self.desk.end_frame(pacer.elapsed());
            pacer.next_frame().await;
        };
        self.desk.save();
        outcome.map(|()| drawn)
    }

    /// Draws one frame of a screen, and gives the screen of the next frame.
    fn frame(&mut self, screen: Screen, elapsed: Duration) -> Screen {
        let desk = &mut self.desk;
        if !matches!(screen, Screen::Play(..) | Screen::Cinema(..)) {
            desk.announcement = None;
            poster::herd(&desk.ui.canvas);
            desk.ui.audio.play_tune(Some("title"));
        }
        match screen {
            Screen::Title => match title::show(&mut self.title, desk) {
                Some(title::Choice::Play) => self.open(Plan::default()),
                Some(title::Choice::Contest(mode)) => Screen::Rivals(mode),
                Some(title::Choice::Host) => Screen::Hosting,
                Some(title::Choice::Join) => Screen::Joining,
                Some(title::Choice::Replays) => Screen::Replays(
                    self.host.as_deref().map(Replays::of).unwrap_or_default().into(),
                ),
                Some(title::Choice::Settings) => Screen::Settings(Settings::default()),
                Some(title::Choice::Quit) => Screen::Closed(Ok(())),
                None => Screen::Title,
            },
            Screen::Rivals(_) | Screen::Hosting => {
                let choice = self.host.as_deref().and_then(|host| match screen {
                    Screen::Rivals(mode) => self.rivals.show(desk, mode, host),
                    _ => self.hosting.show(desk, host),
                });
                match choice {
                    Some(Choice::Start(plan)) => self.open(plan),
                    Some(Choice::Back) => Screen::Title,
                    None => screen,
                }
            }
            Screen::Joining => match self.joining.show(desk) {
                Some(joining::Choice::Join { address, password, only_watches }) => {
                    self.join(JoinParams { password, only_watches, ..JoinParams::to(address) })
                }
                Some(joining::Choice::Back) => Screen::Title,
                None => Screen::Joining,
            },
            Screen::Replays(mut list) => match list.show(desk) {
                Some(Some(replay)) => Screen::Cinema(Cinema::new(replay).into(), Some(list)),
                Some(None) => Screen::Title,
                None => Screen::Replays(list),
            },
            Screen::Cinema(mut cinema, list) => match cinema.frame(desk, elapsed) {
                true => Screen::Cinema(cinema, list),
                false => list.map_or(Screen::Closed(Ok(())), Screen::Replays),
            },
            Screen::Doorstep(mut menu, visit) => {
                match doorstep::show(&mut menu, desk, &visit.address) {
                    Some(only_watches) => self.join(JoinParams { only_watches, ..visit }),
                    None => Screen::Doorstep(menu, visit),
                }
            }
            Screen::Settings(mut settings) => match settings.show(desk) {
                true => Screen::Settings(settings),
                false => Screen::Title,
            },
            Screen::Play(play, visit) => self.play(play, visit, elapsed),
            Screen::Trouble(mut trouble, visit) => match trouble.show(desk) {
                Some(true) => {
                    self.join(JoinParams { password: trouble.password.or(visit.password), ..visit })
                }
                Some(false) if self.host.is_some() && !visit.is_host => Screen::Joining,
                Some(false) => self.leave(visit, Err(trouble.status.to_string())),
                None => Screen::Trouble(trouble, visit),
            },
            closed @ Screen::Closed(_) => closed,
        }
    }

    fn play(&mut self, mut play: Box<Play>, mut visit: JoinParams, elapsed: Duration) -> Screen {
        let (had_begun, host) =
            (play.has_begun(), self.host.as_deref_mut().filter(|_| visit.is_host));
        let outcome = play.frame(&mut self.desk, host, elapsed);
        if play.has_begun() && !had_begun && !visit.is_host {
            self.desk.preferences.remember_server(visit.address.to_string());
        }
        visit.rejoin = play.session().rejoin();
        match outcome {
            Outcome::GoesOn => Screen::Play(play, visit),
            Outcome::Left => {
                // A server that is closing waits for its sockets to end, and this is one of them.
                drop(play);
                visit.rejoin.give_up_the_seats();
                self.leave(visit, Ok(()))
            }
            Outcome::Failed(trouble) => Screen::Trouble(trouble, visit),
        }
    }

    #[cfg(target_family = "wasm")]
    fn store_the_tab_state(&self, screen: &Screen) {
        if let Screen::Play(_, visit) | Screen::Trouble(_, visit) | Screen::Doorstep(_, visit) =
            screen
        {
            let (rejoin, only_watches) = (visit.rejoin.clone(), visit.only_watches);
            super::tab_state::TabState { rejoin, only_watches, name: self.name.clone() }.store();
        }
    }

    /// A game that cannot start leads to the form where that can be mended.
    fn open(&mut self, plan: Plan) -> Screen {
        let plan = Plan {
            name: format!("{}'s game", self.name()),
            replay_cap: self.desk.preferences.replay_cap,
            ..plan
        };
        match self
            .host
            .as_mut()
            .map(|host| host.open(&plan).map(|address| (address, host.ways_in())))
        {
            Some(Ok((address, ways_in))) => self.join(JoinParams {
                password: plan.password,
                is_host: true,
                ways_in,
                ..JoinParams::to(address)
            }),
            failure => {
                self.hosting.error = failure.and_then(Result::err);
                Screen::Hosting
            }
        }
    }

    fn name(&self) -> &str {
        super::player_name(self.name.as_deref(), &self.desk.preferences, &self.desk.login)
    }

    fn join(&mut self, visit: JoinParams) -> Screen {
        let name = self.name();
        let (couch, options) = Couch::new((!visit.only_watches).then_some(name), &self.desk);
        let options = if visit.only_watches { options.watching_as(name) } else { options };
        let client = Client::connect(
            &visit.address,
            visit.password.iter().fold(options.rejoining(visit.rejoin.clone()), Options::password),
            self.lag,
        );
        Screen::Play(Box::new(Play::new(client, couch, visit.clone())), visit)
    }

    fn leave(&mut self, visit: JoinParams, outcome: Result<(), String>) -> Screen {
        if self.came_by_link {
            return Screen::Doorstep(Menu::default(), visit);
        }
        let Some(host) = &mut self.host else { return Screen::Closed(outcome) };
        host.close();
        Screen::Title
    }
}
