//! Runs the real binary in a folder of its own.

pub mod nbt;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use spawnlab::Estimate;

pub const ROOM: &str = include_str!("../../examples/room.toml");
pub const TOWER: &str = include_str!("../../examples/tower.toml");

pub struct Desk(tempfile::TempDir);

impl Desk {
    /// A folder with `room.toml` and `tower.toml`.
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.put("room.toml", ROOM).put("tower.toml", TOWER);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    /// Copies a file or folder of `tests/cases` to a name.
    pub fn copy_case(&self, case: &str, name: &str) -> &Self {
        let path = Path::new("tests/cases").join(case);
        let Ok(entries) = path.read_dir() else {
            return self.put(name, std::fs::read(path).unwrap());
        };
        for entry in entries {
            let own = entry.unwrap().file_name().into_string().unwrap();
            self.copy_case(&format!("{case}/{own}"), &format!("{name}/{own}"));
        }
        self
    }

    pub fn text(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The bytes of every file under a folder.
    pub fn files(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        fn under(path: &Path) -> Vec<PathBuf> {
            path.read_dir().map_or(vec![path.into()], |entries| {
                entries
                    .flat_map(|entry| under(&entry.unwrap().path()))
                    .collect()
            })
        }
        let read = |path: PathBuf| {
            (
                path.strip_prefix(self.path(folder)).unwrap().into(),
                std::fs::read(&path).unwrap(),
            )
        };
        under(&self.path(folder)).into_iter().map(read).collect()
    }

    /// Words are parted by spaces; `␣` is a space inside one.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spawnlab"));
        command
            .current_dir(self.0.path())
            .args(line.split_whitespace().map(|word| word.replace('␣', " ")));
        command
    }

    #[track_caller]
    fn ends_with(&self, line: &str, status: i32) -> Output {
        let output = self.command(line).output().unwrap();
        assert_eq!(
            output.status.code(),
            Some(status),
            "{line}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        String::from_utf8(self.ends_with(line, 0).stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let document: Value = serde_json::from_str(&self.run(&format!("{line} --json"))).unwrap();
        assert_eq!(document["format"], 1);
        document
    }

    /// What `simulate` says of a file that was handed out, from nothing but itself and its row's `flags`.
    #[track_caller]
    pub fn rated_again(&self, row: &Value, file: &str, more: &str) -> Value {
        let flags = row["flags"].as_array().unwrap().iter();
        let mut command = self.command(&format!("simulate --json --seed 99 {more}"));
        command
            .arg(row[file].as_str().unwrap())
            .args(flags.map(|word| word.as_str().unwrap()));
        let output = command.output().unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// The command must end as bad input, with a message that has each of some texts.
    #[track_caller]
    pub fn refuses(&self, line: &str, texts: &[&str]) {
        let message = String::from_utf8(self.ends_with(line, 2).stderr).unwrap();
        assert!(
            texts.iter().all(|text| message.contains(text)),
            "{line}: {texts:?} are not all in: {message}"
        );
    }
}

#[track_caller]
pub fn estimate(value: &Value) -> Estimate {
    serde_json::from_value(value.clone()).unwrap()
}

/// How many combined errors the first is above `factor` times the second.
#[track_caller]
pub fn errors_above(a: &Value, factor: f64, b: &Value) -> f64 {
    let a = estimate(a);
    let b = estimate(b);
    (a.mean - factor * b.mean) / a.stderr.hypot(factor * b.stderr)
}

/// The value in an answer's row of assumptions for some key; empty if it has no such row.
pub fn assumed<'a>(answer: &'a Value, key: &str) -> &'a str {
    let row = answer["assumptions"]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["key"] == key);
    row.map_or("", |row| row["value"].as_str().unwrap())
}

/// Whether one of an answer's warnings has some text.
pub fn warns(answer: &Value, text: &str) -> bool {
    answer["warnings"].to_string().contains(text)
}

/// A build as a schematic with no name.
pub fn litematic(version: &str, build: &str) -> Vec<u8> {
    let text = format!("version = '{version}'\nplayers = [[0, 0, 0]]\nbuild = '''{build}'''");
    spawnlab::internals::litematic_of(&spawnlab::Scene::parse(&text, "farm").unwrap(), "Unnamed")
        .unwrap()
}

/// A scene's rate, to 1%.
pub fn rate(keys: &str, build: &str) -> spawnlab::Rate {
    let text = format!("{keys}\nbuild = '''\n{build}\n'''");
    let mut options = spawnlab::Options::default();
    options.effort = spawnlab::Effort::Precision(0.01);
    spawnlab::simulate(&spawnlab::Scene::parse(&text, "scene").unwrap(), &options).unwrap()
}

/// The first rate must be `factor` times the second, within four errors.
#[track_caller]
pub fn assert_ratio(a: &spawnlab::Rate, factor: f64, b: &spawnlab::Rate) {
    let [a, b] = [a.in_farm, b.in_farm];
    let error = a.stderr.hypot(factor * b.stderr);
    assert!(
        b.mean > 0.0 && (a.mean - factor * b.mean).abs() <= 4.0 * error,
        "{a} is not {factor} times {b}"
    );
}
