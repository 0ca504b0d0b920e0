//! Keeps `data/answers.schema.json`, from which `scripts/make_types.py` writes the TypeScript and
//! Python types. It is a test so that the library itself needs no schemas.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};

use super::reply::Extras;
use super::{Answer, Failure};
use crate::answers::{Bounds, ByName, Chances, Cure, Doubt, Hint, Reason, Unreachable, Warning};
use crate::render::Page;
use crate::{Progress, Sentence};

/// For the types that write their own JSON: each has the schema of what it writes.
macro_rules! written_as {
    ($($own:ty $(where $parameter:ident)? => $written:ty,)*) => {$(
        impl$(<$parameter: JsonSchema>)? JsonSchema for $own {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                <$written>::schema_name()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                <$written>::json_schema(generator)
            }
        }
    )*};
}

written_as! {
    Sentence => String,
    Warning => String,
    Doubt => String,
    Reason => String,
    Cure => String,
    Hint => String,
    Unreachable => String,
    Bounds => [i32; 6],
    ByName<T> where T => BTreeMap<String, T>,
    Chances => BTreeMap<String, serde_json::Value>,
}

#[test]
fn the_stored_schema_is_that_of_the_answers() {
    let schema = SchemaSettings::default()
        .for_serialize()
        .into_generator()
        .into_root_schema_for::<(Answer, Extras, Page, Progress, Failure)>();
    let text = format!("{:#}\n", schema.as_value());
    expect_test::expect_file!["../../data/answers.schema.json"].assert_eq(&text);
}
