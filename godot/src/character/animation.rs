//! Driving an `AnimationTree`.

use godot::classes::AnimationTree;
use godot::prelude::*;

use super::DemeanorCharacter;

/// A property that names a parameter, that parameter, and its value now.
type Setting = (&'static str, StringName, Variant);

impl DemeanorCharacter {
    /// It binds the character only briefly, since setting a parameter may run a script on the tree.
    pub fn animate(mut this: Gd<Self>) {
        let Some(mut tree) = this.bind().get_animation_tree() else { return };
        let settings = this.bind().settings();
        for setting in settings {
            if !this.is_instance_valid() || !tree.is_instance_valid() {
                return;
            }
            match fault(&tree, &setting) {
                None => tree.set(&setting.1, &setting.2),
                Some(fault) => this.bind_mut().report_once(fault),
            }
        }
    }

    pub(super) fn animation_faults(&self) -> Vec<String> {
        let tree = self.get_animation_tree();
        self.settings().filter_map(|setting| fault(tree.as_ref()?, &setting)).collect()
    }

    fn settings(&self) -> impl Iterator<Item = Setting> + use<> {
        let shown = self.shown();
        let posture = Vector2::new(shown.posture.mood, shown.posture.magnitude);
        let settings = [
            ("posture_parameter", self.posture_parameter.clone(), posture.to_variant()),
            (
                "posture_weight_parameter",
                self.posture_weight_parameter.clone(),
                shown.posture.weight.to_variant(),
            ),
            ("speed_parameter", self.speed_parameter.clone(), shown.speed_multiplier.to_variant()),
        ];
        settings.into_iter().filter(|(_, parameter, _)| !parameter.is_empty())
    }
}

fn fault(tree: &AnimationTree, (property, parameter, value): &Setting) -> Option<String> {
    // A tree's own number starts out as an int.
    let kind = match tree.get(parameter).get_type() {
        VariantType::INT => VariantType::FLOAT,
        kind => kind,
    };
    (kind != value.get_type()).then(|| {
        let wanted = godot::global::type_string(value.get_type().ord.into());
        format!("The AnimationTree has no {wanted} named {parameter}. Correct {property}, or clear it.")
    })
}
