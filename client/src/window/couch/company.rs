//! Who is at this window, from one game to the next.

use std::sync::LazyLock;

use stompede_shared::protocol::Chair;

use super::Device;
use crate::window::menu::{Control, Row, row};

#[derive(Default)]
pub(in crate::window) struct Company {
    /// The players beside the first.
    pub(super) friends: usize,
    /// What each of them held last, the first included.
    pub(super) devices: Vec<Option<Device>>,
}

impl Company {
    /// The row of a form that says how many they are.
    pub(in crate::window) fn row<Choice>(&mut self) -> Row<'_, Choice> {
        static COUNTS: LazyLock<[String; Chair::ALL.len()]> =
            LazyLock::new(|| Chair::ALL.map(|chair| (chair.index() + 1).to_string()));
        row("Players here", Control::OneOf(&mut self.friends, &*COUNTS))
    }
}
