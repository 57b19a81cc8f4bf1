//! The app as one page. `site/loader.js` unpacks it in the browser.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use regex_lite::Regex;
use serde_json::json;

use crate::files::{data, text};
use crate::squeeze::{in_lines, squeeze};
use crate::wasm::Bound;
use crate::{join, style};

/// The page, with room in its head for what differs between the single file and a host's copy.
#[derive(Hash)]
pub(crate) struct Page {
    start: String,
    rest: String,
}

impl Page {
    /// Packs the crate at `web`, and the engine.
    pub(crate) fn new(web: &Path, engine: &Bound, decoder: &Bound) -> Result<Self> {
        let (assets, site) = (web.join("assets"), web.join("site"));
        let read = |path: &str| {
            let source = match path {
                "/assets/lib/transport.js" => {
                    text(&site.join("transport.js")).map(|js| js.replace("'../assets/", "'../"))
                }
                _ => text(&web.join(&path[1..])),
            };
            source.map_err(io::Error::other)
        };
        let app = json!({
            "script": without_comments(&join::script("/assets/app.js", &read)?)?,
            "style": style::sheet(&join::style("/assets/styles/app.css", &read)?, &assets)?,
            "worker": engine.glue.clone() + &text(&site.join("worker.js"))?,
        });
        let gate = script("data-packed", &text(&assets.join("gate.js"))?)?;
        let loader = text(&site.join("polyfills.js"))? + &text(&site.join("loader.js"))?;
        let mut parts = String::new();
        for (id, content) in [
            ("unpacker", decoder.glue.clone() + &text(&site.join("unpacker.js"))?),
            ("decoder", in_lines(&BASE64_STANDARD.encode(&decoder.wasm))),
            ("app", squeeze(app.to_string().as_bytes())?),
            ("engine", squeeze(&engine.wasm)?),
        ] {
            parts += &script(&format!(r#"type="text/plain" id="packed-{id}""#), &content)?;
        }
        let mut html = text(&assets.join("index.html"))?;
        for (old, new) in [
            ("icon.svg", data("image/svg+xml", &fs::read(assets.join("icon.svg"))?)),
            (r#"<script src="gate.js"></script>"#, gate),
            (r#"<script type="module" src="app.js"></script>"#, script("", &loader)?),
            ("</main>", r#"<progress aria-label="Bouton"></progress></main>"#.into()),
            ("</body>", parts + "</body>"),
        ] {
            ensure!(html.contains(old), "index.html no longer has {old}");
            html = html.replacen(old, &new, 1);
        }
        let (start, rest) = (html.split_once(r#"<link rel="stylesheet" href="styles/app.css" />"#))
            .context("index.html no longer links to its style sheet")?;
        Ok(Self { start: start.into(), rest: rest.to_owned() + &notices(&assets.join("vendor"))? })
    }

    /// The HTML, with more in its `head`. Nothing may be fetched, except from `sources`.
    pub(crate) fn html(&self, sources: &str, head: &str) -> String {
        // Before version 16, Safari runs WebAssembly only with 'unsafe-eval'.
        let policy = format!(
            "default-src {sources} data: blob:; style-src 'unsafe-inline'; base-uri 'none'; \
             script-src {sources} blob: 'unsafe-eval' 'unsafe-inline'; form-action 'none'"
        );
        let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}" />"#);
        [&self.start, &policy, head, &self.rest].concat()
    }
}

/// `script` less the comments that have lines to themselves.
fn without_comments(script: &str) -> Result<String> {
    let comment = Regex::new(r"(?m)^ *(// .*|/\*\*([^*]|\*[^/])*\*/)\n")?;
    Ok(comment.replace_all(script, "").into_owned())
}

/// The licences of the fonts and libraries, which must go wherever those do.
fn notices(vendor: &Path) -> Result<String> {
    let mut notices = String::new();
    let files = fs::read_dir(vendor)?.map(|entry| Ok(entry?.path()));
    for path in files.collect::<Result<BTreeSet<_>>>()? {
        if path.extension().is_some_and(|extension| extension == "LICENSE") {
            notices += &format!("<!--\n{}\n-->\n", text(&path)?.replace("--", ""));
        }
    }
    Ok(notices)
}

fn script(attributes: &str, content: &str) -> Result<String> {
    ensure!(!content.contains("</script") && !content.contains("<!--"), "markup in a script");
    Ok(format!("<script {attributes}>\n{content}</script>\n"))
}
