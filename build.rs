//! Copies the README and the manual for rustdoc, where a link to a file would lead nowhere.

use std::path::Path;
use std::{env, fs, io};

const PAGES: [&str; 7] =
    ["commands", "diagnosis", "algorithms", "performance", "platforms", "page", "ko"];
const PICTURES: [(&str, &str); 3] =
    [("ladder.svg", "svg+xml"), ("play.svg", "svg+xml"), ("page.png", "png")];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=README.md\ncargo::rerun-if-changed=docs");
    let mut links = vec![("src/solver/memo.rs".to_owned(), "crate::memo".to_owned())];
    links.extend(PAGES.map(|page| (format!("{page}.md"), format!("crate::manual::{page}"))));
    for (name, kind) in PICTURES {
        let escaped: Vec<String> =
            fs::read(format!("docs/{name}"))?.iter().map(|byte| format!("%{byte:02x}")).collect();
        links.push((name.to_owned(), format!("data:image/{kind},{}", escaped.concat())));
    }
    let relinked = |path: &str| {
        let text = fs::read_to_string(path)?.replace("](docs/", "](");
        io::Result::Ok(links.iter().fold(text, |text, (file, link)| {
            text.replace(&format!("]({file})"), &format!("]({link})"))
        }))
    };

    let folder = env::var_os("OUT_DIR").unwrap_or_default();
    let mut modules = Vec::new();
    for page in PAGES {
        modules.push(format!(
            "#[doc = {:?}] pub mod {page} {{}}",
            relinked(&format!("docs/{page}.md"))?
        ));
    }
    fs::write(Path::new(&folder).join("manual.rs"), modules.join("\n"))?;
    fs::write(Path::new(&folder).join("README.md"), relinked("README.md")?)
}
