//! Demeanor as a Godot extension. It converts types and lifetimes, and holds no rule of emotion.
//!
//! Its layers, from the bottom: `nodes`; `convert`, `config`, `config_stack` and `personality`; `world` and `npc`;
//! `editor` and `export`; `character` and `crowd`; `rig`; `acting`, `face` and `modifier`. A world reaches up to its
//! members only through the traits in `world::member`, and a character to its skeleton only through `character::rig`.
//!
//! No signal is emitted and no script runs while a world is bound, so a handler may call anything.

mod acting;
mod character;
mod config;
mod config_stack;
mod convert;
mod crowd;
mod editor;
mod export;
mod face;
mod modifier;
mod nodes;
mod npc;
mod personality;
mod rig;
mod world;

#[allow(unsafe_code)]
mod entry {
    use godot::prelude::*;

    use crate::{config, rig, world};

    struct Extension;

    // SAFETY: Godot calls this through the entry symbol that `demeanor.gdextension` names.
    #[gdextension(entry_symbol = demeanor_godot_init)]
    unsafe impl ExtensionLibrary for Extension {
        fn on_stage_init(stage: InitStage) {
            if stage == InitStage::Scene {
                config::format::register();
                rig::vrm::register_importer();
                world::defaults::register_settings();
            }
        }

        fn on_stage_deinit(stage: InitStage) {
            if stage == InitStage::Scene {
                config::format::unregister();
                rig::vrm::unregister_importer();
            }
        }
    }
}
