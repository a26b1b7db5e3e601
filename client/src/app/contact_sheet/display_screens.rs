//! The page Display, and a level of each look with high contrast and with the largest text.

use macroquad::input::KeyCode::Right;
use stompede_server::Settings;
use stompede_shared::{Mode, Phase};

use super::screens::{NAME, host, room};
use super::stand_ins::{IdleHost, LEVELS};
use super::tour::Tour;
use crate::app::Start;
use crate::render::camera::TextSize;

const SHOWN: [(&str, Mode); 8] = [
    ("clover-run", Mode::Coop),
    ("glimmer-cave", Mode::Coop),
    ("cloud-ferry", Mode::Coop),
    ("lava-barge", Mode::Coop),
    ("leapfrog-wood", Mode::Coop),
    ("cactus-gulch", Mode::Coop),
    ("icicle-bridges", Mode::Flags),
    ("hedge-garden", Mode::Bomber),
];

pub(super) fn visit_all(tour: &mut Tour) {
    tour.suffix.clear();
    tour.start(Start::Title(Box::new(IdleHost)), NAME, room(Mode::Coop));
    tour.choose("settings-heading").choose("display-heading").draw("display");
    tour.preferences().text_size = TextSize::Largest;
    tour.draw("largest-display");
    for (name, mode) in SHOWN {
        let [plain, large] = ["contrast", "largest"].map(|it| format!("{it}-{name}"));
        if !tour.wants(&plain) && !tour.wants(&large) {
            continue;
        }
        let level = LEVELS.iter().find(|it| it.name() == name).unwrap();
        host(tour, Settings::new(level.clone()).mode(mode), 4);
        tour.until(|world| world.phase() == Phase::Playing).hold(Some(Right)).wait(1.5).hold(None);
        tour.preferences().high_contrast = true;
        tour.draw(&plain).preferences().high_contrast = false;
        tour.preferences().text_size = TextSize::Largest;
        tour.draw(&large);
    }
}
