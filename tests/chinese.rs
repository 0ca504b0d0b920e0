//! `--lang zh`.

use crate::common::Desk;

/// The names that Chinese players write in Latin letters too.
const LATIN: &str = "spawnlab Minecraft Java Paper Spigot Purpur Litematica WorldEdit Sponge";

/// Takes out what is typed as it stands: quoted text, flags with their values, ids and files' names.
fn without_what_is_typed(line: &str) -> String {
    let typed = r#"`[^`]*`|"[^"]*"|“[^”]*”|--[ -~]*|[\w./-]*[_./=\[][!-~]*"#;
    let typed = regex_lite::Regex::new(typed).unwrap();
    typed.replace_all(line, " ").into()
}

fn english_in(text: &str, own_words: &[&str]) -> Vec<String> {
    let is_english = |word: &str| {
        word.chars().filter(char::is_ascii_lowercase).count() > 1
            && !LATIN.split(' ').any(|name| name == word)
            && !own_words.contains(&word)
    };
    let has_english = |line: &&str| {
        let rest = without_what_is_typed(line);
        rest.split(|letter: char| !letter.is_ascii_alphabetic())
            .any(is_english)
    };
    text.lines()
        .filter(has_english)
        .map(str::to_owned)
        .collect()
}

#[test]
fn no_answer_or_picture_has_english_left() {
    let desk = Desk::new();
    desk.put(
        "the farm.litematic",
        include_bytes!("../examples/farm.litematic"),
    );
    desk.put(
        "switch.toml",
        include_str!("../examples/layouts/switch.toml"),
    );
    desk.put("iron.toml", include_str!("../examples/iron.toml"));
    for case in [
        "outpost-world",
        "slime-wrong-chunk.toml",
        "high-room.toml",
        "spawner-room.litematic",
    ] {
        desk.copy_case(case, case);
    }
    let lines = [
        "simulate the␣farm.litematic --hours 0.5",
        "simulate the␣farm.litematic --hours 2 --lifetime 900 --server spigot",
        "simulate high-room.toml --hours 9 --lifetime 100 --observed 100 --over 30m",
        "simulate room.toml --hours 1 --farm 0 1 0 7 2 15",
        "simulate slime-wrong-chunk.toml",
        "simulate spawner-room.litematic --hours 1",
        "simulate iron.toml --hours 1",
        "simulate outpost-world --hours 1",
        "advise high-room.toml --precision 3%",
        "design --want redstone=9000",
        "rank the␣farm.litematic room.toml --hours 1 --lifetime 100",
        "roof room.toml --max 3 --hours 1",
        "roof room.toml --budget 100 --precision 3%",
        "afk room.toml --precision 3%",
        "compare room.toml tower.toml --hours 1",
        "sweep room.toml --vary lifetime=0,100,900 --hours 1",
        "why room.toml 8 1 8",
        "inspect the␣farm.litematic",
        "inspect outpost-world",
        "export room.toml room.schem",
        "switch switch.toml",
        "phases",
    ];
    // The names of the files, of their formats, of the layout's chunks and of what is varied.
    let own_words = "the farm room tower high spawner iron outpost world litematic loader near relay far lifetime";
    let own_words = Vec::from_iter(own_words.split(' '));
    let mut left = Vec::new();
    for (number, line) in lines.into_iter().enumerate() {
        let output = desk
            .command(&format!("{line} --lang zh --svg -q --out {number}"))
            .output()
            .unwrap();
        let mut text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success(), "{text}");
        for file in desk
            .path(&number.to_string())
            .read_dir()
            .into_iter()
            .flatten()
        {
            let content = std::fs::read_to_string(file.unwrap().path()).unwrap_or_default();

            text.extend(
                content
                    .lines()
                    .filter(|own| content.starts_with("<svg") && !own.starts_with('<'))
                    .map(|own| format!("\n{own}")),
            );
        }
        left.extend(english_in(&text, &own_words));
    }
    assert!(left.is_empty(), "{}", left.join("\n"));
}

#[test]
fn errors_are_in_chinese_too() {
    let desk = Desk::new();
    desk.put(
        "a.toml",
        "players = [[0, 30, 0]]\nbuild = 'fill 0 0 0 3 0 3 stoen'",
    )
    .put("b.toml", "players = [[0, 30]]\nbuild = ''")
    .put("c.litematic", "nothing");
    for line in [
        "simulate a.toml",
        "simulate b.toml",
        "simulate c.litematic",
        "simulate missing.toml",
        "simulate room.toml --precision 7",
        "simulate room.toml --set liftime=3",
        "simulate room.toml --colour",
        "export room.toml room.png",
    ] {
        let output = desk.command(&format!("{line} --lang zh")).output().unwrap();
        let text = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && text.starts_with("错误"),
            "{text}"
        );
        assert_eq!(english_in(&text, &[]), [""; 0]);
    }
}

#[test]
fn english_is_noticed_among_chinese() {
    assert_eq!(
        english_in("它 has 击杀装置\n用 `--for creeper` 或 a.toml", &[]),
        ["它 has 击杀装置"]
    );
}
