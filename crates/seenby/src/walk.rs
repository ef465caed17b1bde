//! Lists the files in a folder.

use std::path::{Path, PathBuf};

/// Every file under `folder`, in order, except hidden ones and those that `.gitignore` names.
pub fn files_in(folder: &Path) -> impl Iterator<Item = anyhow::Result<PathBuf>> + use<> {
    ignore::WalkBuilder::new(folder)
        .require_git(false)
        .git_global(false)
        .ignore(false)
        .follow_links(true)
        .sort_by_file_name(Ord::cmp)
        .build()
        .filter_map(|entry| match entry {
            Ok(entry) => entry.file_type()?.is_file().then(|| Ok(entry.into_path())),
            // A link back to a parent hides nothing, so only failures to read are reported.
            Err(error) => error.io_error().is_some().then(|| Err(anyhow::anyhow!("{error}"))),
        })
}
