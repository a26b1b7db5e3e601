//! Finds a row of the title screen by its name. A unit test of the title keeps the list true.

use crate::window::display::Display;

const ROWS: &str = include_str!("title-rows.txt");

/// The keys that choose a row, from anywhere on the title screen.
pub(crate) fn keys_to(name: &str) -> String {
    let choose = |row: usize| format!("{}Return", "Down ".repeat(row));
    let path = ROWS.lines().enumerate().find_map(|(row, line)| {
        // Going up from Quit is shorter for the lower rows.
        let from_quit = match ROWS.lines().count() - 1 - row {
            up if up <= row => format!("{}Return", "Up ".repeat(up)),
            _ => choose(row + 1),
        };
        let Some((_, list)) = line.split_once(": ") else {
            return (line == name).then_some(from_quit);
        };
        Some(format!("{from_quit} {}", choose(list.split(", ").position(|it| it == name)?)))
    });
    // The first Escape closes any list, and the second moves the focus to Quit.
    format!("Escape Escape {}", path.unwrap_or_else(|| panic!("the title has no row {name:?}")))
}

impl Display {
    /// Chooses a row of the title screen, or of one of its lists.
    pub(crate) fn choose(&self, name: &str) {
        self.press(&keys_to(name));
    }
}
