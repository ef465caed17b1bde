//! The files that repeat what the Rust source says.

use std::{env, fs};

#[test]
fn the_header_is_what_the_source_generates() {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let bindings = cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate();
    let mut header = Vec::new();
    bindings.unwrap().write(&mut header);
    if env::var_os("SEENBY_REWRITE").is_some() {
        fs::write("include/seenby.h", &header).unwrap();
    }
    let kept = fs::read_to_string("include/seenby.h").unwrap();
    let is_current = kept.lines().eq(str::from_utf8(&header).unwrap().lines());
    assert!(is_current, "run SEENBY_REWRITE=1 cargo test -p seenby-c");
}

#[test]
fn the_packages_have_the_crates_version() {
    for file in ["cmake/seenbyConfigVersion.cmake", "../godot/addons/seenby/plugin.cfg"] {
        let quoted = concat!('"', env!("CARGO_PKG_VERSION"), '"');
        assert!(fs::read_to_string(file).unwrap().contains(quoted), "{file}");
    }
}
