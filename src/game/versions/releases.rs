//! From the release that a user names, or a file's data version, to the rule set that serves it.

use std::sync::LazyLock;

use crate::error::{Error, Result};
use crate::game::{RULE_SETS, RuleSet, table};
use crate::words::{Sentence, listed, message_for, msg, shorten, verbatim};

#[derive(Debug, Clone, Copy)]
pub struct Release {
    pub name: &'static str,
    pub data_version: i32,
    pub rules: Option<&'static RuleSet>,
}

static RELEASES: LazyLock<Vec<Release>> = LazyLock::new(|| {
    let release = |row: table::Row| Release {
        name: row.text("release"),
        data_version: row.number("data_version"),
        rules: RuleSet::named(row.text("rules")),
    };
    table::rows(include_str!("../../../data/releases.tsv"))
        .map(release)
        .collect()
});

/// The releases of the game that are known, oldest first.
///
/// ```
/// assert!(spawnlab::releases().contains(&"1.21.4"));
/// ```
pub fn releases() -> Vec<&'static str> {
    RELEASES.iter().map(|release| release.name).collect()
}

impl Release {
    /// The first data version whose blocks have their present kind of names.
    pub const FLATTENING: i32 = 1451;
    /// The first data version whose overworld starts at Y −64.
    pub const DEEPER_WORLD: i32 = 2825;

    /// The data version of a release that a built-in table names.
    pub fn data_version_of(name: &str) -> i32 {
        RELEASES
            .iter()
            .find(|release| release.name == name)
            .expect("a known release")
            .data_version
    }

    /// The release that wrote a file. A snapshot counts as the release that it led to.
    pub fn that_wrote(data_version: i32) -> Self {
        let later = RELEASES
            .iter()
            .find(|release| release.data_version >= data_version);
        *later.unwrap_or(&RELEASES[RELEASES.len() - 1])
    }

    pub fn served_by(rules: &RuleSet) -> impl DoubleEndedIterator<Item = &'static Self> {
        RELEASES
            .iter()
            .filter(move |release| release.rules.is_some_and(|own| own.name == rules.name))
    }

    pub fn last_of(rules: &RuleSet) -> &'static Self {
        Self::served_by(rules)
            .next_back()
            .expect("every rule set serves a release")
    }

    /// Its own rule set, or else the nearest.
    pub fn nearest_rules(self) -> &'static RuleSet {
        let stand_in = || RuleSet::named(stand_in_for(self.data_version)?.text("rules"));
        self.rules
            .or_else(stand_in)
            .unwrap_or(&RULE_SETS[RULE_SETS.len() - 1])
    }

    /// The last release whose rules are known.
    pub fn newest() -> &'static Self {
        Self::last_of(&RULE_SETS[RULE_SETS.len() - 1])
    }
}

/// For a release whose own rules were never read: the rule set that stands in, and what is known to
/// differ.
fn stand_in_for(data_version: i32) -> Option<table::Row> {
    table::rows(include_str!("../../../data/stand-ins.tsv")).find(|row| {
        let first = Release::data_version_of(row.text("first"));
        let last = Release::data_version_of(row.text("last"));
        (first..=last).contains(&data_version)
    })
}

/// A release and the rule set that stands for it.
#[derive(Debug, Clone)]
pub struct Version {
    pub release: String,
    pub data_version: i32,
    pub rules: &'static RuleSet,
}

fn numbers(release: &str) -> Option<Vec<u32>> {
    release.split('.').map(|part| part.parse().ok()).collect()
}

impl Version {
    pub fn parse(text: &str) -> Result<Self> {
        let text = text.trim();
        let lower = text.to_lowercase();
        let digits = lower
            .trim_start_matches("minecraft")
            .trim_start_matches("java")
            .trim_start_matches("mc");
        let digits = digits.trim_start().trim_start_matches('v');
        let release = digits.strip_suffix(".0").unwrap_or(digits).to_owned();
        let newest = Release::newest();
        let later =
            numbers(&release).is_some_and(|own| own.len() > 1 && Some(own) > numbers(newest.name));
        let known = RELEASES.iter().find(|known| known.name == release);
        // A patch that came after these tables is taken to change nothing.
        let patched = || {
            let (year_and_drop, _) = release
                .rsplit_once('.')
                .filter(|_| numbers(&release).is_some())?;
            RELEASES
                .iter()
                .find(|known| known.name == year_and_drop && !known.name.starts_with("1."))
        };
        let served = if later {
            Some(newest)
        } else {
            known.or_else(patched)
        };
        let Some(served) = served else {
            let all = listed(RULE_SETS.iter().map(|rules| verbatim(rules.name)));
            return Err(
                Error::unsupported(msg!("rules-none", release = shorten(text)))
                    .fix(msg!("rules-none-fix", all)),
            );
        };
        Ok(Self {
            release,
            data_version: served.data_version,
            rules: served.nearest_rules(),
        })
    }

    /// What is known to differ, if the release runs on the rules of a neighbour.
    pub fn differences(&self) -> Option<Sentence> {
        Some(message_for(
            "rules-differ",
            stand_in_for(self.data_version)?.text("differences"),
        ))
    }

    /// Whether it is some known release, or a later one.
    pub fn is_from(&self, release: &str) -> bool {
        self.data_version >= Release::data_version_of(release)
    }

    /// Whether the release is later than the last whose rules are known.
    pub fn is_too_new(&self) -> bool {
        numbers(&self.release) > numbers(Release::newest().name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releases_map_to_rule_sets() {
        let served = [
            ("1.20.1", "1.20.4"),
            ("1.21.0", "1.21"),
            ("1.21.8", "1.21.7"),
            ("1.21.9", "1.21.10"),
            ("26.3", "26.3"),
            ("26.1.2", "26.1"),
            ("26.1.3", "26.1"),
        ];
        for (release, rules) in served {
            let version = Version::parse(release).unwrap();
            assert_eq!((version.rules.name, version.is_too_new()), (rules, false));
        }
        for later in ["26.3.1", "26.4", "27.1"] {
            assert!(Version::parse(later).unwrap().is_too_new());
        }
        let nearest = [
            ("1.13", "1.13.2"),
            ("1.16.1", "1.16.5"),
            ("1.17.1", "1.16.5"),
            ("1.18.1", "1.18.2"),
        ];
        for (release, rules) in nearest {
            assert_eq!(Version::parse(release).unwrap().rules.name, rules);
        }
        for release in RELEASES.iter() {
            let version = Version::parse(release.name).unwrap();
            let is_flagged = version.differences().is_some() || version.is_too_new();
            assert_eq!(is_flagged, release.rules.is_none(), "{}", release.name);
        }
        for none in ["1.12.2", "1.22", "latest", ""] {
            assert!(
                Version::parse(none)
                    .unwrap_err()
                    .to_string()
                    .contains("1.13.2, 1.16.5")
            );
        }
    }
}
