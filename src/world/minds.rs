//! The calls for an NPC's coping and conditions. `coping.rs` and `conditions.rs` have their methods.

/// `Minds(&world)` has the calls that only read, and `Minds(&mut world)` all of them.
pub struct Minds<W>(pub W);
