//! Accepts tables from numerical programs, which write 1 as `1.0` or `1.000e+00`.

use std::borrow::Cow;

use super::alphabet::is_filler;

/// `text`, with every row of such numbers written as plain digits.
pub fn as_digits(text: &str) -> Cow<'_, str> {
    if !text.lines().any(is_row_of_decimals) {
        return text.into();
    }
    let mut plain = String::new();
    for line in text.split_inclusive('\n') {
        if is_row_of_decimals(line) {
            // Each number's first character is its value, and the rest of it goes.
            let mut previous = ' ';
            for symbol in line.chars() {
                if is_filler(previous) || is_filler(symbol) {
                    plain.push(symbol);
                }
                previous = symbol;
            }
        } else {
            plain.push_str(line);
        }
    }
    plain.into()
}

fn is_row_of_decimals(line: &str) -> bool {
    let numbers = || line.split(is_filler).filter(|number| !number.is_empty());
    let is_digit = |number: &str| match number.as_bytes() {
        [b'0'..=b'9'] => true,
        [digit @ b'0'..=b'9', b'.' | b'e' | b'E', ..] => {
            number.parse() == Ok(f64::from(digit - b'0'))
        }
        _ => false,
    };
    numbers().all(is_digit) && numbers().count() > 2 && numbers().any(|number| number.len() > 1)
}
