//! The report's pages. They are written once, and read their data from the file that holds them or from `vesta view`.

mod data;
mod file;
mod server;

pub use file::write_page;
pub use server::serve;

const STYLE: &str = include_str!("../../../web/style.css");
const SCRIPT: &str = concat!(
    "\"use strict\";\n",
    include_str!("../../../web/dom.js"),
    include_str!("../../../web/text.js"),
    include_str!("../../../web/source.js"),
    include_str!("../../../web/charts.js"),
    include_str!("../../../web/overview.js"),
    include_str!("../../../web/episodes.js"),
    include_str!("../../../web/episode.js"),
    include_str!("../../../web/label.js"),
    include_str!("../../../web/app.js"),
);

/// Only our own script and style may run. `connect` says where the page may fetch from.
fn policy(connect: &str) -> String {
    use base64::Engine;
    use sha2::Digest;
    let [script, style] =
        [SCRIPT, STYLE].map(|text| base64::engine::general_purpose::STANDARD.encode(sha2::Sha256::digest(text)));
    format!(
        "default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; img-src data:; connect-src {connect}; base-uri 'none'; form-action 'none'"
    )
}

/// The page up to where its data goes.
fn head(connect: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{}\">\n\
         <title>vesta report</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>{STYLE}</style>\n</head>\n<body>\n",
        policy(connect)
    )
}

/// The page from where its data ends.
fn tail() -> String {
    format!("<script>{SCRIPT}</script>\n</body>\n</html>\n")
}
