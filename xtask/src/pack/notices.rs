//! The licenses that have to travel with a built library.

use std::{collections::BTreeMap, fs, path::Path, process::Command};

use anyhow::Context;

use crate::programs;

/// Those of a package and of all that is linked into it, each text once.
pub fn of(package: &str) -> anyhow::Result<String> {
    let cargo = |words: &str| programs::output(programs::cargo().args(words.split(' ')));
    let linked = cargo(&format!("tree -p {package} -e normal,no-proc-macro --prefix none"))?;
    let host = programs::output(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let metadata = cargo(&format!("metadata --format-version 1 --filter-platform {host}"))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let (mut list, mut texts) = (String::new(), BTreeMap::<String, Vec<&str>>::new());
    for found in metadata["packages"].as_array().context("cargo listed no packages")? {
        let [name, version, license, home, manifest] =
            ["name", "version", "license", "repository", "manifest_path"]
                .map(|key| found[key].as_str().unwrap_or_default());
        if !linked.lines().any(|line| line.starts_with(&format!("{name} v{version}"))) {
            continue;
        }
        list += &format!("{name} {version}: {license} {home}\n");
        let (folder, depth) = match found["source"].is_null() {
            true => (programs::root(), 1),
            false => (Path::new(manifest).parent().unwrap_or(manifest.as_ref()), 3),
        };
        for entry in walkdir::WalkDir::new(folder).max_depth(depth) {
            let entry = entry?;
            let file = entry.file_name().to_string_lossy().to_uppercase();
            if entry.file_type().is_file() && (file.starts_with("LICENSE") || file == "COPYING") {
                texts.entry(fs::read_to_string(entry.path())?).or_default().push(name);
            }
        }
    }
    let texts =
        texts.iter().map(|(text, names)| format!("\n\n== {} ==\n\n{text}", names.join(", ")));
    Ok(list + &texts.collect::<String>())
}
