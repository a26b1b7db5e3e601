//! My levels, and the editor's forms.

use std::rc::Rc;

use macroquad::input::MouseButton;
use stompede_shared::Mode;
use stompede_shared::formats::Reader;

use super::page_screens;
use super::screens::{NAME, host, room};
use super::stand_ins::IdleHost;
use super::tour::Tour;
use crate::app::Start;
use crate::app::page_tests::Folder;
use crate::app::screen_stack::Screen;
use crate::input::RawEvent::{MouseDown, MouseUp};
use crate::ui::LevelFolder;
use crate::ui::test_room::editing;

/// It has no goal, and a door that nothing opens.
const FLAWED: &str = "{version: 2, title: 'Sketch', rows: ['.....', 'S....', '#####'], \
    entities: [{name: 'door', pos: [32, 16]}]}";

pub(super) fn visit_all(tour: &mut Tour) {
    tour.suffix.clear();
    let document = Reader::new("sketch.json").read_document(FLAWED.as_bytes()).unwrap();
    host(tour, editing(document.clone()), 2).wait(1.0);
    for (index, name) in ["level", "people", "report", "play"].into_iter().enumerate() {
        let Some(Screen::Play(play)) = tour.send(&[]).app().stack.last() else { panic!() };
        let at = play.editor.as_ref().unwrap().form_buttons()[index];
        tour.send_raw(&[MouseDown(MouseButton::Left, at), MouseUp(MouseButton::Left, at)]);
        tour.draw(&format!("making-{name}")).back();
    }

    let folder = Rc::new(Folder::default());
    folder.add(&document).unwrap();
    tour.start(Start::Title(Box::new(IdleHost)), NAME, room(Mode::Coop));
    tour.app().level_folder = Some(folder);
    tour.choose("title-editor").choose("make-heading").draw("new-level").back();
    tour.choose("levels-heading").draw("my-levels");
    tour.choose_label("Sketch").draw("my-level");

    page_screens::start(tour).app().level_folder = Some(Rc::new(Folder::default()));
    tour.choose("title-editor").choose("levels-heading").draw("my-levels-in-page");
}
