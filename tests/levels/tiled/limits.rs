//! Limits on what a Tiled map defines once and the parser copies for each use.

use std::path::Path;

use stompede::shared::World;
use stompede::shared::formats::{Problem, Reader, Reading};

/// Reads a map with one tile of this class and a thousand copies of `object`. The template
/// `heavy.tx` has a property of `bytes` bytes, and `derived.tx` only refers to `heavy.tx`.
fn read(class: &str, object: &str, bytes: usize) -> Result<Reading, Problem> {
    let map = format!(
        r#"<map version="1.8" orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="a" tilewidth="16" tileheight="16" tilecount="1" columns="1">
        <tile id="0" type="{class}"/></tileset>
        <layer width="1" height="1"><data encoding="csv">0</data></layer>
        <objectgroup>{}</objectgroup></map>"#,
        object.repeat(1_000)
    );
    let heavy = format!(
        r#"<template><object type="walker"><properties><property name="note" value="{}"/>
        </properties></object></template>"#,
        "x".repeat(bytes)
    );
    let derived = r#"<template><object template="./heavy.tx"/></template>"#;
    let open = |path: &Path| Ok(if path.ends_with("derived.tx") { derived } else { &heavy }.into());
    Reader::new("test.tmx").files(open).read(map.as_bytes())
}

#[test]
fn a_templates_size_counts_once_for_each_object_even_through_another_template() {
    for object in [r#"<object template="heavy.tx"/>"#, r#"<object template="derived.tx"/>"#] {
        let level = read("", object, 10_000).unwrap().level;
        assert_eq!(World::new(&level).entities().len(), 1_000);
        let error = read("", object, 20_000).unwrap_err().to_string();
        assert!(error.contains("larger than the limit of 16 MiB"), "{error}");
    }
}

#[test]
fn a_class_that_every_object_would_copy_has_a_limit() {
    let object = r#"<object gid="1"/>"#;
    assert_eq!(World::new(&read("walker", object, 0).unwrap().level).entities().len(), 1_000);
    let error = read(&"x".repeat(513), object, 0).unwrap_err().to_string();
    assert!(error.ends_with("3:9: this type is longer than the limit of 512 bytes"), "{error}");
}
