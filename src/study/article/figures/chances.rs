//! Lists and grids of chances, as an answer holds them.

use itertools::Itertools;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::montecarlo::Estimate;

/// A list or a square grid of chances, as sampled and as worked out.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Chances {
    /// Through the simulator's own rules.
    pub sampled: Vec<Estimate>,
    /// In closed form.
    pub exact: Vec<f64>,
    /// Set for a grid, whose rows follow one another.
    pub row_length: Option<usize>,
}

impl Chances {
    pub(super) fn list(sampled: Vec<Estimate>, exact: impl IntoIterator<Item = f64>) -> Self {
        Self {
            sampled,
            exact: exact.into_iter().collect(),
            row_length: None,
        }
    }

    pub(super) fn grid(sampled: Vec<Estimate>, exact: impl IntoIterator<Item = f64>) -> Self {
        Self {
            row_length: Some(sampled.len().isqrt()),
            ..Self::list(sampled, exact)
        }
    }
}

/// As three arrays of the same shape, which a plotting library takes as they are.
impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (means, errors) = self
            .sampled
            .iter()
            .map(|chance| (chance.mean, chance.stderr))
            .unzip();
        let mut map = to.serialize_map(Some(3))?;
        for (key, values) in [
            ("sampled", &means),
            ("stderr", &errors),
            ("exact", &self.exact),
        ] {
            match self.row_length {
                Some(length) => map.serialize_entry(key, &values.chunks(length).collect_vec())?,
                None => map.serialize_entry(key, values)?,
            }
        }
        map.end()
    }
}

/// The share of a pack's attempts that land within each distance of its origin, from 0 to 20.
#[derive(Debug, Clone, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Within {
    /// Along one axis.
    pub axis: Chances,
    /// Along both.
    pub square: Chances,
    /// As the crow flies.
    pub disc: Chances,
}

#[cfg(feature = "render")]
impl Within {
    pub(crate) fn shapes(&self) -> [&Chances; 3] {
        [&self.axis, &self.square, &self.disc]
    }
}
