//! The keys of an action.

use super::ConfigError;
use super::document::Node;
use super::fields::{self, SIGNED, Slot, field, number, section};
use crate::affect::{Action, Emotions};
use crate::math::Vec3;

/// An action is not layered: a new definition replaces the preset's.
pub(super) fn read(node: &Node) -> Result<Action, ConfigError> {
    let (mut emotions, mut submissive, mut change) = (Emotions::default(), Emotions::default(), Vec3::ZERO);
    let chemistry = vec![
        number("serotonin", &mut change.x, SIGNED),
        number("noradrenaline", &mut change.y, SIGNED),
        number("dopamine", &mut change.z, SIGNED),
    ];
    let mut keys = [
        field("emotions", Slot::Emotions(&mut emotions)),
        field("submissive_emotions", Slot::Emotions(&mut submissive)),
        section("chemistry", chemistry),
    ];
    fields::read(&mut keys, node)?;
    Ok(Action {
        emotions,
        submissive_emotions: node.read_key("submissive_emotions", |_| Ok(submissive))?,
        chemistry: (change != Vec3::ZERO).then_some(change),
    })
}
