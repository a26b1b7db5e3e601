//! What the TMX reference makes optional, and what older versions of Tiled wrote.

use base64::prelude::{BASE64_STANDARD, Engine};
use stompede::content;
use stompede::shared::World;

use crate::map_builder::{cells, floor, layer, load_map, map, tileset};
use crate::sheets::{folder_with, load, png, red_quarter};

/// Returns a map with every optional attribute. Its floor starts with a blue tile and a red one.
fn complete() -> String {
    map(&(tileset("t.png", "") + &layer(r#"class="ground""#, ["........", "........", "12111111"])))
}

#[test]
fn a_map_that_leaves_out_what_is_optional_reads_like_a_complete_one() {
    let image = r#"<image source="t.png" width="32" height="32"/>"#;
    let embedded = format!(
        r#"<image format="png"><data encoding="base64">{}</data></image>"#,
        BASE64_STANDARD.encode(png(32))
    );
    let wang = r#"<wangsets><wangset name="w" tile="-1"><wangtile tileid="0" wangid="0x10101010"/></wangset></wangsets></tileset>"#;
    let properties = r#"<properties><property name="a" type="color" value=""/><property name="b" type="int"/>
        <property name="c" type="bool" value=""/><property name="d" type="float"></property>
        <property name="e" type="object"/><property name="f" type="int" value="9999999999"/>
        <property name="g" type="vector" value="1,2"/><property name="h" type="file"/>
        <property name="i" type="list"><item type="color" value=""/></property></properties></map>"#;
    for (from, to) in [
        (r#" tilecount="4""#, ""),
        (r#" columns="2""#, ""),
        (
            r#" tilecount="4" columns="2"><image source="t.png" width="32" height="32""#,
            r#"><image source="t.png""#,
        ),
        (r#" name="t""#, ""),
        (r#" version="1.10""#, r##" backgroundcolor="#fff" renderorder="""##),
        (image, &embedded),
        (image, r#"<tileoffset y="0"/><image source=".\t.png" trans=""/>"#),
        ("</tileset>", wang),
        (r#""ground" width="8" height="3""#, r#""ground""#),
        (r#""csv""#, r#""csv" compression="""#),
        ("</data>", ",\n</data>"),
        ("</map>", properties),
        ("</map>", r#"<imagelayer><image source="t.png"/></imagelayer></map>"#),
        ("</map>", r#"<imagelayer/><imagelayer><image source=""/></imagelayer></map>"#),
        ("</map>", r#"<layer/><layer><data/></layer><group/><objectgroup color=""/></map>"#),
        ("</map>", r#"<objectgroup><object/><object><text/></object></objectgroup></map>"#),
    ] {
        assert!(complete().contains(from), "{from}");
        let (level, warnings) = load_map(&complete().replacen(from, to, 1));
        assert_eq!(cells(&level), ["........", "........", "########"], "{to}");
        assert_eq!([0, 1].map(|x| red_quarter(&level, x, 2)), [None, Some(0)], "{to}: {warnings}");
    }
}

#[test]
fn base64_may_be_broken_into_lines() {
    let gids = [0_u32; 16].into_iter().chain([1; 8]).flat_map(u32::to_le_bytes);
    let mut text = BASE64_STANDARD.encode(Vec::from_iter(gids));
    text.insert_str(76, "\r\n   ");
    let layer = format!(r#"<layer class="ground"><data encoding="base64">{text}</data></layer>"#);
    let (level, _) = load_map(&map(&(tileset("t.png", "") + &layer)));
    assert_eq!(cells(&level), ["........", "........", "########"]);
}

#[test]
fn an_objects_class_overrides_its_templates() {
    let object =
        r#"<objectgroup><object template="a.tx" class="spring" x="64" y="16"/></objectgroup>"#;
    let text = map(&[&tileset("t.png", ""), &floor(r#"class="ground""#), object].concat());
    let template = br#"<template><object class="walker" width="16" height="16"/></template>"#;
    let (level, _) = load(&folder_with(&[("a.tmx", text.as_bytes()), ("a.tx", template)]), "a.tmx");
    assert_eq!(World::new(&level).entities()[0].kind().name(), "spring");
}

#[test]
fn an_invalid_value_is_reported_with_its_file_line_and_column() {
    let set = "<tileset tilewidth=\"16\" tileheight=\"16\">\n\n <tile id=\"x\"/></tileset>";
    for (content, place) in [
        ("<objectgroup>\n  <object x=\"1,5\"/></objectgroup>", "a.tmx:4:3: "),
        (
            "<objectgroup color=\"\">\n<object/> <object y=\"?\"><point/></object></objectgroup>",
            "a.tmx:4:11: ",
        ),
        ("<tileset firstgid=\"9\" source=\"gone.tsx\"/>", "a.tmx:3:1: cannot read"),
        ("<tileset firstgid=\"9\" source=\"t.tsx\"/>", "t.tsx:3:2: "),
    ] {
        let text = complete().replace("</map>", &format!("{content}</map>"));
        let folder = folder_with(&[("a.tmx", text.as_bytes()), ("t.tsx", set.as_bytes())]);
        let error = content::level(folder.path().join("a.tmx")).unwrap_err().to_string();
        assert!(error.contains(place), "{error}");
    }
}
