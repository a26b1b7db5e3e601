//! The chat in a window: the lines that are shown, and the one being typed.

use std::collections::VecDeque;
use std::time::Duration;

use macroquad::input::KeyCode;
use stompede_shared::protocol::Chat;

use super::desk::Desk;
use super::field::Field;
use super::gestures::Gesture;
use super::view::panel::Value;
use crate::Session;

const MOST_KEPT: usize = 12;
const SHOWING_TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct ChatLog {
    /// With their ages, the latest last.
    lines: VecDeque<(Chat, Duration)>,
}

impl ChatLog {
    /// Muting someone also takes away what they have said so far.
    pub(super) fn update(&mut self, session: &mut Session, mutes_all: bool, elapsed: Duration) {
        self.lines.iter_mut().for_each(|(_, age)| *age += elapsed);
        self.lines
            .extend(std::iter::from_fn(|| session.poll_chat()).map(|line| (line, Duration::ZERO)));
        self.lines.retain(|(line, _)| {
            line.from.as_ref().is_none_or(|(who, _)| !mutes_all && !session.has_muted(*who))
        });
        self.lines.drain(..self.lines.len().saturating_sub(MOST_KEPT));
    }

    pub(super) fn lines(&self, also_the_old: bool) -> Vec<&Chat> {
        self.lines
            .iter()
            .filter(|(_, age)| also_the_old || *age < SHOWING_TIME)
            .map(|it| &it.0)
            .collect()
    }
}

#[derive(Default)]
pub(super) struct Typing {
    text: String,
    behind_caret: usize,
}

impl Typing {
    /// False once the line is sent or given up.
    pub(super) fn edit(&mut self, desk: &Desk, session: &mut Session) -> bool {
        for gesture in desk.ui.gestures.iter().map(Gesture::keyed) {
            match gesture {
                Gesture::Press(KeyCode::Escape) => return false,
                Gesture::Press(KeyCode::Enter | KeyCode::KpEnter) => {
                    session.say(&self.text);
                    return false;
                }
                _ => field(&mut self.text).edit(gesture, &mut self.behind_caret),
            }
        }
        true
    }

    pub(super) fn value(&mut self) -> Value {
        field(&mut self.text).value(self.behind_caret)
    }
}

pub(super) fn field(text: &mut String) -> Field<'_> {
    Field { text, hint: "Enter sends it", longest: Chat::LONGEST }
}
