//! The C library, as a prefix that CMake finds.

use std::path::Path;

use super::{Build, Files, tree};

pub fn files(build: &Build) -> anyhow::Result<Files> {
    let mut files = tree("adapters/c/include", "include")?;
    files.extend(tree("adapters/c/cmake", "lib/cmake/seenby")?);
    for library in build.libraries("seenby-c")? {
        let is_run = library.extension().is_some_and(|ending| ending == "dll" || ending == "pdb");
        let folder = Path::new(if is_run { "bin" } else { "lib" });
        files.push((library.clone(), folder.join(library.file_name().unwrap_or_default())));
    }
    Ok(files)
}
