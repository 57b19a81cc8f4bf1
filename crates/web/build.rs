//! Joins the app's scripts and its styles for `assets.rs`, which makes them part of the binary.

mod join;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let read = |path: &str| {
        fs::read_to_string(format!("assets{path}"))
            .map_err(|error| io::Error::other(format!("{path}: {error}")))
    };
    fs::write(out.join("app.js"), join::script("/app.js", &read)?)?;
    fs::write(out.join("app.css"), join::style("/styles/app.css", &read)?)
}
