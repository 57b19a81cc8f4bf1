//! `cargo xtask site [FILE]` packs the browser app and the engine into one HTML file, and writes
//! the installable app into the folder `bouton-site` beside it.
//!
//! `WASM_RUSTC` names another compiler for the engine, where the usual one has no wasm target.

mod files;
mod hosted;
#[path = "../../web/join.rs"]
mod join;
mod page;
mod squeeze;
mod style;
mod wasm;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::page::Page;

/// Small enough to send by email.
const MOST_BYTES: usize = 2_000_000;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("no workspace")?;
    let arguments: Vec<String> = env::args().skip(1).collect();
    let out = match &arguments[..] {
        [task] if task == "site" => root.join("target/bouton.html"),
        [task, file] if task == "site" && !file.starts_with('-') => PathBuf::from(file),
        _ => bail!("usage: cargo xtask site [FILE]"),
    };
    let (web, folder) = (root.join("crates/web"), out.with_file_name("bouton-site"));
    let decoder = wasm::build(root, "bouton-unpack")?;
    let page = Page::new(&web, &wasm::build(root, "bouton-wasm")?, &decoder)?;
    let html = page.html("", "");
    ensure!(html.len() < MOST_BYTES, "the page has {} bytes, of {MOST_BYTES} allowed", html.len());
    fs::write(&out, &html).with_context(|| format!("cannot write {}", out.display()))?;
    hosted::write(&web, &page, &folder)
        .with_context(|| format!("cannot write {}", folder.display()))?;
    println!("{} ({} kB)\n{}", out.display(), html.len() / 1000, folder.display());
    Ok(())
}
