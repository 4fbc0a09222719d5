//! Reads a table whose keys are families of feelings or emotions.

use super::document::Node;
use super::{ConfigError, Faults};
use crate::acting::ByFeeling;
use crate::affect::Emotion;
use crate::cube::Family;
use crate::names::{self, Named};

/// Every key that such a table takes. A name that is both, such as fear, means the family.
pub fn feeling_keys() -> Vec<&'static str> {
    let families = Family::ALL.iter().map(|family| family.name());
    let emotions =
        Emotion::ALL.iter().map(|emotion| emotion.name()).filter(|name| named::<Family>(name).is_none());
    families.chain(emotions).collect()
}

fn named<T: Named>(name: &str) -> Option<T> {
    T::ALL.iter().copied().find(|value| value.name() == name)
}

/// Layers each entry over the value that it has. Families are read first, so that an emotion's new
/// entry starts from its family's wherever the two stand in the text.
pub(super) fn read<T: Clone>(
    table: &mut ByFeeling<T>,
    node: &Node,
    mut read: impl FnMut(&mut T, &Node) -> Result<(), ConfigError>,
) -> Result<(), ConfigError> {
    let mut faults = Faults::default();
    faults.keep(
        node.read_entries(|key, node| {
            named(key).map_or(Ok(()), |family| read(table.family_mut(family), node))
        }),
    );
    faults.keep(node.read_entries(|key, node| match (named::<Family>(key), named(key)) {
        (Some(_), _) => Ok(()),
        (None, Some(emotion)) => read(table.emotion_mut(emotion), node),
        (None, None) => Err(node.error(names::unknown("feeling or emotion", key, feeling_keys()))),
    }));
    faults.finish()
}
