//! A table of text, which can be written back in the form in which it was read.

use std::io;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub const NUMBER_PUNCTUATION: [char; 2] = ['.', ','];
const DIGITS_IN_A_GROUP: usize = 3;
pub const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

#[derive(Clone)]
pub struct Sheet {
    pub rows: Vec<Vec<String>>,
    pub delimiter: u8,
    encoding: &'static Encoding,
    has_byte_order_mark: bool,
    has_crlf: bool,
}

impl Sheet {
    pub fn read(bytes: &[u8], delimiter: u8) -> io::Result<Self> {
        // Bytes of any other code page go through Windows-1252 and back unchanged.
        let without_bom = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
        let (text, encoding, _) = without_bom.decode(bytes);
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(delimiter);
        Ok(Self {
            rows: reader.from_reader(text.as_bytes()).deserialize().collect::<Result<_, _>>()?,
            delimiter,
            encoding,
            has_byte_order_mark: Encoding::for_bom(bytes).is_some(),
            has_crlf: text.split('\n').next().is_some_and(|line| line.ends_with('\r')),
        })
    }

    /// The cell's trimmed text, which is empty where the row is too short.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.trim())
    }

    pub fn set(&mut self, row: usize, column: usize, text: String) {
        let row = &mut self.rows[row];
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let end = if self.has_crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let start = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        let mut writer = csv::WriterBuilder::new();
        let mut writer = writer
            .flexible(true)
            .delimiter(self.delimiter)
            .terminator(end)
            .from_writer(Vec::from(start));
        self.rows.iter().try_for_each(|row| writer.write_record(row))?;
        writer.flush()?;
        let text = String::from_utf8_lossy(writer.get_ref());
        // `encoding_rs` reads UTF-16, where a byte order mark announces it, but does not write it.
        Ok(if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(&text).0.into_owned()
        })
    }
}

/// Reads a number such as `20.5`, `20,5` or `1.000,5`. Its last point or comma starts the decimals.
pub fn number_in(cell: &str) -> Option<f64> {
    let has_decimal_comma = cell.rfind(',') > cell.rfind('.');
    let thousands_separator = if has_decimal_comma { '.' } else { ',' };
    let plain = cell.replace(thousands_separator, "").replace(',', ".");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The decimal separator of a number. `None` for one such as `20`, and for one such as `1,000`,
/// whose comma could equally separate thousands.
pub fn decimal_separator_in(number: &str) -> Option<&str> {
    let (index, separator) = number.rmatch_indices(NUMBER_PUNCTUATION).next()?;
    let has_both = NUMBER_PUNCTUATION.iter().all(|&separator| number.contains(separator));
    (has_both || number[index + 1..].len() != DIGITS_IN_A_GROUP).then_some(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_not_taken_for_decimals() {
        for (cell, separator) in [("1.000,5", ","), ("1,000.50", "."), ("1000,5", ",")] {
            assert_eq!(
                (number_in(cell), decimal_separator_in(cell)),
                (Some(1000.5), Some(separator))
            );
        }
        assert_eq!(["1,000", "1.000", "20"].map(decimal_separator_in), [None; 3]);
        assert_eq!(["20", "", "-", "05.10.2026"].map(number_in), [Some(20.0), None, None, None]);
    }
}
