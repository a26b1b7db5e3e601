//! The list of screens. Each line goes to one, draws it under a name, and leaves it.

use macroquad::input::KeyCode::{Down, Enter, F2, T};
use stompede_server::Settings;
use stompede_shared::build::Stage;
use stompede_shared::protocol::{Chair, Command, Phrase};
use stompede_shared::{Activity, HouseRules, Mode, Phase};

use super::stand_ins::{ADDRESS, IdleHost, LEVELS};
use super::tour::Tour;
use crate::app::Start;
use crate::input::{Button, UiEvent};
use crate::ui::JoinParams;

pub(super) const NAME: Option<&str> = Some("Annabelle Worthy");
const CHAT: &str = "Wait for me, I am still looking for my other controller";
const SCRIPTS: [&str; 4] = [
    "Zoë, it’s “Émile” 😂👍🏽 🇧🇷 Καλημέρα! Привет, Ёжик!",
    "السلام عليكم، هل نلعب جولة أخرى بعد 5 دقائق؟ أنا جاهز الآن يا Bo!",
    "שלום לכולם (גם Bo)!",
    "もう一回やろう！次は「クローバー・ラン」で勝負だ。我准备好了，开始吧！",
];
const PHRASES: [Phrase; 4] = [Phrase::Wait, Phrase::Love, Phrase::Hello, Phrase::Laugh];

pub(super) fn visit_all(tour: &mut Tour) {
    menus(tour);
    errors(tour);
    host(tour, room(Mode::Race).with_lobby(true), 5).command(Command::Start);
    tour.until(|world| world.activity() == Activity::Race).wait(0.5).draw("five-at-the-start");
    host(tour, room(Mode::Coop), 2).press(F2).wait(1.0).draw("split-screen");
    tour.command(Command::Play(Some(Mode::Bomber), None)).wait(1.0).draw("shared-arena");
    host(tour, room(Mode::Coop), 2).guests(|_, guest| SCRIPTS.iter().for_each(|it| guest.say(it)));
    tour.press(T).send(&Vec::from_iter("שלום".chars().map(UiEvent::Type))).draw("scripts");
    for players in tour.player_counts() {
        tour.suffix = format!("-{players}");
        overlays(tour, players);
        modes(tour, players);
        party(tour, players);
    }
}

fn menus(tour: &mut Tour) {
    tour.start(Start::Title(Box::new(IdleHost)), NAME, room(Mode::Coop)).draw("title");
    tour.choose("title-games").draw("quick-games");
    tour.choose("mode-race").draw("set-up").back().back();
    tour.choose("host-heading").draw("host").back();
    tour.choose("join-heading").draw("join");
    tour.send(&[UiEvent::Pad(Button::South)]).draw("pad-keyboard").back().back();
    tour.choose("title-records-and-replays")
        .choose("replays-heading")
        .wait_for_files()
        .draw("replays")
        .press(Enter)
        .draw("replay-page")
        .press(Enter)
        .wait(1.0)
        .draw("replay")
        .back()
        .back()
        .back();
    tour.press(Down).draw("export").press(Down).draw("import").back();
    tour.choose("settings-heading").draw("settings");
    tour.choose("assists-heading").draw("assists").back();
    tour.choose("keys-heading").draw("keys").back().back();
}

fn errors(tour: &mut Tour) {
    tour.start(Start::Title(Box::new(IdleHost)), NAME, room(Mode::Coop));
    tour.choose("title-begin").draw("cannot-host");
    tour.start(Start::Link(guest()), NAME, room(Mode::Coop)).draw("connecting").wait(1.0);
    tour.back()
        .choose("menu-leave")
        .wait(1.0)
        .draw("question")
        .press(Down)
        .press(Enter)
        .draw("left");
    tour.start(Start::Link(guest()), NAME, room(Mode::Coop).password("sesame"))
        .wait(1.0)
        .draw("refused");
    tour.start(Start::Link(guest()), NAME, room(Mode::Coop)).wait(1.0);
    tour.disconnect("the connection to the server broke off").wait(1.0).draw("reconnecting");
}

fn overlays(tour: &mut Tour, players: usize) {
    host(tour, room(Mode::Coop), players).guests(|_, guest| guest.say(CHAT)).draw("feed");
    tour.press(T).draw("chat").back();
    tour.back().draw("pause");
    tour.choose("pause-scores").draw("scores").back();
    tour.choose("people-heading").draw("people");
    tour.press(Down).press(Down).press(Down).press(Enter).draw("person").back().back();
    tour.choose("room-heading").draw("room").back();
    if players == tour.player_counts()[0] {
        tour.choose("couch-heading").draw("couch").back();
        tour.choose("invite-heading").draw("invite");
        tour.choose("invite-internet-on").draw("invite-internet").back().back();
    }
}

fn modes(tour: &mut Tour, players: usize) {
    for &mode in Mode::ALL.iter().filter(|mode| !mode.has_votes() && !mode.has_own_levels()) {
        host(tour, room(mode), players).command(Command::Play(Some(mode), None));
        tour.draw(&format!("{}-start", mode.name()));
        tour.until(|world| world.phase() == Phase::Playing).wait(2.0).draw(mode.name());
        if players < 256 {
            tour.command(rules(&[("time", "3")])).command(Command::Play(Some(mode), None));
            tour.until(|world| world.phase() == Phase::Results);
            tour.wait(2.5).draw(&format!("{}-results", mode.name()));
        }
    }
    host(tour, room(Mode::Build), players);
    for stage in [Stage::Pick, Stage::Place, Stage::Ready, Stage::Score] {
        tour.until(|world| world.build().is_some_and(|it| it.stage == stage));
        tour.wait(1.5).draw(&format!("build-{}", stage.name()));
    }
}

fn party(tour: &mut Tour, players: usize) {
    let rules =
        rules(&[("rounds", "2"), ("time", "10"), ("afk", "5"), ("activities", "race,crown")]);
    host(tour, room(Mode::Party).with_lobby(true), players).command(rules).wait(4.0).draw("lobby");
    tour.guests(|it, guest| guest.say_phrase(Chair::default(), PHRASES[it])).draw("phrases");
    tour.command(Command::Start).until(|world| world.activity() == Activity::Vote).wait(1.0);
    tour.command(Command::Skip).until(|world| !world.activity().is_interlude());
    tour.command(Command::Pause(true)).wait(1.0).draw("paused").command(Command::Pause(false));
    tour.until(|world| world.phase() == Phase::Results).wait(3.0).draw("round-results");
    tour.until(|world| world.activity() == Activity::Vote).wait(2.0).draw("vote");
    tour.command(Command::Skip).until(|world| !world.activity().is_interlude());
    tour.command(Command::Skip).until(|world| world.activity() == Activity::Podium);
    tour.wait(2.0).draw("podium");
}

/// A room with every built-in level.
pub(super) fn room(mode: Mode) -> Settings {
    let (playlist, others): (Vec<_>, Vec<_>) =
        LEVELS.iter().cloned().partition(|level| mode.suits(level.kind()));
    let first = playlist.iter().position(|level| level.name() == "clover-run").unwrap_or(0);
    let mut levels = playlist[first..].iter().chain(&playlist[..first]).cloned();
    let settings = Settings::new(levels.next().unwrap());
    let settings = others.into_iter().fold(levels.fold(settings, Settings::then), Settings::spare);
    settings.mode(mode).house_rules(HouseRules::for_menus()).max_players(256)
}

fn rules(rules: &[(&str, &str)]) -> Command {
    Command::Rules(rules.iter().map(|&(key, value)| (key.into(), value.into())).collect())
}

pub(super) fn guest() -> JoinParams {
    JoinParams::to(ADDRESS.parse().unwrap())
}

pub(super) fn host(tour: &mut Tour, room: Settings, players: usize) -> &mut Tour {
    let params =
        JoinParams { is_host: true, ways_in: vec![format!("http://{ADDRESS}")], ..guest() };
    tour.start(Start::Game(params), NAME, room).wait(0.3).add_guests(players - 1)
}
