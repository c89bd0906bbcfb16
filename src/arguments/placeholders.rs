//! Makes a command printable when the font lacks a letter of its file's name or of a maze's sign.

use super::{Shell, quoted};

/// `command`, with a placeholder for each value that cannot be shown, and a note on what it is for.
pub fn spelled_with(command: &str, has_letter: fn(char) -> bool) -> String {
    let can_show =
        |word: &str| word.chars().all(|letter| has_letter(letter) && !letter.is_control());
    if can_show(command) {
        return command.to_owned();
    }
    let words = Shell::NATIVE.split(command).unwrap_or_default();
    let (mut shown, mut notes) = (Vec::new(), Vec::new());
    for (index, word) in words.iter().enumerate() {
        if can_show(word) {
            shown.push(quoted(word));
            continue;
        }
        let option = words[index.saturating_sub(1)].as_str();
        let (placeholder, note) = match (option, word.rsplit_once('=')) {
            ("--file", _) => ("FILE".to_owned(), "FILE is the maze's file"),
            ("--cost", Some((_, cost))) => (format!("SIGN={cost}"), "SIGN is a sign in the file"),
            _ => ("SIGN".to_owned(), "SIGN is a sign in the file"),
        };
        shown.push(placeholder);
        notes.push(note);
    }
    notes.dedup();
    format!("{}     ({})", shown.join(" "), notes.join(", and "))
}
