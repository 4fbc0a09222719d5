//! What the nodes that show a character share: reading its skeleton and meshes for the library's rig, and
//! copying the rig's results back.

pub mod bones;
pub mod clock;
pub mod controls;
pub mod link;
pub mod meshes;
pub mod props;
pub mod reading;
pub mod shapes;
pub mod vrm;
