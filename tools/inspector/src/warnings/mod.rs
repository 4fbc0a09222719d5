//! What loads, but is probably not what its author meant.

mod trees;

use std::collections::HashSet;

use demeanor::affect::Action;
use demeanor::config::document::Node;
use demeanor::config::{Config, ConfigError, Layer, Layers, Preset};
use demeanor::cube::Label;
use demeanor::names::Named;
use demeanor::world::{self, Source, Space, World};

/// `roots` holds each layer's own document, and `merged` all of them as one.
pub fn of(layers: &[Layer<'_>], roots: &[Node], merged: &Node, config: &Config) -> Vec<ConfigError> {
    let mut warnings = weak_actions(layers, merged, config);
    warnings.extend(trees::of(config));
    let mut warnings = Layers(layers).locate_each(warnings);
    warnings.extend(changed_presets(layers, roots));
    warnings
}

/// The entries of a table at the top level.
fn section<'a>(root: &'a Node, name: &str) -> &'a [(String, Node)] {
    let section = root.entries().unwrap_or_default().iter().find(|(key, _)| key == name);
    section.and_then(|(_, node)| node.entries().ok()).unwrap_or_default()
}

/// A mod that names a preset out of habit changes the whole game's.
fn changed_presets(layers: &[Layer<'_>], roots: &[Node]) -> Vec<ConfigError> {
    let named = |(layer, root): (usize, &Node)| {
        root.read_key("preset", |node| Ok((layer, node.line, node.named::<Preset>()?))).ok().flatten()
    };
    let presets: Vec<_> = roots.iter().enumerate().filter_map(named).collect();
    let changes = presets.iter().zip(presets.iter().skip(1)).filter(|(before, after)| before.2 != after.2);
    let warnings = changes.map(|(&(earlier, _, former), &(layer, line, _))| {
        let message = format!(
            "this replaces the preset {:?} of {}, for every file",
            former.name(),
            layers[earlier].name
        );
        let mut warning = ConfigError::at(line, message).under("preset");
        warning.layer = layer;
        warning
    });
    warnings.collect()
}

/// Actions that only raise feelings, and raise too little to show in the default archetype.
fn weak_actions(layers: &[Layer<'_>], merged: &Node, config: &Config) -> Vec<ConfigError> {
    let Ok(mut world) = World::with_layers(layers, 0, Space::default()) else { return Vec::new() };
    let responses = config.archetypes.values().flat_map(|archetype| [&archetype.tastes, &archetype.values]);
    let has_response: HashSet<&String> = responses.flat_map(|responses| responses.keys()).collect();
    let warning = |(name, node): &(String, Node)| {
        let action = config.actions.get(name)?;
        if has_response.contains(name) || does_more_than_stir(action) || is_felt(&mut world, name).ok()? {
            return None;
        }
        let message = if action.emotions.is_empty() && action.chemistry.is_none() {
            "this action does nothing; it has no emotions, and takes none from a preset's action of its name"
        } else {
            "this action is too weak to be felt; done once to the default archetype, it leaves the feeling neutral"
        };
        Some(node.error(message).under(name).under("actions"))
    };
    section(merged, "actions").iter().filter_map(warning).collect()
}

fn does_more_than_stir(action: &Action) -> bool {
    let others = [action.witness_emotions, action.lowers, action.submissive_emotions.unwrap_or_default()];
    others.iter().any(|emotions| !emotions.is_empty())
        || !action.conditions.is_empty()
        || !action.forgives.is_empty()
        || action.loudness_meters > 0.0
}

fn is_felt(world: &mut World, action: &str) -> world::Result<bool> {
    let npc = world.create_npc(0, None)?;
    world.feed_action(npc, world.find_action(action)?, 1.0, Source::NONE)?;
    let label = world.feeling(npc)?.label;
    world.destroy_npc(npc).map(|()| label != Label::Neutral)
}
