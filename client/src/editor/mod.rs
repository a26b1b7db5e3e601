//! The level editor, as it is seen and used in a window.
//!
//! `controls` turns devices into intents, `tools` turns those into edits, and the session sends them.
//! All of that is plain state that needs no window, and `draw` only reads it.

mod action;
mod camera;
mod controls;
mod devices;
mod draw;
mod intents;
mod minimap;
mod panels;
mod picture;
mod test_mode;
mod test_run;
#[cfg(test)]
mod tests;
mod toolbar;
mod tools;

use std::collections::BTreeMap;

use stompede_shared::SeatId;
use stompede_shared::editing::{Change, Document};
use stompede_shared::protocol::{Chair, Cursor, Pose};

use crate::assets::Art;
use crate::couch::{Couch, Presses};
use crate::geometry::{Area, ScreenPoint};
use crate::session::Session;
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::view::GameView;
use camera::Camera;
use controls::{PadCursor, Pointer};
use minimap::Minimap;
use panels::report::{self, Badge};
use panels::{Panel, Prompt, Subject};
use picture::Picture;
use test_run::{TestRun, TrailPoint};
use toolbar::{Toolbar, ToolbarState};
use tools::palette::{self, Group};
use tools::{Context, Draft, Mirror, Toolbox, objects};

/// The time constant with which another person's cursor eases to its last reported position.
const CURSOR_EASING_SECONDS: f64 = 0.05;

/// One local player's cursor and tools.
#[derive(Default)]
struct Builder {
    toolbox: Toolbox,
    /// In cells.
    position: [f64; 2],
    pad: PadCursor,
    /// Whether the cursor was last moved by a pad or by keys, and so has to be drawn.
    uses_pad: bool,
    /// The group of pieces that the palette shows.
    group: usize,
}

/// What the editor needs in each frame, apart from the UI.
pub(crate) struct EditorInput<'a> {
    pub(crate) session: &'a mut Session,
    pub(crate) couch: &'a Couch,
    pub(crate) presses: Presses,
    pub(crate) preferences: &'a Preferences,
    pub(crate) art: &'a Art,
    /// Whether a menu or the chat has the input.
    pub(crate) is_covered: bool,
}

/// The player has asked for the pause menu.
pub(crate) struct OpenMenu;

pub(crate) struct Editor {
    builders: [Builder; Chair::ALL.len()],
    /// The player who acted last, whose tools the toolbar shows.
    active: Chair,
    camera: Camera,
    pointer: Pointer,
    groups: Vec<Group>,
    toolbar: Toolbar,
    panel: Option<Panel>,
    test: Option<TestRun>,
    /// It outlives a test, so that the next begins without loading its tiles.
    view: GameView,
    trail: Vec<TrailPoint>,
    shows_route: bool,
    /// The hint explains the controls until the first edit.
    has_edited: bool,
    /// Whether the current tool has been used. A touch screen then hides its hint, to make room.
    has_used_tool: bool,
    /// The time since the route's ghost set out.
    route_seconds: f64,
    /// Where the other people's cursors are drawn, in the document's pixels.
    cursors: BTreeMap<SeatId, [f64; 2]>,
    badge: Badge,
    picture: Option<Picture>,
    /// What the active player's click would add.
    hover: Vec<Change>,
    minimap: Minimap,
}

impl Editor {
    /// Returns `None` until the session has the document.
    pub(crate) fn new(ui: &Ui, session: &Session) -> Option<Editor> {
        let document = session.editor()?.document();
        let bounds = document.bounds();
        let start = document
            .objects()
            .find(|it| it.1.name == "start")
            .map_or(bounds.first, |it| it.1.cell());
        let mut editor = Editor {
            builders: Default::default(),
            active: Chair::default(),
            camera: Camera::of_pane((0, 0), 1, start),
            pointer: Pointer::default(),
            groups: palette::groups(document.kind()),
            toolbar: Toolbar::default(),
            panel: None,
            test: None,
            view: GameView::default(),
            trail: Vec::new(),
            shows_route: true,
            has_edited: false,
            has_used_tool: false,
            route_seconds: 0.0,
            cursors: BTreeMap::new(),
            badge: Badge::default(),
            picture: None,
            hover: Vec::new(),
            minimap: Minimap::default(),
        };
        editor.lay_out(ui, session);
        editor.camera = Camera::opening(bounds, start, editor.toolbar.view, editor.toolbar.zoom);
        for (right, builder) in (1..).zip(&mut editor.builders) {
            builder.toolbox.cell = start.offset(right, 0);
            builder.position = [start.x + right, start.y].map(|it| f64::from(it) + 0.5);
        }
        Some(editor)
    }

    /// Ends a test and closes a form, since the room has begun to play.
    pub(crate) fn suspend(&mut self) {
        (self.test, self.panel) = (None, None);
        self.cancel_gestures();
    }

    fn cancel_gestures(&mut self) {
        self.pointer.reset();
        for builder in &mut self.builders {
            builder.toolbox.cancel_gesture();
        }
    }

    /// Whether one of its own forms has the input.
    pub(crate) fn has_panel(&self) -> bool {
        self.panel.is_some()
    }

    pub(crate) fn update(&mut self, ui: &mut Ui, input: &mut EditorInput) -> Option<OpenMenu> {
        let mut request = None;
        if self.test.is_some() {
            self.update_test(ui, input);
        } else if self.panel.is_some() && !input.is_covered {
            self.update_panel(ui, input.session);
            ui.consume_events();
        } else if !input.is_covered {
            request = self.update_controls(ui, input);
            ui.consume_events();
            if self.test.is_some() {
                self.show_test(ui, input, &[]);
            }
        }
        if input.is_covered || self.panel.is_some() || self.test.is_some() || request.is_some() {
            self.cancel_gestures();
        }
        self.update_cursors(ui, input.session);
        if self.test.is_none() {
            self.lay_out(ui, input.session);
            self.update_picture(ui, input.session, input.art);
        }
        request
    }

    fn builder(&self) -> &Builder {
        &self.builders[self.active.index()]
    }

    fn lay_out(&mut self, ui: &Ui, session: &Session) -> Option<()> {
        let editor = session.editor()?;
        let (document, seat) = (editor.document(), session.couch().seat(self.active));
        let author = seat.and_then(|it| editor.state().author_on(it));
        self.badge = report::badge(editor, ui.messages);
        let state = ToolbarState {
            toolbox: &self.builder().toolbox,
            groups: &self.groups,
            group: self.builder().group,
            has_mirror: !document.kind().has_goal(),
            can_undo: author.is_some_and(|it| it.can_undo),
            can_redo: author.is_some_and(|it| it.can_redo),
            badge: &self.badge.text,
            level_size: [document.bounds().width(), document.bounds().height()],
        };
        let toolbar = Toolbar::lay_out(ui, &state);
        let old = std::mem::replace(&mut self.toolbar, toolbar);
        if old.window != self.toolbar.window {
            self.camera.adapt(&old, &self.toolbar);
        }
        Some(())
    }

    /// Sends the local players' cursors, and eases the others' along.
    fn update_cursors(&mut self, ui: &Ui, session: &mut Session) -> Option<()> {
        for (chair, builder) in Chair::ALL.into_iter().zip(&self.builders) {
            let Some(seat) = session.couch().seat(chair) else { continue };
            let player = self.test.as_ref().and_then(|it| it.player(seat));
            let position = player.map_or(builder.position.map(|cells| 16.0 * cells), |it| it.1);
            let pose = player.map(|it| Pose::of(it.0));
            session.move_cursor(chair, Cursor { position: position.map(|it| it as i32), pose });
        }
        let share = 1.0 - (-ui.input.elapsed.as_secs_f64() / CURSOR_EASING_SECONDS).exp();
        let others = session.editor()?.cursors().filter(|it| !session.couch().contains(it.0));
        let eased = others.map(|(seat, cursor)| {
            let to = cursor.position.map(f64::from);
            let from = self.cursors.get(&seat).copied().unwrap_or(to);
            (seat, [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share))
        });
        self.cursors = eased.collect();
        Some(())
    }

    fn update_picture(&mut self, ui: &mut Ui, session: &Session, art: &Art) -> Option<()> {
        let (editor, view) = (session.editor()?, self.toolbar.view);
        self.camera.stay_near(editor.document().bounds(), view);
        let shown = self.with_previews(editor.document(), session);
        let is_pointing = self.builder().uses_pad && self.builder().pad.focus.is_none()
            || self.pointer.position.is_some_and(|it| self.toolbar.is_on_level(it));
        let seat =
            session.couch().seat(self.active).filter(|_| is_pointing && self.panel.is_none());
        let hover =
            seat.and_then(|seat| self.builder().toolbox.hover(Context { document: &shown, seat }));
        self.hover = hover.map_or(Vec::new(), |draft| draft.changes);

        let window = ui.display.window;
        let visible = self.camera.cells_in([0, 0, window.width, window.height]);
        let picture = Picture::new(shown, visible, self.picture.take(), art);
        ui.output.tune = Some(panels::tune_of(&picture.level));
        self.picture = Some(picture);
        let size = [2, 3].map(|side| self.toolbar.minimap[side] / self.toolbar.zoom);
        self.minimap.update(editor.document(), editor.revision(), size, ui.input.elapsed);
        self.route_seconds += ui.input.elapsed.as_secs_f64();
        Some(())
    }

    /// The document as it would be if every gesture ended now.
    fn with_previews(&self, document: &Document, session: &Session) -> Document {
        let mut shown = document.clone();
        for (chair, builder) in Chair::ALL.into_iter().zip(&self.builders) {
            let Some(seat) = session.couch().seat(chair) else { continue };
            if let Some(draft) = builder.toolbox.preview(Context { document: &shown, seat }) {
                shown = draft.document;
            }
        }
        if let Some(Panel::Prompt(Prompt { subject: Subject::Sign(id, sign), text, .. })) =
            &self.panel
            && let Some(seat) = session.couch().seat(self.active)
        {
            let mut draft = Draft::new(&shown, seat, Mirror::Off);
            draft.write_sign(*id, sign.clone(), if text.trim().is_empty() { "..." } else { text });
            shown = draft.document;
        }
        shown
    }

    /// Where a prompt's text goes: below its sign, or else near the top.
    fn field_area(&self) -> Area {
        let ([_, top, room, height], zoom) = (self.toolbar.view, self.toolbar.zoom);
        let (width, line) = ((200 * zoom).min(room - 4 * zoom), 13 * zoom);
        let ScreenPoint(middle, y) = match &self.panel {
            Some(Panel::Prompt(Prompt { subject: Subject::Sign(_, sign), .. })) => {
                let [x, y] = objects::corner(sign).map(f64::from);
                self.camera.to_screen([x + 8.0, y + 18.0])
            }
            _ => ScreenPoint(room / 2, top + 24 * zoom),
        };
        [
            (middle - width / 2).min(room - width).max(0),
            y.min(top + height - line).max(top),
            width,
            line,
        ]
    }
}
