//! Takes the user's own files out of the paths that a program may read.

use std::{fs, path::PathBuf};

/// The real paths of those `wanted` that exist. A folder that holds a `private` path is replaced by
/// its other contents, as a rule can only allow a whole folder.
pub fn without_private(
    wanted: impl IntoIterator<Item = PathBuf>,
    private: &[PathBuf],
) -> Vec<PathBuf> {
    let mut waiting: Vec<_> = wanted.into_iter().flat_map(|path| path.canonicalize()).collect();
    let mut readable = Vec::new();
    while let Some(path) = waiting.pop() {
        if !private.iter().any(|private| private.starts_with(&path)) {
            readable.push(path);
        } else if !private.contains(&path) {
            let entries = fs::read_dir(path).into_iter().flatten().flatten();
            waiting.extend(entries.map(|entry| entry.path()).filter(|path| !path.is_symlink()));
        }
    }
    readable.sort();
    // What lies in a readable folder needs no rule of its own.
    readable.dedup_by(|path, folder| path.starts_with(folder));
    readable
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_class_inside_a_readable_folder_is_left_out_by_any_name() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        for name in ["lib/python", "course/class/ann", "course/tools"] {
            fs::create_dir_all(root.join(name)).unwrap();
        }
        std::os::unix::fs::symlink("course/class", root.join("link")).unwrap();
        let wanted = ["", "lib/python", "missing"].map(|name| root.join(name));
        assert_eq!(
            without_private(wanted, &[root.join("course/class")]),
            ["course/tools", "lib"].map(|name| root.join(name))
        );
    }
}
