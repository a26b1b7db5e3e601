//! The value of `--mode` and of `mode` in the config file, derived from the registry of modes.

use std::fmt;
use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::de::{Deserialize, Deserializer, EnumAccess, Error, VariantAccess, Visitor};
use stompede::shared::Mode;
use stompede::shared::level::LevelKind;

static ALL: LazyLock<Vec<ModeArg>> =
    LazyLock::new(|| Mode::ALL.iter().copied().map(ModeArg).collect());
static NAMES: LazyLock<Vec<&str>> =
    LazyLock::new(|| Mode::ALL.iter().map(|mode| mode.name()).collect());

#[derive(Clone, Copy)]
pub(super) struct ModeArg(pub(super) Mode);

/// Returns the help for a server's `--mode`.
pub(super) fn help() -> String {
    let defaults =
        LevelKind::ALL.map(|kind| format!("{} on {}", Mode::default_for(kind).name(), kind.noun()));
    format!("The game to play [default: {}]", defaults.join(", "))
}

/// Returns the names of the modes that can play this kind of level, as in "a, b or c".
pub(super) fn names_for(kind: LevelKind) -> String {
    let modes = Mode::ALL.iter().filter(|mode| mode.suits(kind));
    let names = Vec::from_iter(modes.map(|mode| mode.name()));
    match names.as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

impl ValueEnum for ModeArg {
    fn value_variants<'a>() -> &'a [ModeArg] {
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.name()).help(self.0.summary()))
    }
}

/// Deserialises as an enum, so that its errors read like those of the other options.
impl<'de> Deserialize<'de> for ModeArg {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<ModeArg, D::Error> {
        deserializer.deserialize_enum("Mode", &NAMES, ModeVisitor)
    }
}

struct ModeVisitor;

impl<'de> Visitor<'de> for ModeVisitor {
    type Value = ModeArg;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the name of a mode")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<ModeArg, A::Error> {
        let (name, variant) = data.variant::<String>()?;
        let mode = Mode::named(&name).ok_or_else(|| Error::unknown_variant(&name, &NAMES))?;
        variant.unit_variant().map(|()| ModeArg(mode))
    }
}
