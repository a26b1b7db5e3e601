//! The page of the settings on which each player of the couch chooses their assists for the campaign.

use stompede_shared::GameSpeed;
use stompede_shared::protocol::Chair;

use crate::messages::tr;
use crate::render::gfx::MUTED;
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::screens::Closed;
use crate::ui::screens::form_rows::chair_row;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

/// The note for each row but the last.
const HELP: [&str; 4] =
    ["assists-help", "assists-second-jump-help", "assists-no-damage-help", "assists-speed-help"];

#[derive(Default)]
pub(super) struct AssistsPage {
    menu: Menu,
    /// The index of the chair whose assists are shown.
    player: usize,
}

impl AssistsPage {
    pub(super) fn update(&mut self, ui: &mut Ui, preferences: &mut Preferences) -> Option<Closed> {
        let (messages, chair) = (ui.messages, Chair::ALL[self.player]);
        let mut assists = preferences.assists.get(chair);
        // Right makes it faster.
        let speeds = Vec::from_iter(GameSpeed::ALL.into_iter().rev());
        let mut speed = speeds.iter().position(|&it| it == assists.speed).unwrap_or_default();
        let percents =
            speeds.iter().map(|it| tr!(messages, "assists-percent", percent = it.percent()));
        let mut rows = [
            chair_row(messages.get("assists-player"), &mut self.player),
            row(messages.get("assists-second-jump"), Control::Toggle(&mut assists.second_jump)),
            row(messages.get("assists-no-damage"), Control::Toggle(&mut assists.no_damage)),
            row(messages.get("assists-speed"), Control::OneOf(&mut speed, percents.collect())),
            button(messages.get("menu-back"), Closed),
        ];
        let help = messages.get(HELP.get(self.menu.focus()).unwrap_or(&HELP[0]));
        let panel = Panel::new(messages.get("assists-heading")).notes([help], MUTED);
        let closed = self.menu.update(ui, panel, &mut rows, Closed);
        assists.speed = speeds[speed];
        preferences.assists.set(chair, assists);
        closed
    }
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode::{Left, Right};
    use stompede_shared::Assists;

    use super::*;
    use crate::input::UiEvent::Press;
    use crate::settings::SettingsFile;
    use crate::ui::test_rig::TestRig;

    #[test]
    fn each_player_of_a_couch_has_their_own_assists_and_they_are_saved() {
        let folder = tempfile::tempdir().unwrap();
        let (mut file, mut preferences) = SettingsFile::open(folder.path().join("settings.toml"));
        let (mut rig, mut page) = (TestRig::new(), AssistsPage::default());
        let mut update = |ui: &mut Ui| {
            let closed = page.update(ui, &mut preferences);
            file.save(&preferences).unwrap();
            closed
        };
        rig.focus("Game speed", &mut update);
        rig.frame(&[Press(Left), Press(Left)], &mut update);
        rig.choose("Second jump", &mut update);
        rig.focus("For player", &mut update);
        rig.frame(&[Press(Right)], &mut update);
        rig.choose("No damage", &mut update);
        assert_eq!([rig.value("Second jump"), rig.value("Game speed")], ["Off", "100%"]);

        let (saved, none) = (SettingsFile::open(file.path().into()).1.assists, Assists::default());
        let first = Assists { second_jump: true, speed: 80.into(), ..none };
        let expected = [first, Assists { no_damage: true, ..none }, none, none];
        assert_eq!(Chair::ALL.map(|chair| saved.get(chair)), expected);
    }
}
