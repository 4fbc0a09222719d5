//! Worlds, their config and their clock.

use super::registry::{self, call};
use super::*;
use crate::config::{self, Layer, MAX_LAYERS};
use crate::world::{Error, Guarded, Space, Status, World, known};

/// # Worlds
///
/// The version of this library's interface. It serves a program whose DMN_ABI_VERSION is no higher.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_abi_version() -> u32 {
    DMN_ABI_VERSION
}

/// Creates a world. def may be NULL. error may be NULL; otherwise it gets the detail of a failure,
/// such as a config's line and key, or an empty text. 256 bytes are enough for most.
/// Any fault of the config, its encoding too, gives DMN_INVALID_CONFIG. There can be 1024 worlds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_create(
    def: *const DmnWorldDef,
    out: *mut DmnWorld,
    error: *mut c_char,
    error_capacity: u32,
) -> DmnStatus {
    dmn_world_create_layered(def, std::ptr::null(), 0, out, error, error_capacity)
}

/// Like dmn_world_create, with a config of up to 4096 texts, such as a game's, a DLC's and a mod's. Each adds
/// to those before it and overrides them. def->config, unless NULL, comes first. An error names its text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_create_layered(
    def: *const DmnWorldDef,
    layers: *const DmnLayerDef,
    layer_count: u32,
    out: *mut DmnWorld,
    error: *mut c_char,
    error_capacity: u32,
) -> DmnStatus {
    let def = pointers::read_or_zeroed(def);
    let create = || {
        let mut texts = Vec::new();
        if !def.config.is_null() {
            texts.push(Layer { name: "", text: pointers::config(def.config)? });
        }
        let texts = append_layers(texts, layers, layer_count)?;
        let space = Space::new(known(def.up_axis)?, known(def.handedness)?, def.units_per_meter)?;
        registry::add(World::with_layers(&texts, def.seed, space)?)
    };
    report(Guarded::catch(|| pointers::write("out", out, create)).err().as_ref(), error, error_capacity)
}

/// Returns `texts` with the caller's layers after them.
unsafe fn append_layers(
    mut texts: Vec<Layer<'_>>,
    layers: *const DmnLayerDef,
    count: u32,
) -> Result<Vec<Layer<'_>>, Error> {
    for layer in pointers::Array::at_most("layers", layers, count, MAX_LAYERS)?.iter() {
        let name = pointers::optional_name("a layer's name", layer.name)?.unwrap_or_default();
        let text = config::decode(pointers::config_bytes("a layer's text", layer.text)?);
        let text = text.map_err(|error| error.map(|fault| fault.set_layer(texts.len(), name, true)))?;
        texts.push(Layer { name, text });
    }
    Ok(texts)
}

/// Writes a failure's detail, or an empty text for none, and returns its status.
unsafe fn report(failure: Option<&Error>, buffer: *mut c_char, capacity: u32) -> DmnStatus {
    pointers::write_message(buffer, capacity, &failure.map(Error::to_string).unwrap_or_default());
    failure.map_or(DMN_OK, |error| error.status as DmnStatus)
}

/// Destroys a world and its NPCs. It waits for a call that another thread has under way.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_world_destroy(world: DmnWorld) -> DmnStatus {
    registry::status(registry::remove(world))
}

/// The status and the detail of the world's last failure; DMN_OK and an empty text if it has had none.
/// A success does not clear them. Either output may be NULL. The text is cut to fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_last_error(
    world: DmnWorld,
    status: *mut DmnStatus,
    buffer: *mut c_char,
    capacity: u32,
) -> DmnStatus {
    registry::status(registry::lock(world, |guarded| {
        pointers::write_if_asked(status, report(guarded.last_error(), buffer, capacity));
        Ok(())
    }))
}

/// Advances the world by one frame. A long one is harmless, and 0 changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_world_step(world: DmnWorld, seconds: f32) -> DmnStatus {
    call(world, |world| world.step(seconds))
}

/// Jumps ahead, as for a night's sleep, and settles every body. A year costs what a second does.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_world_skip(world: DmnWorld, seconds: f64) -> DmnStatus {
    call(world, |world| world.skip(seconds))
}

/// The seconds stepped and skipped so far. The clock ends at 1e12.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_time(world: DmnWorld, seconds: *mut f64) -> DmnStatus {
    call(world, |world| pointers::write("seconds", seconds, || Ok(world.time())))
}

/// Replaces the config and keeps every NPC's state, its personality, faction and goals included. A failure keeps the old
/// config. losses may be NULL; otherwise it gets the number of lines in dmn_world_migration_report.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_reload_config(
    world: DmnWorld,
    config: *const c_char,
    losses: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        world.reload(pointers::config(config)?).map(|lines| pointers::write_if_asked(losses, lines as u32))
    })
}

/// Like dmn_world_reload_config, with the texts that dmn_world_create_layered takes. They replace all of the
/// old ones, and none at all gives the game preset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_reload_layers(
    world: DmnWorld,
    layers: *const DmnLayerDef,
    layer_count: u32,
    losses: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let lines = world.reload_layers(&append_layers(Vec::new(), layers, layer_count)?)?;
        pointers::write_if_asked(losses, lines as u32);
        Ok(())
    })
}

/// What the last reload or load could not carry over, a line each. It is empty if all was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_migration_report(
    world: DmnWorld,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| pointers::write_text(buffer, capacity, size, &world.report().join("\n")))
}

/// The number of archetypes in the config.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_archetype_count(world: DmnWorld, count: *mut u32) -> DmnStatus {
    call(world, |world| pointers::write("count", count, || Ok(world.config().archetypes.len() as u32)))
}

/// The name of an archetype. Index 0 is the default, and the others follow in the order written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_archetype_name(
    world: DmnWorld,
    index: u32,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let name = world.config().archetypes.names().nth(index as usize);
        let name =
            name.ok_or(Error::number(Status::OutOfRange, "archetype", index.into(), "is past the last"))?;
        pointers::write_text(buffer, capacity, size, name)
    })
}
