//! Faces and breath: describing blend shapes, directing a face, and reading one.

use super::pointers::Array;
use super::registry::call;
use super::rigs::with_rig;
use super::*;
use crate::acting::Skeleton;
use crate::acting::face::{
    MAX_SHAPE_MAPPINGS, MAX_SHAPES, ShapeMapping, ShapesDef, VrmBind, VrmRules, Weight,
};
use crate::world::{Error, Result, Status, known, within};

/// A weight in the caller's array, which need not be aligned.
#[repr(C, packed)]
#[derive(Clone, Copy)]
pub(super) struct CallersWeight(f32);

impl Weight for CallersWeight {}

impl From<f32> for CallersWeight {
    #[inline]
    fn from(weight: f32) -> Self {
        Self(weight)
    }
}

impl From<CallersWeight> for f32 {
    #[inline]
    fn from(weight: CallersWeight) -> Self {
        weight.0
    }
}

/// The caller's weights, of which there must be one for each of the skeleton's shapes.
#[inline]
pub(super) unsafe fn weights<'a>(
    skeleton: &Skeleton,
    first: *mut f32,
    count: u32,
) -> Result<&'a mut [CallersWeight]> {
    let needed = skeleton.shapes.count() as u64;
    if u64::from(count) != needed {
        return Err(Error::number(Status::OutOfRange, "there must be the skeleton's", needed, "weights"));
    }
    pointers::slice_mut("weights", first.cast(), count)
}

unsafe fn text(argument: &'static str, text: *const c_char) -> Result<String> {
    Ok(pointers::optional_name(argument, text)?.unwrap_or_default().into())
}

pub(super) unsafe fn read_shapes<'a>(def: DmnShapesDef) -> Result<ShapesDef<'a>> {
    let names = Array::at_most("blend shapes", def.names, def.name_count, MAX_SHAPES)?;
    let mappings = Array::at_most("mappings", def.mappings, def.mapping_count, MAX_SHAPE_MAPPINGS)?;
    let binds = Array::at_most("VRM binds", def.vrm_binds, def.vrm_bind_count, MAX_SHAPES)?;
    let mapping = |DmnShapeMapping { shape, acts_as, gain }| {
        let shape = pointers::name("a mapping's shape", shape)?.into();
        Ok(ShapeMapping { shape, acts_as: text("a mapping's acts_as", acts_as)?, gain })
    };
    let bind = |bind: DmnVrmBind| {
        let rules = VrmRules {
            is_binary: bind.is_binary != 0,
            blink: known(bind.override_blink)?,
            look_at: known(bind.override_look_at)?,
            mouth: known(bind.override_mouth)?,
        };
        let expression = pointers::name("a bind's expression", bind.expression)?.into();
        Ok(VrmBind { expression, shape: bind.shape as usize, weight: bind.weight, rules })
    };
    Ok(ShapesDef {
        names: names.iter().map(|name| text("a shape's name", name)).collect::<Result<_>>()?,
        mappings: mappings.iter().map(mapping).collect::<Result<_>>()?,
        vrm_binds: binds.iter().map(bind).collect::<Result<_>>()?,
        gltf: pointers::slice("gltf", def.gltf, def.gltf_size)?,
    })
}

/// # Faces and breath
///
/// Says whether the character speaks: 0 if not. While it does, its mouth gives way to the game's lip sync, and
/// it meets the listener's eyes less.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_rig_set_speaking(world: DmnWorld, rig: DmnRig, speaking: u32) -> DmnStatus {
    with_rig(world, rig, |rig| {
        rig.face.is_speaking = speaking != 0;
        Ok(())
    })
}

/// Says how hard the body works, in 0..1. It breathes faster and deeper, and from 0.35 through its mouth.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_rig_set_exertion(world: DmnWorld, rig: DmnRig, exertion: f32) -> DmnStatus {
    with_rig(world, rig, |rig| {
        within("exertion", exertion, 0.0, 1.0).map(|exertion| rig.face.exertion = exertion)
    })
}

/// The face of the rig's last frame. For a sprite or a portrait, make the rig from a skeleton with no bones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_rig_face(world: DmnWorld, rig: DmnRig, out: *mut DmnFace) -> DmnStatus {
    with_rig(world, rig, |rig| pointers::write("out", out, || Ok(rig.face.state().reading())))
}

/// The breath of the rig's last frame, for sound.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_rig_breath(world: DmnWorld, rig: DmnRig, out: *mut DmnBreath) -> DmnStatus {
    with_rig(world, rig, |rig| pointers::write("out", out, || Ok(rig.face.breath())))
}

/// Takes the last frame's face out of the weights of the blend shapes, for a character that stops acting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_rig_remove_face(
    world: DmnWorld,
    rig: DmnRig,
    weights: *mut f32,
    weight_count: u32,
) -> DmnStatus {
    with_rig(world, rig, |rig| {
        self::weights(rig.skeleton(), weights, weight_count).map(|weights| rig.remove_face(weights))
    })
}

/// A face with no rig, for one of a crowd. It shows the strongest emotion or the mood, and blinks, but does not ease.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_plain_face(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnPlainFace,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.plain_face(npc.into())))
}
