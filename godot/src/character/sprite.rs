//! Noticing that a 2D character's picture is mirrored, and turning a node toward its gaze.

use godot::classes::{AnimatedSprite2D, Sprite2D};
use godot::prelude::*;

use crate::nodes::{NodeRef, descendants_of_class};

/// The sprite that a character found under its body.
#[derive(Default)]
pub struct FoundSprite {
    sprite: NodeRef<Node2D>,
    /// How many children the body had at the last search.
    child_count: Option<i32>,
}

impl FoundSprite {
    /// The body itself if it is a sprite, or else the first animated sprite under it, or else the first plain one.
    /// It searches again when the body's children change in number, or the sprite is freed.
    pub fn of(&mut self, body: &Gd<Node2D>) -> Option<Gd<Node2D>> {
        let (known, count) = (self.sprite.get(), Some(body.get_child_count()));
        if std::mem::replace(&mut self.child_count, count) == count && known.is_some() == self.sprite.is_set()
        {
            return known;
        }
        let classes = ["AnimatedSprite2D", "Sprite2D"];
        let below = || {
            classes
                .iter()
                .find_map(|class| descendants_of_class(body, class).first()?.clone().try_cast().ok())
        };
        let sprite = classes.iter().any(|&class| body.is_class(class)).then(|| body.clone()).or_else(below);
        self.sprite = NodeRef::new(sprite.clone());
        sprite
    }
}

/// Whether a sprite is drawn with left and right swapped within its body: by `flip_h`, or by a negative x scale of its
/// own or of a node between the two.
pub fn is_flipped(sprite: Gd<Node2D>, body: &Transform2D) -> bool {
    let own = if sprite.is_inside_tree() { sprite.get_global_transform() } else { *body };
    let is_mirrored = own.determinant() * body.determinant() < 0.0 && own.a.dot(body.a) < 0.0;
    let flips_texture = match sprite.try_cast::<Sprite2D>() {
        Ok(sprite) => sprite.is_flipped_h(),
        Err(node) => node.try_cast::<AnimatedSprite2D>().is_ok_and(|sprite| sprite.is_flipped_h()),
    };
    is_mirrored != flips_texture
}

/// The `rotation` that turns a node by the global angle from `forward` to `look`. Under a mirrored parent that is the
/// opposite angle.
pub fn local_turn(node: &Node2D, forward: Vector2, look: Vector2) -> f32 {
    let parent = node.get_parent().and_then(|parent| parent.try_cast::<Node2D>().ok());
    let is_mirrored = parent
        .is_some_and(|parent| parent.is_inside_tree() && parent.get_global_transform().determinant() < 0.0);
    forward.angle_to(look) * if is_mirrored { -1.0 } else { 1.0 }
}
