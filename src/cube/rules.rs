//! The fuzzy rules: Fernandes et al., figure 6.

use super::label::Label::{self, *};

pub(super) const LOW: usize = 0;
pub(super) const MEDIUM: usize = 1;
pub(super) const HIGH: usize = 2;

/// The output set that is centered on 0. Its neighbours lie 0.25 apart, from −0.75 to 0.75.
pub(super) const NEUTRAL_SET: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// Low (0), medium (1) or high (2) serotonin, noradrenaline and dopamine.
    pub inputs: [usize; 3],
    /// The set that the rule asserts on each axis.
    pub sets: [usize; 4],
    /// The name that stands for the point.
    pub leading: Label,
}

/// A rule asserts Neutral on each axis that it does not name. The first name leads.
const fn rule(inputs: [usize; 3], names: &[Label]) -> Rule {
    let mut sets = [NEUTRAL_SET; 4];
    let mut index = 0;
    while index < names.len() {
        if let Some(family) = names[index].family() {
            let (axis, positive) = family.axis();
            let level = names[index].level();
            sets[axis] = if positive { NEUTRAL_SET + level } else { NEUTRAL_SET - level };
        }
        index += 1;
    }
    Rule { inputs, sets, leading: names[0] }
}

/// The paper's 21 points in its order, corners first, and then six of ours. Points 4 and 6 each
/// lose one name (Interest, Annoyance) that contradicts another on the same axis.
pub const RULES: [Rule; 27] = [
    rule([HIGH, HIGH, HIGH], &[Vigilance]),
    rule([LOW, HIGH, HIGH], &[Rage, Interest]),
    rule([LOW, HIGH, LOW], &[Grief, Annoyance, Distraction]),
    rule([HIGH, HIGH, LOW], &[Amazement]),
    rule([HIGH, LOW, HIGH], &[Ecstasy, Interest]),
    rule([LOW, LOW, HIGH], &[Terror, Serenity]),
    rule([LOW, LOW, LOW], &[Pensiveness, Apprehension, Boredom]),
    rule([HIGH, LOW, LOW], &[Loathing, Serenity, Distraction]),
    rule([MEDIUM, HIGH, HIGH], &[Anticipation]),
    rule([LOW, HIGH, MEDIUM], &[Anger]),
    rule([MEDIUM, HIGH, LOW], &[Surprise]),
    rule([HIGH, HIGH, MEDIUM], &[Anticipation]),
    rule([MEDIUM, LOW, HIGH], &[Joy]),
    rule([LOW, LOW, MEDIUM], &[Fear]),
    rule([MEDIUM, LOW, LOW], &[Disgust]),
    rule([HIGH, LOW, MEDIUM], &[Joy]),
    rule([HIGH, MEDIUM, HIGH], &[Anticipation]),
    rule([LOW, MEDIUM, HIGH], &[Anger]),
    rule([LOW, MEDIUM, LOW], &[Sadness]),
    rule([HIGH, MEDIUM, LOW], &[Surprise]),
    rule([MEDIUM, MEDIUM, MEDIUM], &[Neutral]),
    // The centers of the faces.
    rule([LOW, MEDIUM, MEDIUM], &[Pensiveness]),
    rule([MEDIUM, LOW, MEDIUM], &[Serenity, Apprehension, Boredom]),
    rule([MEDIUM, MEDIUM, LOW], &[Pensiveness, Boredom, Distraction]),
    rule([MEDIUM, MEDIUM, HIGH], &[Serenity, Annoyance, Interest]),
    rule([MEDIUM, HIGH, MEDIUM], &[Annoyance]),
    rule([HIGH, MEDIUM, MEDIUM], &[Serenity]),
];
