//! Turns a typed or pasted path into a real one, and finds a name that no file has yet.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// Takes off quotes, and reads `~/` and a file manager's `file://`.
pub fn typed_path(text: &str) -> PathBuf {
    let bare = text.trim().trim_matches(['"', '\'']);
    if let Some(address) = bare.strip_prefix("file://") {
        let path = percent_decode_str(address).decode_utf8_lossy();
        // On Windows, `file:///C:/maze.txt` has a slash before the drive letter.
        let path = if cfg!(windows) { path.trim_start_matches('/') } else { &path };
        return path.into();
    }
    match (bare.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => bare.into(),
    }
}

/// The path in pasted `text`, if that is one absolute path. File managers copy a file as its path.
pub fn pasted_path(text: &str) -> Option<PathBuf> {
    let path = typed_path(text);
    (path.is_absolute() && text.trim().lines().count() == 1).then_some(path)
}

/// `path`, or if that is taken, the first of `name-2.ext`, `name-3.ext` and so on that is not.
pub fn unused_name(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    let numbered = (2..).map(|number| path.with_file_name(format!("{stem}-{number}{extension}")));
    std::iter::once(path.to_owned()).chain(numbered).find(|name| !name.exists()).unwrap_or_default()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_addresses_name_the_same_file() {
        for text in
            ["/my maze.txt\n", "'/my maze.txt'", "\"/my maze.txt\"", "file:///my%20maze.txt\r\n"]
        {
            assert_eq!(typed_path(text), PathBuf::from("/my maze.txt"), "{text}");
        }
    }
}
