//! The result of a try in a time trial, and the ways on from it.

use macroquad::color::{Color, WHITE};
use stompede_shared::campaign::{self, Medal};
use stompede_shared::generator::Seed;
use stompede_shared::protocol::{Chair, Command};
use stompede_shared::{Mode, Seat};

use super::attempt::TrialContext;
use crate::input::{Button, UiEvent};
use crate::messages::{Messages, tr};
use crate::render::gfx::{GOLD, MUTED};
use crate::render::hud::clock::format_exact;
use crate::render::hud::stopwatch::{difference, medal_sprite};
use crate::session::{Scene, Session, Split, TrialScene};
use crate::ui::Ui;
use crate::ui::screens::pause::vote_label;
use crate::ui::widgets::{Menu, Panel, Picture, Preview, Row, button};

/// With more splits than this, evenly spaced ones are listed.
const MAX_SPLITS: usize = 5;

/// The choices that leave this game, which the application carries out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ResultOutcome {
    ChooseLevel,
    /// Another random level, as hard as this one.
    AnotherSeed(Seed),
}

#[derive(Clone, Copy)]
enum Action {
    Retry,
    NextLevel,
    ChooseLevel,
    /// Escape is left to the pause menu.
    Stay,
}

#[derive(Default)]
pub(super) struct ResultMenu {
    menu: Menu,
}

impl ResultMenu {
    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        trial: &TrialScene,
        is_counted: bool,
        context: &TrialContext,
    ) -> Option<ResultOutcome> {
        // Start opens the pause menu, and must not choose a row too.
        if ui.events.contains(&UiEvent::Pad(Button::Start)) {
            return None;
        }
        let (messages, scene) = (ui.messages, session.scene()?);
        let seat = scene.confirmed.seat(scene.seat?)?;
        let medal =
            seat.time().filter(|_| is_counted).and_then(|it| trial.medal_times?.medal_for(it));
        self.menu.show(preview(&scene, seat, trial, medal, messages));
        let mut panel = Panel { width: 200, ..Panel::new(String::new()) };
        panel.notes.extend(verdicts(&scene, seat, trial, is_counted, messages));
        let every = trial.splits.len().div_ceil(MAX_SPLITS).max(1);
        panel.notes.extend(trial.splits.iter().step_by(every).map(|it| split_line(it, messages)));
        panel.caption = crate::modes::restart_line(&scene, messages);

        let seed = Seed::of_level(scene.level.name()).filter(|_| context.is_private);
        let next = next_in_campaign(scene.level.name());
        let mut rows = rows(session, seed.as_ref(), context, messages);
        match self.menu.update(ui, panel, &mut rows, Action::Stay)? {
            Action::Retry => session.respawn(Chair::default()),
            Action::NextLevel if seed.is_some() => return seed.map(ResultOutcome::AnotherSeed),
            Action::NextLevel => {
                let is_offered =
                    |name: &&str| session.room().levels.iter().any(|it| it.name == *name);
                session.command(match next.filter(is_offered).filter(|_| session.owns_the_room()) {
                    Some(name) => Command::Play(Some(Mode::Trial), Some(name.into())),
                    None => Command::Skip,
                })
            }
            Action::ChooseLevel => return Some(ResultOutcome::ChooseLevel),
            Action::Stay => {}
        }
        None
    }
}

/// A room's playlist need not be in the campaign's order.
fn next_in_campaign(level: &str) -> Option<&'static str> {
    let mut after = campaign::level_names().skip_while(|&name| name != level);
    after.next()?;
    after.next().or(campaign::level_names().next())
}

fn rows(
    session: &Session,
    seed: Option<&Seed>,
    context: &TrialContext,
    messages: &Messages,
) -> Vec<Row<'static, Action>> {
    let retry = match context.prompts.is_touch() {
        true => messages.get("trial-retry"),
        false => context.prompts.format(messages, "trial-retry-key"),
    };
    let next = match seed {
        Some(seed) => seed.date().is_none().then(|| messages.get("trial-next-random")),
        None if session.owns_the_room() => Some(messages.get("trial-next")),
        None => vote_label(session, "trial-next-vote", messages),
    };
    let choose = session.owns_the_room().then(|| messages.get("trial-choose"));
    let offered =
        [(Some(retry), Action::Retry), (next, Action::NextLevel), (choose, Action::ChooseLevel)];
    offered.into_iter().filter_map(|(label, action)| Some(button(label?, action))).collect()
}

fn preview(
    scene: &Scene,
    seat: &Seat,
    trial: &TrialScene,
    medal: Option<Medal>,
    messages: &Messages,
) -> Preview {
    let earned = medal.map(|it| tr!(messages, "trial-medal", medal = it.name()));
    let next = trial.medal_after(medal.max(trial.medal)).map(|(medal, ticks)| {
        tr!(messages, "trial-next-medal", medal = medal.name(), time = format_exact(ticks))
    });
    Preview {
        picture: medal.map_or(Picture::Mode("trial"), |it| Picture::Sprite(medal_sprite(it))),
        mode: None,
        title: seat.time().map_or_else(|| messages.get("scores-time-up"), format_exact),
        notes: [Some(messages.level_title(scene.level)), earned, next]
            .into_iter()
            .flatten()
            .collect(),
    }
}

/// How the time compares with the record, the player's best and the others in the room.
fn verdicts(
    scene: &Scene,
    seat: &Seat,
    trial: &TrialScene,
    is_counted: bool,
    messages: &Messages,
) -> Vec<(String, Color)> {
    let Some(time) = seat.time() else { return Vec::new() };
    let rank =
        scene.records.iter().position(|it| it.is_new && it.name == seat.name() && it.time == time);
    let record = rank.map(|index| match index {
        0 => (messages.get("trial-new-record"), GOLD),
        _ => (tr!(messages, "trial-leaderboard-place", place = index + 1), WHITE),
    });
    let best = match trial.best {
        _ if !is_counted => (messages.get("trial-not-counted"), MUTED),
        None => (messages.get("trial-first-time"), GOLD),
        Some(best) => {
            let (gap, colour) = difference(time, best);
            let id = if time < best { "trial-new-best" } else { "trial-against-best" };
            (tr!(messages, id, difference = gap, time = format_exact(best)), colour)
        }
    };
    let standings = scene.confirmed.standings(scene.level);
    let place = standings
        .iter()
        .find(|it| it.seat == seat.id() && standings.len() > 1)
        .map(|it| (tr!(messages, "hud-place", place = it.place, count = standings.len()), WHITE));
    [place, record, Some(best)].into_iter().flatten().collect()
}

fn split_line(&Split { checkpoint, ticks, best }: &Split, messages: &Messages) -> (String, Color) {
    let time = format_exact(ticks);
    match best.map(|best| difference(ticks, best)) {
        Some((gap, colour)) => {
            let id = "trial-split-compared";
            (tr!(messages, id, number = checkpoint, time = time, difference = gap), colour)
        }
        None => (tr!(messages, "trial-split", number = checkpoint, time = time), WHITE),
    }
}
