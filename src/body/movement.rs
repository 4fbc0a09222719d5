//! Movement modulation: Patrício, section 6.1.

use super::stimulus::{Stimuli, Stimulus};
use crate::math::Real;

/// From this alignment on, a movement counts fully as a flight or a charge.
const RUSH_ALIGNMENT: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MovementParams {
    pub range_meters: f32,
    /// The paper's m_d+ and m_d−.
    pub directional_max: f32,
    pub directional_min: f32,
    /// The paper's m_c+ and m_c−.
    pub constant_max: f32,
    pub constant_min: f32,
    /// The lowest speed multiplier.
    pub floor: f32,
    /// The paper's l.
    pub smoothing_per_second: f32,
    /// Anger speeds the approach to its source, and a flight or a charge is fast at any distance.
    pub fight_or_flight: bool,
    /// With both sources in range the stronger stimulus steers. In the paper the active one does.
    pub stronger_steers: bool,
}

impl MovementParams {
    /// f_d: equations 1 to 3, with r the distance as a share of the range.
    #[inline(always)]
    pub fn directional<R: Real>(&self, stimuli: &Stimuli<R>) -> R {
        let near_passive = stimuli.passive.located & !stimuli.passive.distance.above(self.range_meters);
        let mut active_steers = stimuli.active.located
            & stimuli.active.magnitude.above(0.0)
            & !stimuli.active.distance.above(self.range_meters);
        if self.stronger_steers {
            active_steers = active_steers & !(stimuli.passive_leads & near_passive);
        }
        let chosen = Stimulus::select(active_steers, &stimuli.active, &stimuli.passive);

        let mut attraction = chosen.intense_mood;
        if self.fight_or_flight {
            attraction = attraction.lerp(attraction.abs(), chosen.urge.at_least(0.0));
        }
        let modulation = chosen.alignment * attraction * chosen.intense_magnitude;
        let nearness = chosen.distance.ramp(0.0, self.range_meters).complement();
        let one = nearness.splat(1.0);
        let limit = R::select(
            modulation.above(0.0),
            one.splat(self.directional_max),
            one.splat(self.directional_min),
        );
        one.lerp(limit, modulation.abs() * nearness)
    }

    /// f_c: equation 6.
    #[inline(always)]
    pub fn constant<R: Real>(&self, lead: &Stimulus<R>) -> R {
        let one = lead.magnitude.splat(1.0);
        let mut when_unpleasant = one.splat(self.constant_min);
        if self.fight_or_flight {
            let rush = (lead.urge * lead.alignment).ramp(0.0, RUSH_ALIGNMENT);
            when_unpleasant = when_unpleasant.lerp(self.constant_max, rush);
        }
        let limit = R::select(lead.intense_mood.above(0.0), one.splat(self.constant_max), when_unpleasant);
        one.lerp(limit, lead.intense_mood.abs() * lead.intense_magnitude)
    }

    /// The multiplier that equation 7 eases toward, less 1.
    #[inline(always)]
    pub fn target_offset<R: Real>(&self, stimuli: &Stimuli<R>) -> R {
        (self.directional(stimuli) * self.constant(&stimuli.lead)).at_least(self.floor) - 1.0
    }
}
