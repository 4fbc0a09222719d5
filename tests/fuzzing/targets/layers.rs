//! Configs of several texts, which form feeds separate.

use demeanor::config::{Config, Layer, decode};
use demeanor::world::{Space, World};

use super::{VILLAGE, exercise, peopled};

/// The texts are refused with a line that exists, or give a world that works. A further text that is empty
/// changes nothing.
pub fn run(data: &[u8]) {
    let Ok(text) = decode(data) else { return };
    let mut layers: Vec<_> = text.split('\x0c').take(8).map(|text| Layer { name: "a layer", text }).collect();
    match Config::parse_layers(&layers) {
        Err(error) => {
            let longest = layers.iter().map(|layer| layer.text.split('\n').count()).max().unwrap_or(1);
            assert!((1..=longest).contains(&error.line) && !error.message.is_empty(), "{error}");
        }
        Ok(config) => {
            let mut world = peopled(World::with_layers(&layers, 1, Space::default()).unwrap());
            layers.push(Layer { name: "", text: "" });
            world.reload(VILLAGE).unwrap();
            world.reload_layers(&layers).unwrap();
            assert_eq!(world.config(), &config);
            exercise(&mut world);
        }
    }
}
