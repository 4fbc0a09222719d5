//! A town that runs itself: senses, steering, values, reputation, amends, events and words.

mod amends;
mod events;
mod place;
mod reputation;
mod senses;
mod sight_lines;
mod steering;
mod values;
mod words;

use demeanor::world::Id;

const ANN: Id = 1;
const BOB: Id = 2;
const CAT: Id = 3;
const DAN: Id = 4;
/// These three are no NPCs.
const ROOK: Id = 100;
const MASK: Id = 101;
const CUSTOMER: Id = 102;
const DAY: f64 = 86_400.0;
