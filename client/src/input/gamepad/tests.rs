//! A stand-in pad for tests, and the tests of mappings, bindings and rumble.

use std::time::Duration;

use super::browser_axes::HatAxes;
use super::mapping::Mapping;
use super::raw_state::Source;
use super::sdl::LineError;
use super::*;
use crate::input::FrameInput;
use crate::messages::Messages;

const FRAME: Duration = Duration::from_millis(20);
const IDS: [u16; 4] = [3, 0x1234, 0xabcd, 0x0110];
const GUID: &str = "0300000034120000cdab000010010000";

/// Until it is mapped, its buttons are taken for those of the standard layout.
pub(crate) struct TestPad {
    id: PadId,
    /// It is taken as the pad is plugged in.
    model: Option<Model>,
    state: RawState,
}

impl TestPad {
    pub(crate) fn standard(id: usize) -> TestPad {
        let (name, layout) = ("Twin USB Joystick".to_string(), Mapping::standard());
        let model = Model { guid: Guid::new(IDS, &name), name, layout, is_guess: false };
        TestPad { id: PadId(id), model: Some(model), state: RawState::default() }
    }

    pub(crate) fn unknown() -> TestPad {
        let mut pad = TestPad::standard(0);
        pad.model.as_mut().unwrap().is_guess = true;
        pad
    }

    pub(crate) fn set_button(&mut self, number: u32, is_down: bool) {
        self.state.set_button(number, is_down);
    }

    /// Holds these buttons of the standard layout, and no others.
    pub(crate) fn hold(&mut self, buttons: &[Button]) {
        let numbers = (0..).zip(Mapping::STANDARD_BUTTONS).filter(|it| buttons.contains(&it.1));
        self.state.buttons = numbers.map(|it| it.0).collect();
    }

    pub(crate) fn set_axis(&mut self, number: u32, value: f32) {
        self.state.axes.insert(number, value);
    }

    pub(crate) fn set_hat(&mut self, bits: u8) {
        self.state.hats.insert(0, bits);
    }

    /// Begins a frame of `input` with this pad's state, and returns the UI events of that.
    pub(crate) fn frame(&mut self, input: &mut FrameInput, saved: &SavedMappings) -> Vec<UiEvent> {
        input.has_focus = true;
        input.pads.set_saved(saved);
        let plugged = self.model.take().map(DriverEvent::Plugged);
        let events = plugged.into_iter().chain([DriverEvent::Report(self.state.clone())]);
        input.pads.update(events.map(|it| (self.id, it)), FRAME)
    }

    pub(crate) fn unplug(self, input: &mut FrameInput) {
        input.pads.update([(self.id, DriverEvent::Unplugged)].into_iter(), FRAME);
    }
}

fn database(text: &str) -> Database {
    let mut database = Database::default();
    database.add("pads.txt", text);
    database
}

fn line(fields: &str) -> Line {
    Line::parse(&format!("{GUID},Pad,{fields}")).unwrap().unwrap()
}

#[test]
fn a_guid_has_the_crc_of_the_name_and_then_the_ids_or_else_the_name() {
    // 0xbb3d is the check value of CRC-16/ARC.
    assert_eq!(Guid::new(IDS, "123456789").to_string(), "03003dbb34120000cdab000010010000");
    let nameless = Guid::new([5, 0, 0, 0], "Wireless Gamepad").without_crc();
    assert_eq!(nameless.to_string(), "05000000576972656c65737320476100");
}

#[test]
fn half_axes_inversions_and_hats_mean_what_they_do_in_sdl_and_are_written_back() {
    let fields =
        "dpleft:-a0,dpright:+a0,lefty:a1~,lefttrigger:a2,righttrigger:-a3~,-leftx:h0.8,+leftx:b4,";
    let line = line(fields);
    assert!(line.to_string().starts_with(&format!("{GUID},Pad,{fields}platform:")));
    let pressed = |change: &dyn Fn(&mut TestPad)| {
        let mut pad = TestPad::standard(0);
        pad.state.axes.extend([(2, -1.0), (3, -1.0)]);
        change(&mut pad);
        line.mapping.apply(&pad.state, &mut Pad::default())
    };
    let moves = [
        (0, -1.0, Button::Left),
        (0, 1.0, Button::Right),
        (1, 1.0, Button::Up),
        (2, 0.5, Button::LeftTrigger),
        (3, -0.1, Button::RightTrigger),
    ];
    for (axis, value, button) in moves {
        assert_eq!(pressed(&|it| it.set_axis(axis, value)), [button]);
    }
    assert_eq!(pressed(&|it| it.set_hat(8 | 1)), [Button::Left]);
    assert_eq!(pressed(&|it| it.set_button(4, true)), [Button::Right]);
    assert_eq!(pressed(&|it| it.set_axis(2, 0.0)), [], "a trigger that has not moved yet");
}

#[test]
fn a_line_that_goes_by_labels_with_a_on_the_right_is_turned_to_places() {
    let line = line("a:b1,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,misc1:b9,guide:,");
    assert_eq!(line.mapping.0, [(Target::Button(Button::East), Source::Button(1))]);
}

#[test]
fn the_line_for_a_pads_own_version_and_name_wins_and_one_for_another_name_is_never_used() {
    let (other_version, other_product) = (GUID.replace("1001", "1101"), GUID.replace("cd", "ce"));
    let mut lines = vec![
        format!("{GUID},own name,a:b0,crc:bb3d"),
        format!("{GUID},earlier,a:b0"),
        format!("{GUID},later,a:b0"),
        format!("{other_version},other version,a:b0"),
        format!("{GUID},other name,a:b0,crc:0001"),
        format!("{other_product},other product,a:b0"),
    ];
    let best = Vec::from_iter(std::iter::from_fn(|| {
        let parsed = database(&lines.join("\n")).lines;
        let name = sdl::find(&parsed, Guid::new(IDS, "123456789"))?.name.clone();
        lines.retain(|it| !it.contains(&name));
        Some(name)
    }));
    assert_eq!(best, ["own name", "later", "earlier", "other version"]);
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_used() {
    let text = format!(
        "# A comment\n\nxinput,Any,a:b0\n{GUID},Phone,a:what,platform:iOS,\n03é,Short,a:b0\n\
         {GUID},Good,a:b0\r\n{GUID},Typo,a:b0,b:é1\n{GUID},Empty"
    );
    let database = database(&text);
    assert_eq!(Vec::from_iter(database.lines.iter().map(|it| &*it.name)), ["Good"]);
    let causes = [
        (5, "\"03é\" is not a GUID of 32 hexadecimal digits"),
        (7, "\"b:é1\" is not like a:b0, dpup:h0.1 or leftx:a0"),
        (8, "it maps no button"),
    ];
    let warnings = causes.map(|(line, cause)| {
        format!("The pad mapping on line {line} of pads.txt is ignored: {cause}.")
    });
    assert_eq!(database.warnings(&Messages::english()), warnings);
    for field in ["a", "a:b", "a:h0", "a:+", "a:~", "a:a99999999999", "crc:xyz"] {
        let error = Line::parse(&format!("{GUID},Pad,{field}")).err();
        assert_eq!(error, Some(LineError::Field(field.into())));
    }
}

#[test]
fn a_file_that_is_missing_or_is_no_database_gets_only_a_few_warnings() {
    let (folder, mut database) = (tempfile::tempdir().unwrap(), Database::default());
    std::fs::write(folder.path().join("photo"), b"\xff\x00junk\n".repeat(900)).unwrap();
    database.add_file(&folder.path().join("photo"));
    database.add_file(&folder.path().join("gone"));
    let warnings = database.warnings(&Messages::english());
    assert!(warnings[0].starts_with("Cannot read") && warnings[0].contains("gone"));
    assert_eq!(warnings[6..], ["895 more pad mappings are ignored."]);
}

#[test]
fn a_saved_mapping_wins_over_the_environments_and_a_held_button_is_not_pressed_by_the_change() {
    let pads = Pads::new(vec![line("start:b0")]);
    let (mut input, mut pad) = (FrameInput { pads, ..FrameInput::default() }, TestPad::unknown());
    let mut saved = SavedMappings::default();
    pad.set_button(0, true);
    assert_eq!(pad.frame(&mut input, &saved), [UiEvent::Pad(Button::Start)]);
    let (_, gamepad) = input.gamepads().next().unwrap();
    assert!(!gamepad.is_unknown());
    saved.save(&gamepad.model, line("y:b0").mapping);
    saved.save(&gamepad.model, line("b:b0").mapping);
    assert_eq!(saved.parse().lines.len(), 1);
    assert_eq!(pad.frame(&mut input, &saved), []);
    assert!(input.gamepads().all(|(_, it)| it.pad.holds(Button::East)));
}

#[test]
fn in_a_browser_an_axis_that_rests_beyond_one_is_a_hat() {
    let mut hats = HatAxes::default();
    let read = [9.0 / 7.0, -1.0, -3.0 / 7.0, 1.0 / 7.0, 1.0, 23.0 / 7.0].map(|value| {
        let mut state = RawState::default();
        hats.read([-1.0, value].into_iter(), &mut state);
        assert_eq!(state.axes.len(), 1);
        state.hats[&0]
    });
    assert_eq!(read, [0, 1, 2, 4, 9, 0]);
}

#[test]
fn after_any_rebinding_every_control_has_a_button_and_no_button_has_two() {
    let (mut bindings, mut random) = (PadBindings::default(), fastrand::Rng::with_seed(21));
    let bindable = Vec::from_iter(Button::all().filter(|it| it.is_bindable()));
    for _ in 0..200 {
        let control = random.usize(PadBindings::BINDABLE);
        let button = *random.choice(&bindable).unwrap();
        bindings.bind(control, button);
        assert!(bindings.buttons(control).eq([button]));
        for control in PadBindings::BINDABLE {
            assert!(bindings.buttons(control).next().is_some(), "{bindings:?}");
        }
        let bound = Vec::from_iter(PadBindings::BINDABLE.flat_map(|it| bindings.buttons(it)));
        assert_eq!(std::collections::BTreeSet::from_iter(&bound).len(), bound.len());
    }
}

#[test]
fn a_weak_rumble_does_not_cut_a_strong_one_short() {
    let (mut input, mut pad) = (FrameInput::default(), TestPad::standard(0));
    let (strong, weak) = (Rumble::new(1.0, 0.0, 50), Rumble::new(0.0, 0.3, 50));
    let admitted = [weak, strong, weak, weak, weak].map(|rumble| {
        pad.frame(&mut input, &SavedMappings::default());
        input.pads.admit_rumble(PadId(0), rumble)
    });
    assert_eq!(admitted, [true, true, false, false, true]);
}
