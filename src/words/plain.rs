//! Numbers and names as they appear in sentences.

/// A whole number with commas between the thousands.
pub fn commas(number: impl ToString) -> String {
    let text = number.to_string();
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    let mut grouped = String::from(sign);
    for (i, digit) in digits.chars().enumerate() {
        if i > 0 && (digits.len() - i).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// A number with so many decimals, and commas.
pub fn decimal(number: f64, decimals: usize) -> String {
    let text = format!("{number:.decimals$}");
    match text.split_once('.') {
        Some((whole, fraction)) => format!("{}.{fraction}", commas(whole)),
        None => commas(text),
    }
}

/// A number with at least two digits that count.
pub fn two_digits(number: f64) -> String {
    let decimals = if number == 0.0 {
        0.0
    } else {
        (1.0 - number.abs().log10().floor()).clamp(0.0, 6.0)
    };
    decimal(number, decimals as usize)
}

/// A share as a percentage, with two digits that count.
pub fn percent(share: f64) -> String {
    format!("{}%", two_digits(100.0 * share))
}

/// Cuts users' text to a length that a message can quote.
pub fn shorten(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A name as the tables spell it: lower case, and without the game's namespace.
pub fn plain_name(name: &str) -> String {
    let name = name.trim().to_lowercase();
    name.strip_prefix("minecraft:").unwrap_or(&name).to_owned()
}

/// Text from a Chinese keyboard or a web page, with plain digits, marks and spaces.
pub fn half_width(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = |letter: char| match letter {
        '！'..='～' => char::from_u32(letter as u32 - FULL_WIDTH_OFFSET).unwrap_or(letter),
        '\u{3000}' | '\u{a0}' => ' ',
        '、' => ',',
        '−' => '-',
        _ => letter,
    };
    text.chars().map(plain).collect()
}

/// A word as a POSIX shell must be given it, since a file's own text may be in it.
pub fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_=.,:/%+…".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if word
        .chars()
        .all(|letter| is_plain(letter) || "*[] ".contains(letter))
    {
        // Windows knows these quotes too.
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(
            [commas(999), commas(-1000), commas(1234567)],
            ["999", "-1,000", "1,234,567"]
        );
        assert_eq!(decimal(-12345.678, 1), "-12,345.7");
    }
}
