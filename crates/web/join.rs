//! Joins the app's modules into one script, and its style sheets into one. A browser loads that
//! several times as fast as a hundred files, and a page on disk may load no file beside it.
//!
//! `build.rs` and `cargo xtask site` share this. A bundler would need Node.js or minutes of a
//! first build, and the app keeps to what needs none: static, relative and named imports.

use std::collections::BTreeSet;
use std::io::{Error, Result};

/// Gives the text of a file by its path in an address, such as `/lib/ask.js`.
pub(crate) type Read<'a> = &'a dyn Fn(&str) -> Result<String>;

/// The module at `path`, after all that it imports.
pub(crate) fn script(path: &str, read: Read<'_>) -> Result<String> {
    let mut script = "const $modules = {};\n".to_owned();
    add_module(path, read, &mut BTreeSet::new(), &mut script)?;
    Ok(script)
}

/// The style sheet at `path`, with those that it imports in their places.
pub(crate) fn style(path: &str, read: Read<'_>) -> Result<String> {
    let mut sheet = String::new();
    for line in read(path)?.lines() {
        match line.strip_prefix("@import '").and_then(|rest| rest.strip_suffix("';")) {
            Some(name) => sheet += &style(&beside(path, name), read)?,
            None => sheet.extend([line, "\n"]),
        }
    }
    Ok(sheet)
}

/// Adds a module as a function that returns its exports.
fn add_module(
    path: &str,
    read: Read<'_>,
    added: &mut BTreeSet<String>,
    script: &mut String,
) -> Result<()> {
    if !added.insert(path.to_owned()) {
        return Ok(());
    }
    let unread = |line: &str| Error::other(format!("{path}: cannot join `{line:.80}`"));
    let source = read(path)?;
    // A minified library ends with a list of what it exports.
    let (source, listed) = source.rsplit_once("export{").unwrap_or((&source, ""));
    let renamed = listed.split([',', '}']).filter_map(|export| export.split_once(" as "));
    let mut exports: Vec<_> = renamed.map(|(own, name)| format!("{name}: {own}")).collect();
    let mut body = String::new();
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if let Some(start) = line.strip_prefix("import ") {
            let mut import = start.to_owned();
            while !import.ends_with(';') {
                import += lines.next().ok_or_else(|| unread(line))?;
            }
            let (names, relative) = (import.strip_suffix("';"))
                .and_then(|import| import.split_once(" from '"))
                .filter(|(names, relative)| names.starts_with('{') && relative.starts_with('.'))
                .ok_or_else(|| unread(line))?;
            let other = beside(path, relative);
            add_module(&other, read, added, script)?;
            body += &format!("const {} = $modules['{other}'];\n", names.replace(" as ", ": "));
        } else if let Some(declaration) = line.strip_prefix("export ") {
            // A copy of a `let` would not follow it.
            let named = (["const ", "class ", "function ", "async function "].iter())
                .find_map(|word| declaration.strip_prefix(word));
            let name = named.and_then(|rest| rest.split([' ', '(']).next());
            exports.push(name.ok_or_else(|| unread(line))?.to_owned());
            body.extend([declaration, "\n"]);
        } else {
            body.extend([line, "\n"]);
        }
    }
    let exports = exports.join(", ");
    *script += &format!("$modules['{path}'] = (() => {{\n{body}return {{ {exports} }};\n}})();\n");
    Ok(())
}

/// What `relative` means in the file at `path`.
fn beside(path: &str, relative: &str) -> String {
    let mut steps: Vec<_> = path.split('/').collect();
    steps.pop();
    for step in relative.split('/') {
        match step {
            "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

#[test]
fn each_module_comes_once_and_before_its_users() {
    let read = |path: &str| {
        Ok(String::from(match path {
            "/a.js" => "import { b as c } from './x/b.js';\nimport { d } from './d.js';\nc(d);",
            "/x/b.js" => "import {\n d \n} from '../d.js';\nexport async function b() {}",
            _ => "const e=1;export{e as d};\n",
        }))
    };
    let joined = "const $modules = {}; \
        $modules['/d.js'] = (() => { const e=1; return { d: e }; })(); \
        $modules['/x/b.js'] = (() => { const { d } = $modules['/d.js']; \
            async function b() {} return { b }; })(); \
        $modules['/a.js'] = (() => { const { b: c } = $modules['/x/b.js']; \
            const { d } = $modules['/d.js']; c(d); return {  }; })(); ";
    assert_eq!(script("/a.js", &read).unwrap().replace('\n', " "), joined);
}

#[test]
fn what_cannot_be_joined_is_refused() {
    for line in [
        "import {",
        "import * as a from './a.js';",
        "import { a } from 'a';",
        "export let a;",
        "export default 1;",
        "export { a } from './a.js';",
    ] {
        let error = script("/a.js", &|_| Ok(line.to_owned())).unwrap_err();
        assert_eq!(error.to_string(), format!("/a.js: cannot join `{line}`"));
    }
}
