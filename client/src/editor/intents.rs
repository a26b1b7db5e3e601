//! Applies a local player's intents, and the outcomes of the tools and the panels.

use stompede_shared::Cell;
use stompede_shared::editing::{Change, Edit, Setting};
use stompede_shared::protocol::Chair;

use super::action::Action;
use super::camera::middle;
use super::controls::Intent;
use super::panels::{Panel, PanelOutcome, Prompt, Subject};
use super::tools::{Context, Draft, Mirror, Outcome, Tool, objects, shapes};
use super::{Editor, EditorInput, OpenMenu};
use crate::audio::Effect;
use crate::messages::tr;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::Menu;
use crate::view::Sound;

/// The height of a text field with the on-screen keyboard below it, in font pixels.
const PROMPT_HEIGHT: i32 = 118;

impl Editor {
    pub(super) fn apply_intents(
        &mut self,
        chair: Chair,
        intents: Vec<Intent>,
        ui: &mut Ui,
        input: &mut EditorInput,
    ) -> Option<OpenMenu> {
        for intent in intents {
            // In a slow frame, what follows the opening of a form or a test is not meant for the level.
            if self.panel.is_some() || self.test.is_some() {
                break;
            }
            self.active = chair;
            let session = &mut *input.session;
            let document = session.editor()?.document();
            let context = session.couch().seat(chair).map(|seat| Context { document, seat });
            let (builder, bounds) = (&mut self.builders[chair.index()], document.bounds());
            let toolbox = &mut builder.toolbox;
            let outcome = match intent {
                Intent::Point(position) => {
                    let [x, y] = position.map(|it| it.floor() as i32);
                    builder.position = position;
                    context.and_then(|it| toolbox.point_at(Cell { x, y }, it))
                }
                _ if intent == Intent::Act(Action::Pick)
                    || (intent, toolbox.tool)
                        == (Intent::Press { erases: false }, Tool::Picker) =>
                {
                    toolbox.pick(document);
                    let group =
                        self.groups.iter().position(|it| it.pieces.contains(&toolbox.piece));
                    builder.group = group.unwrap_or(builder.group);
                    None
                }
                Intent::Press { erases } => context.and_then(|it| toolbox.press(erases, it)),
                Intent::Release => context.and_then(|it| toolbox.release(it)),
                Intent::CancelGesture => {
                    toolbox.cancel_gesture();
                    None
                }
                Intent::ScrollTo([right, down]) => {
                    let x = f64::from(bounds.first.x) + right * f64::from(bounds.width());
                    let y = f64::from(bounds.first.y) + down * f64::from(bounds.height());
                    self.camera.show([x, y], bounds, self.toolbar.view);
                    None
                }
                Intent::Act(Action::Operate(operation)) => {
                    context.and_then(|it| toolbox.operate(operation, it))
                }
                Intent::Act(Action::Cancel) if toolbox.cancel() => None,
                Intent::Act(Action::Cancel | Action::Menu) => return Some(OpenMenu),
                Intent::Act(action) => self.act(action, ui, session),
            };
            if let Intent::Act(_) = intent {
                self.has_used_tool = false;
                ui.play_sound(Effect::MenuMove);
                self.lay_out(ui, session);
            }
            self.apply_outcome(outcome, ui, session);
        }
        None
    }

    fn act(&mut self, action: Action, ui: &mut Ui, session: &Session) -> Option<Outcome> {
        let (document, view) = (session.editor()?.document(), self.toolbar.view);
        let builder = &mut self.builders[self.active.index()];
        let toolbox = &mut builder.toolbox;
        match action {
            Action::Tool(tool) => toolbox.choose_tool(tool),
            Action::Piece(index) => {
                toolbox.choose_piece(self.groups[builder.group].pieces.get(index)?.clone())
            }
            Action::Group(group) => {
                builder.group = group;
                if toolbox.tool == Tool::Select {
                    toolbox.choose_tool(Tool::Brush);
                }
            }
            Action::NextGroup(by) => {
                let group = (builder.group as isize + by).rem_euclid(self.groups.len() as isize);
                return self.act(Action::Group(group as usize), ui, session);
            }
            Action::Undo | Action::Redo => {
                toolbox.cancel_all();
                return Some(Outcome::Edit(if action == Action::Undo {
                    Edit::Undo
                } else {
                    Edit::Redo
                }));
            }
            Action::Mirror if !document.kind().has_goal() => {
                toolbox.mirror = match toolbox.mirror {
                    Mirror::Off => Mirror::LeftAndRight,
                    Mirror::LeftAndRight if document.kind().is_grid() => Mirror::FourWays,
                    _ => Mirror::Off,
                }
            }
            Action::Zoom(steps) => {
                self.camera.zoom(steps, middle(view), self.toolbar.zoom);
                self.camera.show(self.camera.point_at(middle(view)), document.bounds(), view);
            }
            Action::ShowAll => self.camera.fit(document.bounds(), view, self.toolbar.zoom),
            Action::Level => self.open(Panel::Level(Menu::default()), ui),
            Action::People => self.open(Panel::People(Menu::default()), ui),
            Action::Report => self.open(Panel::Report(Menu::default()), ui),
            Action::Play => self.open(Panel::Play(Menu::default()), ui),
            Action::Chat => self.open(Panel::Prompt(Prompt::new(Subject::Chat, "", ui)), ui),
            Action::TestFromStart => self.start_test(None, ui, session),
            Action::TestFromCursor => return Some(Outcome::DropIn(toolbox.cell)),
            _ => {}
        }
        None
    }

    fn open(&mut self, panel: Panel, ui: &mut Ui) {
        (self.panel, ui.output.has_changed_screen) = (Some(panel), true);
    }

    fn apply_outcome(&mut self, outcome: Option<Outcome>, ui: &mut Ui, session: &mut Session) {
        match outcome {
            Some(Outcome::Edit(edit)) => match session.edit(self.active, edit) {
                Ok(()) => {
                    (self.has_edited, self.has_used_tool) = (true, true);
                    let tap = Sound { loudness: 0.5, ..Sound::new(Effect::Land) };
                    ui.output.sounds.extend((!ui.output.sounds.contains(&tap)).then_some(tap));
                }
                Err(reason) => ui.toasts.announce(ui.messages.translate(&reason)),
            },
            Some(Outcome::EditSign(id, sign)) => {
                // The sign goes above its field and the keyboard.
                let [left, top, width, _] = self.toolbar.view;
                let height = ui.display.window.height - top - PROMPT_HEIGHT * self.toolbar.zoom;
                self.camera.reveal(sign.cell().offset(0, -2), [left, top, width, height]);
                let text = objects::text(&sign, "text").unwrap_or_default().to_string();
                self.open(Panel::Prompt(Prompt::new(Subject::Sign(id, sign), &text, ui)), ui);
            }
            Some(Outcome::DropIn(cell)) => self.start_test(Some(cell), ui, session),
            Some(Outcome::TooLarge) => ui.toasts.announce(tr!(
                ui.messages,
                "editor-too-many-cells",
                max = shapes::MAX_CELLS
            )),
            None => {}
        }
    }

    pub(super) fn update_panel(&mut self, ui: &mut Ui, session: &mut Session) -> Option<()> {
        let field = self.field_area();
        let outcome = self.panel.as_mut()?.update(ui, session, field, &mut self.shows_route)?;
        let edit = match outcome {
            PanelOutcome::Edit(edit) => {
                self.apply_outcome(Some(Outcome::Edit(edit)), ui, session);
                return None;
            }
            PanelOutcome::Open(panel) => {
                self.open(panel, ui);
                return None;
            }
            PanelOutcome::Close => None,
            PanelOutcome::Show(Cell { x, y }) => {
                let bounds = session.editor()?.document().bounds();
                self.camera.show([x, y].map(f64::from), bounds, self.toolbar.view);
                None
            }
            PanelOutcome::Typed(Subject::Chat, text) => {
                session.say(&text);
                None
            }
            PanelOutcome::Typed(Subject::Title, text) => {
                let changes = vec![Change::Setting(Setting::Title, text.trim().into())];
                Some(Outcome::Edit(Edit::Apply { changes, continues_step: false }))
            }
            PanelOutcome::Typed(Subject::Sign(id, sign), text) => {
                let seat = session.couch().seat(self.active);
                seat.zip(session.editor()).and_then(|(seat, editor)| {
                    let mut draft = Draft::new(editor.document(), seat, Mirror::Off);
                    draft.write_sign(id, sign, &text);
                    draft.into_outcome(false)
                })
            }
        };
        (self.panel, ui.output.has_changed_screen) = (None, true);
        self.apply_outcome(edit, ui, session);
        Some(())
    }
}
