//! Driving an `AnimationTree`.

use godot::classes::AnimationTree;
use godot::prelude::*;

use super::DemeanorCharacter;

/// The character's property that names a parameter, the parameter's path, and the value to set.
type Setting = (&'static str, StringName, Variant);

impl DemeanorCharacter {
    /// Sets the tree's parameters. The character is bound only briefly, since setting one may run a script.
    pub(super) fn set_animation_parameters(mut this: Gd<Self>) {
        let Some(mut tree) = this.bind().animation_tree.get() else { return };
        let settings = this.bind().settings();
        for setting in settings {
            if !this.is_instance_valid() || !tree.is_instance_valid() {
                return;
            }
            match setting_error(&tree, &setting) {
                None => tree.set(&setting.1, &setting.2),
                Some(error) => this.bind_mut().report_once(error),
            }
        }
    }

    pub(super) fn animation_errors(&self) -> Vec<String> {
        let tree = self.animation_tree.get();
        self.settings().filter_map(|setting| setting_error(tree.as_ref()?, &setting)).collect()
    }

    fn settings(&self) -> impl Iterator<Item = Setting> + use<> {
        let expression = self.silent_npc().expression();
        let posture = Vector2::new(expression.posture.mood, expression.posture.magnitude);
        let settings = [
            ("posture_parameter", self.posture_parameter.clone(), posture.to_variant()),
            (
                "posture_weight_parameter",
                self.posture_weight_parameter.clone(),
                expression.posture.weight.to_variant(),
            ),
            ("speed_parameter", self.speed_parameter.clone(), expression.speed_multiplier.to_variant()),
        ];
        settings.into_iter().filter(|(_, parameter, _)| !parameter.is_empty())
    }
}

/// The error to report if the tree has no parameter of a setting's path and type.
fn setting_error(tree: &AnimationTree, (property, parameter, value): &Setting) -> Option<String> {
    // An AnimationTree's float parameter holds an int until it is first set.
    let kind = match tree.get(parameter).get_type() {
        VariantType::INT => VariantType::FLOAT,
        kind => kind,
    };
    (kind != value.get_type()).then(|| {
        let wanted = godot::global::type_string(value.get_type().ord.into());
        format!("The AnimationTree has no {wanted} named {parameter}. Correct {property}, or clear it.")
    })
}
