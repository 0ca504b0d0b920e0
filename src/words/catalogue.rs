//! Each language's sentences, from the Fluent files in `data/messages/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Lang, commas};

macro_rules! files_of {
    ($lang:literal) => {
        files_of!($lang: "advise" "afk" "article" "command" "common" "compare" "design" "diagnose" "errors" "export"
            "flush" "formats" "game" "inspect" "losses" "rank" "rate" "roof" "scene" "setting" "sim" "sources" "spawner" "sweep" "template" "trace" "warnings" "why")
    };
    ($lang:literal: $($subject:literal)*) => {
        &[$(include_str!(concat!("../../data/messages/", $lang, "/", $subject, ".ftl"))),*]
    };
}

const ENGLISH: &[&str] = files_of!("en");
const CHINESE: &[&str] = files_of!("zh");

fn with_commas<M>(value: &FluentValue, _: &M) -> Option<String> {
    match value {
        FluentValue::Number(count) => Some(commas(count.value)),
        _ => None,
    }
}

fn bundle(tag: &str, files: &[&str]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language's tag")]);
    // Those marks are for right-to-left scripts, and would show in a terminal.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(with_commas));
    for file in files {
        let messages = FluentResource::try_new((*file).into()).map_err(|(_, faults)| faults);
        bundle
            .add_resource(messages.expect("a sound catalogue"))
            .expect("each id once");
    }
    bundle
}

type Bundle = LazyLock<FluentBundle<FluentResource>>;
static EN: Bundle = LazyLock::new(|| bundle("en", ENGLISH));
static ZH: Bundle = LazyLock::new(|| bundle("zh-CN", CHINESE));

pub(super) fn has(id: &str) -> bool {
    EN.has_message(id)
}

pub(super) fn written(id: &str, values: &FluentArgs, lang: Lang) -> String {
    let bundle = match lang {
        Lang::En => &*EN,
        Lang::Zh => &*ZH,
    };
    let mut faults = Vec::new();
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let text = pattern.map(|own| bundle.format_pattern(own, Some(values), &mut faults));
    debug_assert!(text.is_some() && faults.is_empty(), "{id}: {faults:?}");
    text.map_or(id.into(), String::from)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn ids(files: &[&'static str]) -> BTreeSet<&'static str> {
        let lines = files.iter().flat_map(|file| file.lines());
        let starts =
            lines.filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()));
        starts.filter_map(|line| line.split(' ').next()).collect()
    }

    #[test]
    fn no_language_lacks_a_message() {
        let [english, chinese] = [ENGLISH, CHINESE].map(ids);
        let lacking = Vec::from_iter(english.symmetric_difference(&chinese));
        assert!(!english.is_empty() && lacking.is_empty(), "{lacking:?}");
        for (tag, files) in [("en", ENGLISH), ("zh-CN", CHINESE)] {
            let bundle = bundle(tag, files);
            assert!(english.iter().all(|id| bundle.has_message(id)));
        }
    }
}
