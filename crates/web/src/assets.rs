//! The app's files. They are part of the binary, so no request reaches the disk.

use hyper::{StatusCode, header};

use crate::reply::{PLAIN, Reply, refusal, reply};

/// A file of `assets`, as it stands there.
macro_rules! asset {
    ($path:literal, $kind:expr) => {
        ($path, $kind, include_bytes!(concat!("../assets", $path)))
    };
}

/// Each file's path in an address, its media type and its bytes. `build.rs` joins the first two.
static FILES: &[(&str, &str, &[u8])] = &[
    ("/app.js", "text/javascript", include_bytes!(concat!(env!("OUT_DIR"), "/app.js"))),
    ("/styles/app.css", "text/css", include_bytes!(concat!(env!("OUT_DIR"), "/app.css"))),
    asset!("/index.html", "text/html"),
    asset!("/gate.js", "text/javascript"),
    asset!("/icon.svg", "image/svg+xml"),
    asset!("/vendor/figtree.woff2", "font/woff2"),
    asset!("/vendor/fraunces.woff2", "font/woff2"),
    asset!("/vendor/figtree.LICENSE", PLAIN),
    asset!("/vendor/fraunces.LICENSE", PLAIN),
    asset!("/vendor/lean-qr.LICENSE", PLAIN),
    asset!("/vendor/lit-html.LICENSE", PLAIN),
];

/// The page may load nothing from another host, and runs no script that is not one of its files.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(crate) fn serve(path: &str) -> Reply {
    let path = if path == "/" { "/index.html" } else { path };
    let Some(&(_, kind, bytes)) = FILES.iter().find(|(known, ..)| *known == path) else {
        return refusal(StatusCode::NOT_FOUND, "There is no such page.");
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    reply(StatusCode::OK, headers, bytes)
}
