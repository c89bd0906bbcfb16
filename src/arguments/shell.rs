//! Splits a typed command into words, and quotes words for a printed one, as each platform does.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    Posix,
    /// What cmd and PowerShell have in common.
    Windows,
}

impl Shell {
    pub const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// The words of `text`, or `None` if a quote is never closed.
    pub fn split(self, text: &str) -> Option<Vec<String>> {
        match self {
            Self::Posix => shlex::split(text),
            Self::Windows => split_for_windows(text),
        }
    }

    /// Quotes `word` for a command that the user pastes into their shell.
    pub fn quote(self, word: &str) -> String {
        match self {
            Self::Posix => shlex::try_quote(word).unwrap_or_default().into_owned(),
            Self::Windows if is_plain_on_windows(word) => word.to_owned(),
            Self::Windows => in_double_quotes(word),
        }
    }

    /// Joins `words` into a command that [`Self::split`] reads back. The command may itself be
    /// quoted after `--program`, so on Windows it has single quotes: cmd and PowerShell do not
    /// agree on how to escape double ones.
    pub fn join(self, words: &[String]) -> String {
        let quote = |word: &String| {
            let quoted = self.quote(word);
            let single = format!("'{word}'");
            let reads_back = || self.split(&single).is_some_and(|read| read == [word.as_str()]);
            if self == Self::Windows && quoted != *word && reads_back() { single } else { quoted }
        };
        words.iter().map(quote).collect::<Vec<_>>().join(" ")
    }
}

/// Quotes `word` for this platform's shell.
pub fn quoted(word: &str) -> String {
    Shell::NATIVE.quote(word)
}

fn is_plain_on_windows(word: &str) -> bool {
    !word.is_empty()
        && word.chars().all(|symbol| symbol.is_alphanumeric() || r"\/._-:+".contains(symbol))
}

/// Quotes `word` as Windows programs expect. Backslashes are doubled only before a quote.
fn in_double_quotes(word: &str) -> String {
    let with_backslashes_doubled = |part: &str| {
        let at_end = &part[part.trim_end_matches('\\').len()..];
        format!("{part}{at_end}")
    };
    let parts: Vec<_> = word.split('"').map(with_backslashes_doubled).collect();
    format!("\"{}\"", parts.join("\\\""))
}

/// Splits by the rules of Windows programs. A whole word may also be in single quotes, as in
/// PowerShell, and any other single quote is an apostrophe.
fn split_for_windows(text: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let (word, after) = single_quoted_word(rest).or_else(|| windows_word(rest))?;
        words.push(word);
        rest = after.trim_start();
    }
    Some(words)
}

/// If `text` starts with a word in single quotes, gives that word and what follows it.
fn single_quoted_word(text: &str) -> Option<(String, &str)> {
    let inside = text.strip_prefix('\'')?;
    let mut ends =
        inside.match_indices('\'').map(|(index, _)| (&inside[..index], &inside[index + 1..]));
    let (word, after) =
        ends.find(|(_, after)| after.chars().next().is_none_or(char::is_whitespace))?;
    Some((word.to_owned(), after))
}

/// The first word of `text`, and what follows it. `None` if a double quote is never closed.
fn windows_word(text: &str) -> Option<(String, &str)> {
    let mut word = String::new();
    let mut is_quoted = false;
    let mut backslashes = 0_usize;
    for (index, symbol) in text.char_indices() {
        match symbol {
            '"' => {
                // Before a quote, a pair of backslashes is one, and an odd one makes the quote plain.
                word.truncate(word.len() - backslashes.div_ceil(2));
                if backslashes % 2 == 1 {
                    word.push('"');
                } else {
                    is_quoted = !is_quoted;
                }
            }
            _ if symbol.is_whitespace() && !is_quoted => return Some((word, &text[index..])),
            _ => word.push(symbol),
        }
        backslashes = if symbol == '\\' { backslashes + 1 } else { 0 };
    }
    (!is_quoted).then_some((word, ""))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;

    #[test]
    fn on_windows_backslashes_and_apostrophes_are_part_of_a_word() {
        for (typed, words) in [
            (r"class\O'Brien\m.exe", &[r"class\O'Brien\m.exe"][..]),
            (r#""C:\My Mice\m.exe"  a\b \\host\c"#, &[r"C:\My Mice\m.exe", r"a\b", r"\\host\c"]),
            (r"py 'Zoë O'Brien\m.py' 'tis", &["py", r"Zoë O'Brien\m.py", "'tis"]),
            (r#"py -c "print(\"hi\")" "" "a b\\""#, &["py", "-c", r#"print("hi")"#, "", r"a b\"]),
        ] {
            assert_eq!(Shell::Windows.split(typed).unwrap(), words, "{typed}");
        }
        assert_eq!(Shell::Windows.split(r#"py "m.py"#), None);
    }

    #[test]
    fn a_windows_word_is_quoted_only_in_ways_that_cmd_and_powershell_share() {
        for (word, printed) in [
            (r"class\good\main.c", r"class\good\main.c"),
            (r"élève\m.exe", r"élève\m.exe"),
            (r"class\O'Brien", r#""class\O'Brien""#),
            (r"a b&c;(d)\", r#""a b&c;(d)\\""#),
            ("@=5", r#""@=5""#),
        ] {
            assert_eq!(Shell::Windows.quote(word), printed);
        }
        let command = Shell::Windows.join(&["py".into(), r"my mice\m.py".into()]);
        assert_eq!(Shell::Windows.quote(&command), r#""py 'my mice\m.py'""#);
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn what_is_quoted_or_joined_is_read_back(words in prop::collection::vec(r#"[aé \\"'$]{0,6}"#, 1..4)) {
            for shell in [Shell::Posix, Shell::Windows] {
                let quoted: Vec<_> = words.iter().map(|word| shell.quote(word)).collect();
                prop_assert_eq!(shell.split(&quoted.join(" ")), Some(words.clone()));
                prop_assert_eq!(shell.split(&shell.join(&words)), Some(words.clone()));
            }
        }
    }
}
