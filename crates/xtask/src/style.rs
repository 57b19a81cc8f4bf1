//! The style sheet in CSS that Safari 15.4 reads: no nesting, no ranges in media queries,
//! no `light-dark()`, and a guess for `100cqw`. Strings must hold no brace, bracket or semicolon.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex};

use crate::files::data;

/// Of `var(--light, A) var(--dark, B)`, the half whose variable is `initial` gives its colour, and
/// the other gives a space. The page's switch sets `color-scheme` on the root.
const THEMES: &str = "
    :root { --light: initial; --dark: ; }
    @media (prefers-color-scheme: dark) { :root { --light: ; --dark: initial; } }
    :root[style*='color-scheme: light'] { --light: initial; --dark: ; }
    :root[style*='color-scheme: dark'] { --light: ; --dark: initial; }";

/// Stands for `100cqw`. Without that unit, a container is taken to fill a narrow column.
const CONTAINER: &str = "
    @supports not (width: 1cqw) { :root { --container: calc(min(100vw, 30rem) - 5rem); } }";

/// `source` in older CSS, with the fonts that it names from `assets` inside it.
pub(crate) fn sheet(source: &str, assets: &Path) -> Result<String> {
    let lowered = lower(source)?;
    let mut sheet = lowered.clone() + THEMES + CONTAINER;
    for found in Regex::new(r"url\('\.\./(.+?\.woff2)'\)")?.captures_iter(&lowered) {
        let font = data("font/woff2", &fs::read(assets.join(&found[1]))?);
        sheet = sheet.replacen(&found[0], &format!("url({font})"), 1);
    }
    Ok(sheet)
}

fn lower(source: &str) -> Result<String> {
    let source = Regex::new(r"(?s)/\*.*?\*/")?.replace_all(source, "");
    let source = source.split_whitespace().collect::<Vec<_>>().join(" ");
    let source = source.replace("100cqw", "var(--container, 100cqw)");
    let range = |found: &Captures<'_>| {
        let (side, size) = (&found[1], &found[3]);
        match &found[2] {
            ">=" => format!("(min-{side}: {size})"),
            "<=" => format!("(max-{side}: {size})"),
            ">" => format!("(min-{side}: calc({size} + 0.02px))"),
            _ => format!("(max-{side}: calc({size} - 0.02px))"),
        }
    };
    let source = Regex::new(r"\((width|height) ([<>]=?) ([\w.]+)\)")?.replace_all(&source, range);
    let colour = r" ?((?:[^(),]|\([^()]*\))+)";
    let source = Regex::new(&format!(r"light-dark\({colour},{colour}\)"))?
        .replace_all(&source, "var(--light, $1) var(--dark, $2)");
    ensure!(!source.contains("light-dark("), "a colour in light-dark() is too deeply nested");
    let (mut rest, mut flat) = (&*source, String::new());
    flatten(&mut rest, None, &mut flat)?;
    ensure!(rest.is_empty(), "a style sheet closes a block too many, before: {rest:.80}");
    Ok(flat)
}

/// Writes out the rest of a block. `parent` is the selector of the style rule that it is in.
fn flatten(rest: &mut &str, parent: Option<&str>, flat: &mut String) -> Result<()> {
    let mut declarations = String::new();
    while let Some(end) = rest.find(['{', '}', ';']) {
        let (piece, mark) = (rest[..end].trim(), rest.as_bytes()[end]);
        *rest = &rest[end + 1..];
        if mark != b'{' && !piece.is_empty() {
            declarations += &format!("{piece};");
        }
        if mark == b';' {
            continue;
        }
        match (parent, std::mem::take(&mut declarations)) {
            (Some(parent), own) if !own.is_empty() => *flat += &format!("{parent}{{{own}}}\n"),
            (_, own) => *flat += &own,
        }
        if mark == b'}' {
            return Ok(());
        } else if piece.starts_with('@') {
            *flat += &format!("{piece}{{");
            flatten(rest, parent, flat)?;
            flat.push('}');
        } else {
            let selector = parent.map_or(piece.to_owned(), |parent| within(parent, piece));
            flatten(rest, Some(&selector), flat).with_context(|| format!("in {selector}"))?;
        }
    }
    ensure!(parent.is_none(), "a block is never closed");
    Ok(())
}

/// The full form of a nested selector. `&` means `:is(parent)`, also for specificity.
fn within(parent: &str, nested: &str) -> String {
    let any = format!(":is({parent})");
    let start = if listed(parent).count() > 1 { &any } else { parent };
    let full = listed(nested).map(|selector| match selector.strip_prefix('&') {
        Some(rest) => format!("{start}{}", rest.replace('&', &any)),
        None if selector.starts_with(['>', '+', '~']) || !selector.contains('&') => {
            format!("{start} {}", selector.replace('&', &any))
        }
        None => selector.replace('&', &any),
    });
    full.collect::<Vec<_>>().join(",")
}

fn listed(selectors: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let is_between = move |mark| {
        depth += i32::from(matches!(mark, '(' | '[')) - i32::from(matches!(mark, ')' | ']'));
        mark == ',' && depth == 0
    };
    selectors.split(is_between).map(str::trim)
}

#[test]
fn new_css_becomes_old() {
    for (new, old) in [
        ("a { x: 1; &:hover, > b { y: 2; } z: 3 }", "a{x: 1;}a:hover,a > b{y: 2;}a{z: 3;}"),
        ("a, b { :is(c, d) { x: 1; } }", ":is(a, b) :is(c, d){x: 1;}"),
        ("a b { .c & { x: 1; } & + & { y: 2; } }", ".c :is(a b){x: 1;}a b + :is(a b){y: 2;}"),
        ("a { @media (width >= 5rem) { x: 1; } }", "@media (min-width: 5rem){a{x: 1;}}"),
        ("@keyframes k { /* { */ to { x: 1; } }", "@keyframes k{to{x: 1;}}"),
        ("a { x: min(1em, 100cqw); }", "a{x: min(1em, var(--container, 100cqw));}"),
        ("@font-face { x: 1; }", "@font-face{x: 1;}"),
        ("a { x: light-dark(red, var(--y)); }", "a{x: var(--light, red) var(--dark, var(--y));}"),
    ] {
        assert_eq!(lower(new).unwrap().replace('\n', ""), old);
    }
}
