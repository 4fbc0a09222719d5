//! The five bands into which attitudes fall.

use crate::names::{Named, named_enum};

/// An attitude must come back this far inside a band that it has left, so that one on an edge does not flicker.
const MARGIN: f32 = 0.02;

named_enum! {
    #[derive(Default)]
    Band, "band" {
        Hostile = "hostile",
        Cold = "cold",
        #[default]
        Neutral = "neutral",
        Warm = "warm",
        Friendly = "friendly",
    }
}

/// The attitudes at which the bands meet, from the lowest. An edge belongs to the band further from neutral.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BandEdges(pub [f32; 4]);

impl BandEdges {
    pub fn band(&self, attitude: f32) -> Band {
        let [hostile, cold, warm, friendly] = self.0;
        let passed = [attitude > hostile, attitude > cold, attitude >= warm, attitude >= friendly];
        Band::ALL[passed.into_iter().filter(|&is_passed| is_passed).count()]
    }

    /// The band of an attitude that was in `former`.
    pub fn band_after(&self, former: Band, attitude: f32) -> Band {
        let further_out = attitude + if former < Band::Neutral { -MARGIN } else { MARGIN };
        if former != Band::Neutral && self.band(further_out) == former { former } else { self.band(attitude) }
    }
}
