//! Puts the library's English into Simplified Chinese.
//!
//! Sentences are made of phrases, and `data/words/zh.tsv` has the Chinese for each. The longest
//! phrase that a text holds is replaced first, and then what is around it and inside it. In a
//! phrase, `#` stands for numbers, `{~}` for a name of a few words, `{}` for any text, and `(s)` for
//! a plural's ending. The Chinese has `{}` for each of those in order, or `{1}`, `{2}` and so on.

use std::cmp::Reverse;
use std::sync::{LazyLock, OnceLock};

use itertools::Itertools;
use regex_lite::{Captures, Regex};

use super::plural;

/// Around text that must stay as it is, such as a flag or a user's own name for something.
pub const KEPT: [char; 2] = ['\u{e000}', '\u{e001}'];
/// Stands for such text while the rest is translated.
const PLACEHOLDER: char = '\u{e002}';
/// One number, a position, or a number with its error.
const NUMBERS: &str = r"([-−+]?\d(?:[,.]?\d)*%?(?: (?:± )?-?\d(?:[,.]?\d)*%?)*)";
const NAME: &str = r"([A-Za-z_]+(?: [a-z_]+){0,2}?)";

struct Phrase {
    english: String,
    chinese: String,
    /// Its longest plain part, but for the first letter. Most texts are ruled out by this.
    needle: String,
    pattern: OnceLock<Regex>,
}

impl Phrase {
    fn new(english: &str, chinese: &str) -> Self {
        let parts = english.split(['#', '{', '}', '(', ')']);
        let longest = parts.max_by_key(|part| part.len()).unwrap_or_default();
        Self {
            english: english.into(),
            chinese: chinese.into(),
            needle: longest.chars().skip(1).collect(),
            pattern: OnceLock::new(),
        }
    }

    fn compile(&self) -> Regex {
        let mut pattern = regex_lite::escape(&self.english)
            .replace(r"\(s\)", "s?")
            .replace(r"\(es\)", "(?:es)?")
            .replace(r"\{\}", "(.+?)")
            .replace(r"\{\~\}", NAME)
            .replace(r"\#", NUMBERS);
        // It may start a sentence. A lone "A" is the first side of a comparison.
        if pattern.starts_with(|first: char| first.is_ascii_lowercase()) && self.english != "a" {
            pattern = format!("(?i:{}){}", &pattern[..1], &pattern[1..]);
        }
        Regex::new(&pattern).expect("a sound phrase")
    }

    /// Not inside a word, a block's name or a file's.
    fn find<'t>(&self, text: &'t str) -> Option<Captures<'t>> {
        let is_whole = |found: &Captures| {
            let range = found.get(0).map_or(0..0, |all| all.range());
            let joins = |mut outward: Box<dyn Iterator<Item = char> + '_>| match outward.next() {
                Some('.' | '-' | '/' | '\'') => outward
                    .next()
                    .is_some_and(|next| next.is_ascii_alphanumeric()),
                next => next
                    .is_some_and(|next| next.is_ascii_alphanumeric() || next == '_' || next == '='),
            };
            !joins(Box::new(text[..range.start].chars().rev()))
                && !joins(Box::new(text[range.end..].chars()))
        };
        let pattern = || self.pattern.get_or_init(|| self.compile());
        text.contains(&self.needle)
            .then(|| pattern().captures_iter(text).find(is_whole))?
    }
}

fn pairs(table: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    table
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once('\t'))
}

/// The longest first.
static PHRASES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
    let mut all = pairs(include_str!("../../data/words/zh.tsv"))
        .map(|(english, chinese)| Phrase::new(english, chinese))
        .collect_vec();
    let mobs = pairs(include_str!("../../data/mob-names.tsv"));
    for (name, chinese) in mobs.chain(pairs(include_str!("../../data/words/zh-names.tsv"))) {
        let spaced = name.replace('_', " ");
        all.push(Phrase::new(
            &format!("a {spaced} farm"),
            &format!("{chinese}农场"),
        ));
        let forms = [name.to_owned(), spaced, plural(name)];
        all.extend(forms.iter().unique().map(|form| Phrase::new(form, chinese)));
    }
    all.sort_by_key(|phrase| Reverse(phrase.english.replace("(s)", "").len()));
    all
});

/// A phrase that the whole text lacks is in no part of it, so each part goes on from the phrase that
/// was found.
fn replace_phrases(text: &str, phrases: &[Phrase]) -> String {
    if !text.contains(|letter: char| letter.is_ascii_alphabetic()) {
        return text.into();
    }
    let mut numbered = phrases.iter().enumerate();
    let Some((number, found)) =
        numbered.find_map(|(number, phrase)| Some((number, phrase.find(text)?)))
    else {
        return text.into();
    };
    let rest = &phrases[number..];
    let mut chinese = phrases[number].chinese.clone();
    for (number, part) in found.iter().flatten().enumerate().skip(1) {
        let part = replace_phrases(part.as_str(), rest);
        chinese = chinese
            .replacen("{}", &part, 1)
            .replace(&format!("{{{number}}}"), &part);
    }
    let all = found.get(0).map_or(0..0, |all| all.range());
    replace_phrases(&text[..all.start], rest) + &chinese + &replace_phrases(&text[all.end..], rest)
}

fn is_wide(letter: char) -> bool {
    ('\u{2e80}'..KEPT[0]).contains(&letter) || letter >= '\u{ff00}'
}

/// Chinese has marks of its own, and no spaces between its words.
fn punctuate(text: &str) -> String {
    const MARKS: [(&str, &str); 7] = [
        (", ", "，"),
        ("; ", "；"),
        (": ", "："),
        (". ", "。"),
        (" (", "（"),
        ("(", "（"),
        (")", "）"),
    ];
    let ended = format!("{text} ");
    let marked = MARKS
        .iter()
        .fold(ended, |text, (own, wide)| text.replace(own, wide));
    let is_mark = |letter: char| "，；：。（）".contains(letter);
    marked.split_whitespace().fold(String::new(), |all, word| {
        let sides = all.chars().next_back().zip(word.chars().next());
        let is_close =
            sides.is_none_or(|(a, b)| (is_wide(a) && is_wide(b)) || is_mark(a) || is_mark(b));
        all + if is_close { "" } else { " " } + word
    })
}

/// Marks a text as one that is not to be translated.
pub fn kept(text: &str) -> String {
    format!("{}{}{}", KEPT[0], text.replace(KEPT, ""), KEPT[1])
}

/// What is in `backticks` or "quotes", or is [`kept`], stays as it is.
pub fn in_chinese(text: &str) -> String {
    static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
        let [open, close] = KEPT;
        Regex::new(&format!(
            "{open}[^{close}]*{close}?|`[^`]*`|\"[^\"]*\"|{PLACEHOLDER}"
        ))
        .expect("a sound pattern")
    });
    let open = QUOTED.replace_all(text, PLACEHOLDER.to_string());
    let translated = replace_phrases(&open, &PHRASES);
    if translated == open {
        return text.replace(KEPT, "");
    }
    let quoted = QUOTED
        .find_iter(text)
        .map(|found| found.as_str().replace(KEPT, ""));
    let translated = punctuate(&translated);
    translated
        .split(PLACEHOLDER)
        .map(str::to_owned)
        .interleave(quoted)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_nest_and_users_text_stays() {
        let cases = [
            (
                "A creeper farm: 5,102 ± 48 gunpowder from 4,900 ± 40 creepers per hour",
                "苦力怕农场：每小时 5,102 ± 48 火药，来自 4,900 ± 40 苦力怕",
            ),
            (
                "chunk 3 -2 is no slime chunk with the seed 0.",
                "种子为 0 时，区块 3 -2 不是史莱姆区块。",
            ),
            (
                "`water` is from a later release, and is taken as `lava`",
                "`water` 来自更新的版本，视为 `lava`",
            ),
            ("water_bucket, creeper.schem", "water_bucket, creeper.schem"),
            (
                &format!("see {}", kept("--for creeper")),
                "参见 --for creeper",
            ),
        ];
        for (english, chinese) in cases {
            assert_eq!(in_chinese(english), chinese);
        }
    }

    #[test]
    fn every_phrase_has_a_place_for_each_of_its_parts() {
        for phrase in PHRASES.iter() {
            let places = phrase.chinese.matches('{').count();
            assert_eq!(
                phrase.compile().captures_len() - 1,
                places,
                "{}",
                phrase.english
            );
        }
    }
}
