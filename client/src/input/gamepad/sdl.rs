//! SDL's format for a mapping, one to a line: `GUID,name,a:b0,dpup:h0.1,lefty:a1~,platform:Linux,`.

use std::fmt;

use stompede_shared::printable;

use super::button::Button;
use super::mapping::{Mapping, Target};
use super::raw_state::Source;

const PLATFORM: &str = match () {
    _ if cfg!(target_family = "wasm") => "Browser",
    _ if cfg!(windows) => "Windows",
    _ if cfg!(target_os = "macos") => "Mac OS X",
    _ => "Linux",
};
/// These stand for a whole class of pads in one of SDL's own drivers.
const DRIVER_NAMES: [&str; 3] = ["xinput", "hidapi", "default"];
/// A line with this field names the face buttons by labels that have A on the right.
const LABELS_HINT: &str = "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1";
const STICK_NAMES: [(Target, &str); 6] = [
    (Target::Stick(0), "leftx"),
    (Target::Stick(1), "lefty"),
    (Target::HalfStick(Button::Left), "-leftx"),
    (Target::HalfStick(Button::Right), "+leftx"),
    (Target::HalfStick(Button::Up), "-lefty"),
    (Target::HalfStick(Button::Down), "+lefty"),
];

/// Identifies a model of pad. Its little-endian words are the bus, a CRC of the name, and then
/// either the vendor, 0, the product, 0, the version and 0, or the start of the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Guid([u16; 8]);

impl Guid {
    const CRC: usize = 1;
    const VERSION: usize = 6;

    pub(super) fn new([bus, vendor, product, version]: [u16; 4], name: &str) -> Guid {
        let mut words = [bus, crc16(name), vendor, 0, product, 0, version, 0];
        if vendor == 0 {
            let mut bytes = name.bytes().take(11).chain(std::iter::repeat(0));
            words[2..].fill_with(|| u16::from_le_bytes([0; 2].map(|_| bytes.next().unwrap_or(0))));
        }
        Guid(words)
    }

    fn parse(text: &str) -> Option<Guid> {
        let is_valid = text.len() == 32 && text.bytes().all(|it| it.is_ascii_hexdigit());
        let number = u128::from_str_radix(text, 16).ok().filter(|_| is_valid)?.swap_bytes();
        Some(Guid(std::array::from_fn(|word| (number >> (16 * word)) as u16)))
    }

    pub(super) fn without_crc(mut self) -> Guid {
        self.0[Guid::CRC] = 0;
        self
    }

    fn without_version(mut self) -> Guid {
        if let [_, _, (1..), 0, (1..), 0, ..] = self.0 {
            self.0[Guid::VERSION] = 0;
        }
        self
    }
}

impl fmt::Display for Guid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|word| write!(f, "{:04x}", word.swap_bytes()))
    }
}

/// CRC-16/ARC.
fn crc16(text: &str) -> u16 {
    let shift = |crc: u16, _| (crc >> 1) ^ ((crc & 1) * 0xa001);
    text.bytes().fold(0, |crc, byte| (0..8).fold(crc ^ u16::from(byte), shift))
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub(super) guid: Guid,
    pub(super) name: String,
    pub(super) mapping: Mapping,
}

#[derive(Debug, PartialEq)]
pub(super) enum LineError {
    Guid(String),
    Field(String),
    NoButtons,
}

impl Line {
    /// Returns `None` for a blank line, a comment, or a line for another system. As in SDL, a field
    /// with an unknown name is ignored.
    pub(super) fn parse(text: &str) -> Result<Option<Line>, LineError> {
        let mut fields = text.split(',').map(str::trim);
        let (guid, name) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
        let mut platforms = fields.clone().filter_map(|it| it.strip_prefix("platform:"));
        if text.trim().is_empty()
            || guid.starts_with('#')
            || DRIVER_NAMES.contains(&guid)
            || platforms.any(|it| !it.eq_ignore_ascii_case(PLATFORM))
        {
            return Ok(None);
        }
        let mut guid = Guid::parse(guid).ok_or_else(|| LineError::Guid(guid.into()))?;
        let (has_labels, mut mapping) = (fields.clone().any(|it| it == LABELS_HINT), Vec::new());
        for field in fields.filter(|it| !it.is_empty()) {
            let invalid = || LineError::Field(field.into());
            let (key, value) = field.split_once(':').ok_or_else(invalid)?;
            let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
            if key == "crc" {
                guid.0[Guid::CRC] = u16::from_str_radix(value, 16).map_err(|_| invalid())?;
            } else if let Some(target) = parse_target(&key, has_labels)
                && !value.is_empty()
            {
                mapping.push((target, parse_source(value).ok_or_else(invalid)?));
            }
        }
        if mapping.is_empty() {
            return Err(LineError::NoButtons);
        }
        Ok(Some(Line { guid, name: name.into(), mapping: Mapping(mapping) }))
    }
}

fn parse_target(name: &str, has_labels: bool) -> Option<Target> {
    let name = match (name, has_labels) {
        ("guide", _) => "start",
        ("a", true) => "b",
        ("b", true) => "a",
        ("x", true) => "y",
        ("y", true) => "x",
        _ => name,
    };
    let button = Button::all().find(|it| it.sdl_name() == name.trim_start_matches(['+', '-']));
    button.map(Target::Button).or(STICK_NAMES.iter().find(|it| it.1 == name).map(|it| it.0))
}

fn parse_source(text: &str) -> Option<Source> {
    let (text, is_inverted) = text.strip_suffix('~').map_or((text, false), |it| (it, true));
    let (ends, text) = match text.split_at_checked(1)? {
        ("+", rest) => ([0, 1], rest),
        ("-", rest) => ([0, -1], rest),
        _ => ([-1, 1], text),
    };
    let [from, to] = if is_inverted { [ends[1], ends[0]] } else { ends };
    Some(match text.split_at_checked(1)? {
        ("a", number) => Source::Axis { number: number.parse().ok()?, from, to },
        ("b", number) => Source::Button(number.parse().ok()?),
        ("h", rest) => {
            let (number, bit) = rest.split_once('.')?;
            Source::Hat(number.parse().ok()?, bit.parse().ok()?)
        }
        _ => return None,
    })
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{},", self.guid, printable(&self.name, 80).replace(',', " "))?;
        for &(target, source) in &self.mapping.0 {
            let name = match target {
                Target::Button(button) => button.sdl_name(),
                _ => STICK_NAMES.iter().find(|it| it.0 == target).map_or("", |it| it.1),
            };
            match source {
                Source::Button(number) => write!(f, "{name}:b{number},")?,
                Source::Hat(number, bit) => write!(f, "{name}:h{number}.{bit},")?,
                Source::Axis { number, from, to } => {
                    let half = ["-", "", "+"][(from + to + 1) as usize];
                    let inversion = if to == 0 || from == 1 { "~" } else { "" };
                    write!(f, "{name}:{half}a{number}{inversion},")?
                }
            }
        }
        write!(f, "platform:{PLATFORM},")
    }
}

/// The best line for a pad. A line with a CRC is only for a pad of that name, one for another version
/// will do, and of equals the last wins.
pub(super) fn find(lines: &[Line], pad: Guid) -> Option<&Line> {
    let model = |guid: Guid| guid.without_crc().without_version();
    let fitting = lines.iter().filter(|line| {
        model(line.guid) == model(pad) && [0, pad.0[Guid::CRC]].contains(&line.guid.0[Guid::CRC])
    });
    fitting.max_by_key(|it| (it.guid.without_crc() == pad.without_crc(), it.guid.0[Guid::CRC]))
}
