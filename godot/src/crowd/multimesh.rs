//! A crowd as the instances of a `MultiMesh`.

use demeanor::world::Expression;
use godot::classes::MultiMesh;
use godot::classes::multi_mesh::TransformFormat;
use godot::prelude::*;

use super::DemeanorCrowd;
use crate::convert::{invalid_argument, to_2d, to_vector4};

/// The magnitude from which a member has its feeling's full colour.
const FULL_COLOR_MAGNITUDE: f32 = 0.6;

pub fn default_colors() -> PackedColorArray {
    let colors: [u32; 8] = [0x9aa3ad, 0xffd23f, 0x3f6fd8, 0xe5322d, 0xa23fe0, 0x6f9a2b, 0xff8c2b, 0x35d0e0];
    colors
        .into_iter()
        .map(|rgb| Color::from_u32_rgba(rgb << 8 | 0xff, godot::builtin::ColorChannelOrder::RGBA))
        .collect()
}

#[godot_api(secondary)]
impl DemeanorCrowd {
    /// Writes one instance for each member, where `set_bodies` put it. A 3D mesh is to face +z, and a 2D one +x.
    ///
    /// If the multimesh uses colours, they are those of the feelings. If it uses custom data, that is the gaze's yaw
    /// in radians times its weight, the posture's mood and magnitude, and the tremble in radians. With
    /// `faces_in_custom_data` it is the four numbers of `get_plain_faces`.
    #[func]
    fn fill_multimesh(&self, multimesh: Option<Gd<MultiMesh>>) {
        let checked = self.call("fill_multimesh", |_, _| match multimesh {
            _ if self.feeling_colors.len() < 8 => Err(invalid_argument("feeling_colors needs 8 entries")),
            multimesh => multimesh.ok_or_else(|| invalid_argument("multimesh is null")),
        });
        let Some(mut multimesh) = checked else { return };
        let is_flat = multimesh.get_transform_format() == TransformFormat::TRANSFORM_2D;
        let (colored, custom) = (multimesh.is_using_colors(), multimesh.is_using_custom_data());
        let stride = if is_flat { 8 } else { 12 } + 4 * (usize::from(colored) + usize::from(custom));

        let mut buffer = PackedFloat32Array::new();
        buffer.resize(stride * self.members.len());
        let (floats, colors) = (buffer.as_mut_slice(), self.feeling_colors.as_slice());
        self.for_each("fill_multimesh", self.members.iter().copied().map(Ok), |world, member, npc| {
            let mut rows = floats[member * stride..][..stride].chunks_exact_mut(4);
            let mut write =
                |row: [f32; 4]| rows.next().into_iter().for_each(|place| place.copy_from_slice(&row));
            let (at, forward) = self.placements[member];
            if is_flat {
                let Vector2 { x, y } = to_2d(forward).try_normalized().unwrap_or(Vector2::RIGHT);
                [[x, -y, 0.0, at.x], [y, x, 0.0, at.y]].into_iter().for_each(&mut write);
            } else {
                let Vector2 { x, y: z } =
                    Vector2::new(forward.x, forward.z).try_normalized().unwrap_or(Vector2::UP);
                [[z, 0.0, x, at.x], [0.0, 1.0, 0.0, at.y], [-x, 0.0, z, at.z]]
                    .into_iter()
                    .for_each(&mut write);
            }
            let expression = world.expression(npc)?;
            if colored {
                write(color(colors, &expression));
            }
            if custom && self.faces_in_custom_data {
                write(to_vector4(world.plain_face(npc)?).to_array());
            } else if custom {
                let Expression { gaze, posture, tremble_degrees, .. } = expression;
                write([
                    (gaze.yaw_degrees * gaze.weight).to_radians(),
                    posture.mood,
                    posture.magnitude,
                    tremble_degrees.to_radians(),
                ]);
            }
            Ok(())
        });
        if multimesh.get_instance_count() != self.members.len() as i32 {
            multimesh.set_instance_count(self.members.len() as i32);
        }
        if !buffer.is_empty() {
            multimesh.set_buffer(&buffer);
        }
    }
}

fn color(colors: &[Color], expression: &Expression) -> [f32; 4] {
    let full = colors[expression.feeling_label.family().map_or(0, |family| family as usize + 1)];
    let Color { r, g, b, a } =
        colors[0].lerp(full, (expression.feeling_magnitude / FULL_COLOR_MAGNITUDE).min(1.0).into());
    [r, g, b, a]
}
