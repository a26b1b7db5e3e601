//! Draws every screen at four sizes, into `target/contact-sheet`. See `docs/testing.md`.
//!
//! It is the real application, with made-up input and a room in memory on a virtual clock.

mod boss_screens;
mod campaign_screens;
mod controls_screens;
mod crowd;
mod display_screens;
mod editor_screens;
mod fit;
mod level_screens;
mod lobby_screens;
mod page_screens;
mod pipe;
mod screens;
mod sheet;
mod stand_ins;
mod tour;
mod trial_screens;

use macroquad::miniquad::conf::Conf;

use tour::{Purpose, Tour};

#[test]
#[ignore = "needs a display of 1920x1080"]
fn every_screen_is_drawn_on_the_contact_sheet() {
    take_tour(Purpose::Sheets);
}

/// A process can open only one window, so this is run by itself.
#[test]
#[ignore = "needs a display"]
fn all_text_fits_its_place_in_every_language() {
    take_tour(Purpose::Fit);
}

fn take_tour(purpose: Purpose) {
    let conf = Conf { window_width: 1920, window_height: 1080, ..Conf::default() };
    macroquad::Window::from_config(conf, async move {
        let mut tour = Tour::new(purpose);
        campaign_screens::visit_all(&mut tour);
        boss_screens::visit_all(&mut tour);
        lobby_screens::visit_all(&mut tour);
        display_screens::visit_all(&mut tour);
        trial_screens::visit_all(&mut tour);
        screens::visit_all(&mut tour);
        editor_screens::visit_all(&mut tour);
        controls_screens::visit_all(&mut tour);
        level_screens::visit_all(&mut tour);
        page_screens::visit_all(&mut tour);
        tour.finish();
    });
}
