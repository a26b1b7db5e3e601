//! Compares each language's catalogue with the English one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::choice::with_file;
use crate::messages::languages::{self, english_catalogue};
use crate::messages::levels::words;
use crate::messages::{Languages, is_catalogue, tr};

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Each language names the keys that its keyboards label otherwise.
const FREE_VARIANTS: &str = "prompt-key";

/// What a message does with its arguments.
#[derive(Default)]
struct Shape<'a> {
    shown: BTreeSet<&'a str>,
    selections: Vec<Selection<'a>>,
    /// Its text outside any placeholder.
    text: String,
}

struct Selection<'a> {
    argument: &'a str,
    is_ordinal: bool,
    keys: BTreeSet<&'a str>,
    /// A key that it has twice. Fluent never chooses the second.
    repeated: Option<&'a str>,
    default: &'a str,
}

impl<'a> Shape<'a> {
    fn add(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.shown.extend(argument_of(inline)),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let name = |key: &VariantKey<&'a str>| match *key {
            VariantKey::Identifier { name: it } | VariantKey::NumberLiteral { value: it } => it,
        };
        let mut seen = BTreeSet::new();
        self.selections.push(Selection {
            argument: argument_of(selector).unwrap_or_default(),
            is_ordinal: matches!(selector, InlineExpression::FunctionReference { arguments, .. }
                if arguments.named.iter().any(|it| it.name.name == "type")),
            keys: variants.iter().map(|it| name(&it.key)).collect(),
            repeated: variants.iter().map(|it| name(&it.key)).find(|&it| !seen.insert(it)),
            default: variants.iter().find(|it| it.default).map_or("", |it| name(&it.key)),
        });
        variants.iter().for_each(|variant| self.add(&variant.value));
    }

    fn arguments(&self) -> BTreeSet<&'a str> {
        self.shown.iter().copied().chain(self.selections.iter().map(|it| it.argument)).collect()
    }

    /// The variants that it has for an argument, other than plurals.
    fn keys(&self, argument: &str) -> BTreeSet<&'a str> {
        let selections = self.selections.iter().filter(|it| it.argument == argument);
        selections.flat_map(|it| &it.keys).copied().filter(|it| !CATEGORIES.contains(it)).collect()
    }
}

fn argument_of<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        InlineExpression::FunctionReference { arguments, .. } => {
            argument_of(arguments.positional.first()?)
        }
        _ => None,
    }
}

fn shapes(catalogue: &str) -> BTreeMap<&str, Shape<'_>> {
    let entries = fluent_syntax::parser::parse(catalogue).unwrap().body.into_iter();
    let shapes = entries.filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let mut shape = Shape::default();
        shape.add(&message.value?);
        Some((message.id.name, shape))
    });
    shapes.collect()
}

/// The plural categories that the library gives these counts in a language.
fn categories(code: &str, is_ordinal: bool, counts: &[u32]) -> BTreeSet<String> {
    let kind = if is_ordinal { "ordinal" } else { "cardinal" };
    let variants = CATEGORIES.map(|it| format!("[{it}] {it}")).join("\n").replace("[oth", "*[oth");
    let probe = format!("probe = {{ NUMBER($count, type: \"{kind}\") ->\n{variants}\n}}");
    let messages = with_file(code, &probe);
    counts.iter().map(|count| tr!(messages, "probe", count = count)).collect()
}

/// All that is wrong with a translation, a line for each.
fn faults(code: &str, english: &str, translation: &str) -> Vec<String> {
    let (english, translation) = (shapes(english), shapes(translation));
    let usual = [false, true].map(|it| categories(code, it, &Vec::from_iter(0..=300)));
    let surplus = translation.keys().filter(|id| !english.contains_key(*id));
    let mut faults = Vec::from_iter(surplus.map(|id| format!("{id} is surplus")));
    for (&id, original) in &english {
        let mut fault = |text: String| faults.push(format!("{id} {text}"));
        let Some(shape) = translation.get(id) else {
            fault("is missing".into());
            continue;
        };
        let (given, used) = (original.arguments(), shape.arguments());
        used.difference(&given).for_each(|it| fault(format!("has no argument ${it}")));
        original.shown.difference(&shape.shown).for_each(|it| fault(format!("lacks ${it}")));
        for argument in given.into_iter().filter(|_| id != FREE_VARIANTS) {
            let (needed, keys) = (original.keys(argument), shape.keys(argument));
            needed.difference(&keys).for_each(|it| fault(format!("lacks the variant {it}")));
            let is_unknown = |it: &&&str| !needed.is_empty() && it.parse::<u32>().is_err();
            let unknown = keys.difference(&needed).filter(is_unknown);
            unknown.for_each(|it| fault(format!("has no variant {it}")));
        }
        for Selection { is_ordinal, keys, repeated, default, .. } in &shape.selections {
            if let Some(key) = repeated {
                fault(format!("has the variant {key} twice"));
            }
            let named = Vec::from_iter(CATEGORIES[..5].iter().filter(|it| keys.contains(*it)));
            let usual = &usual[usize::from(*is_ordinal)];
            let impossible = named.iter().filter(|it| !usual.contains(***it));
            impossible.for_each(|it| fault(format!("has a plural that {code} has not: {it}")));
            // In Russian `other` is only for fractions, so as the default it may stand for `many`.
            let spare = usize::from(!usual.contains(*default));
            let unnamed = usual.iter().filter(|it| !keys.contains(it.as_str()));
            let unnamed = Vec::from_iter(unnamed.map(String::as_str));
            if !named.is_empty() && !is_ordinal && unnamed.len() > spare {
                fault(format!("lacks a plural: {}", unnamed.join(" or ")));
            }
        }
        let lines = |it: &Shape| it.text.lines().count();
        if id.ends_with("-explained") && lines(shape) != lines(original) {
            fault(format!("needs {} lines", lines(original)));
        }
        let count = |it: &Shape| words(&it.text).count();
        if id.starts_with("generated-")
            && original.shown.is_empty()
            && count(shape) != count(original)
        {
            fault(format!("needs {} words, and has {}", count(original), count(shape)));
        }
    }
    faults
}

#[test]
fn every_language_has_every_message_with_its_placeholders_and_its_own_plurals() {
    let mut all = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")).unwrap() {
        let file = entry.unwrap().path();
        let code = file.file_stem().unwrap().to_str().unwrap();
        assert!(is_catalogue(&file) && Languages::built_in().find(code).unwrap().code() == code);
        let catalogue = languages::read(&fs::read(&file).unwrap())
            .unwrap_or_else(|(line, cause)| panic!("{code}.ftl:{line}: {cause}"));
        let faults = faults(code, english_catalogue(), &catalogue);
        all.extend(faults.into_iter().map(|fault| format!("{code}.ftl: {fault}")));
    }
    assert!(all.is_empty(), "\n{}", all.join("\n"));
}

#[test]
fn each_kind_of_mistake_in_a_translation_is_found() {
    let plural = |keys: &str| {
        let variants = String::from_iter(keys.split(' ').map(|it| format!("[{it}] {{ $n }}\n")));
        format!("a = {{ $n ->\n{variants}*[other] {{ $n }}\n}}")
    };
    let medal = |key| format!("a = {{ $medal ->\n[{key}] A\n*[bronze] B\n}}");
    let cases: [(&str, String, String, &[&str]); 10] = [
        ("de", "a = A".into(), "b = B".into(), &["b is surplus", "a is missing"]),
        ("de", "a = {$n}".into(), "a = {$m}".into(), &["a has no argument $m", "a lacks $n"]),
        (
            "de",
            medal("gold"),
            medal("gelb"),
            &["a lacks the variant gold", "a has no variant gelb"],
        ),
        ("en", medal("bronze"), medal("bronze"), &["a has the variant bronze twice"]),
        ("ru", plural("one"), plural("one"), &["a lacks a plural: few or many"]),
        ("ru", plural("one"), plural("one few"), &[]),
        ("ja", plural("one"), plural("one"), &["a has a plural that ja has not: one"]),
        ("ja", plural("one"), "a = { $n }".into(), &[]),
        (
            "fr",
            "a-explained = A\n B".into(),
            "a-explained = A".into(),
            &["a-explained needs 2 lines"],
        ),
        (
            "fr",
            "generated-a = A, B".into(),
            "generated-a = A".into(),
            &["generated-a needs 2 words, and has 1"],
        ),
    ];
    for (code, english, translation, expected) in cases {
        assert_eq!(faults(code, &english, &translation), expected, "{translation}");
    }
}
