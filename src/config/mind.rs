//! The keys of an archetype that decide how it feels, copes and remembers.

use std::ops::RangeInclusive;

use super::fields::{Field, Slot, UNIT, by_family, count, field, flag, half_life, number, seconds, section};
use crate::affect::{AffectParams, CopingParams, MoodParams};
use crate::memory::{ContextParams, MemoryParams, RelationshipParams};

const STABILITY: RangeInclusive<f32> = 0.01..=1e12;

/// The sections `emotions`, `mood` and `coping`.
pub(super) fn affect_sections(params: &mut AffectParams) -> [Field<'_>; 3] {
    let emotions = vec![
        half_life(&mut params.emotion_half_life).about("How fast an emotion fades."),
        section(
            "durations",
            by_family(
                &mut params.durations,
                0.01..=1000.0,
                "A factor on the half-lives of its emotions and its feeling.",
            ),
        )
        .about("How long each family of feelings lasts."),
        number("personality_influence", &mut params.personality_influence, UNIT)
            .about("A trait of ±1 scales an emotion by 1 ± this."),
        field("sensitivity", Slot::ByEmotion(&mut params.sensitivity))
            .about("A factor on each emotion named. At 0 no event raises it."),
        flag("keeps_cause", &mut params.keeps_cause)
            .about("Whether the cause of the present feeling can be read."),
        number("mood_bias", &mut params.mood_bias, UNIT)
            .about("The most by which the mood strengthens or weakens a one-off event, as a share."),
        flag("endings", &mut params.endings).about(
            "Whether an outcome ends the hope or fear before it, and soothing lowers the emotion too.",
        ),
        number("small_events_reach", &mut params.lead.small_events_reach, UNIT)
            .about("The level to which small events can add up."),
        number("lead_margin", &mut params.lead.margin, 0.0..=4.0)
            .about("The share by which a family must beat one that has just taken the lead."),
        seconds("lead_hold_seconds", &mut params.lead.hold_seconds, 0.0..=600.0)
            .about("How long that margin lasts."),
    ];
    [
        section("emotions", emotions).about("How emotions fade and add up, and what scales them."),
        section("mood", mood(&mut params.mood)).about("How events move the mood, and how it returns."),
        section("coping", coping(&mut params.coping)).about("How anger gives way to fear as morale fails."),
    ]
}

fn coping(params: &mut CopingParams) -> Vec<Field<'_>> {
    vec![
        number("blend", &mut params.blend, UNIT)
            .about("Morale falls from 1 to 0 as the dominance falls this far below 0."),
        number("wear", &mut params.wear, UNIT)
            .about("The share of its coping that a threat of 1 wears away."),
        half_life(&mut params.half_life).about("How fast the coping returns."),
    ]
}

fn relationships(params: &mut RelationshipParams) -> Vec<Field<'_>> {
    vec![
        count("capacity", &mut params.capacity, 0..=1024).about("The most relationships that an NPC keeps."),
        number("rate", &mut params.rate, UNIT)
            .about("The share of what a deed makes it feel that moves the bond."),
        half_life(&mut params.half_life).about("How fast a bond and familiarity fade, on the calendar."),
        field("spacing_half_life_seconds", Slot::HalfLife(&mut params.spacing_half_life))
            .about("How soon a kindness or a slight counts again."),
        field("fear_half_life_seconds", Slot::HalfLife(&mut params.fear_half_life))
            .about("How fast a lasting fear of someone fades."),
    ]
}

fn context(params: &mut ContextParams) -> Vec<Field<'_>> {
    vec![
        flag("attitude", &mut params.attitude)
            .about("Whether dislike tempers a kindness, and the attitude decides what a meeting stirs."),
        number("agreeableness", &mut params.agreeableness, 0.0..=0.9)
            .about("That trait at ±1 scales sympathy by 1 ± this, and how long a grudge lasts by 1 ∓ this."),
        flag("teller", &mut params.teller).about("Whether a story counts by the trust in its teller."),
        flag("blames_deeds_only", &mut params.blames_deeds_only)
            .about("Whether a bare fear of someone, or sorrow about them, leaves the attitude alone."),
        flag("knows_victims", &mut params.knows_victims)
            .about("Whether a victim can be told who did it, and a destroyed victim's faction still counts."),
        flag("unknown_culprits", &mut params.unknown_culprits)
            .about("Whether a deed by nobody is remembered and told."),
    ]
}

fn mood(params: &mut MoodParams) -> Vec<Field<'_>> {
    vec![
        half_life(&mut params.half_life).about("How fast the mood returns to the personality's."),
        number("gain", &mut params.gain, 0.0..=4.0).about("How far an event of intensity 1 moves the mood."),
        field("center", Slot::Choice(&mut params.center))
            .about("Whether the mood moves toward the event's emotions or all active ones."),
    ]
}

pub(super) fn memory(params: &mut MemoryParams) -> Vec<Field<'_>> {
    vec![
        count("capacity", &mut params.capacity, 0..=crate::memory::MAX_CAPACITY as u32)
            .about("The most memories that an NPC keeps."),
        seconds("short_term_seconds", &mut params.short_term_seconds, STABILITY)
            .about("The calendar time in which a short-term memory fades to 37%."),
        seconds("long_term_seconds", &mut params.long_term_seconds, STABILITY)
            .about("The same for a long-term memory."),
        number("long_term_intensity", &mut params.long_term_intensity, UNIT)
            .about("A deed this strong, before any scaling, is long-term."),
        count("long_term_repeats", &mut params.long_term_repeats, 1..=1_000_000)
            .about("So is one that is done this many times."),
        seconds("recall_cooldown_seconds", &mut params.recall_cooldown_seconds, 0.0..=1e12)
            .about("Meeting someone moves the mood at most once in these stepped or skipped seconds."),
        number("habituation", &mut params.habituation, UNIT)
            .about("The share of its effect that an action loses each time one actor repeats it."),
        field("habituation_half_life_seconds", Slot::HalfLife(&mut params.habituation_half_life))
            .about("How fast, on the calendar, the effect returns."),
        number("pleasant_weight", &mut params.pleasant_weight, UNIT)
            .about("How much a good memory counts in an attitude. A bad one counts 1."),
        number("sympathy", &mut params.sympathy, UNIT)
            .about("How much a witness cares for a victim who is a stranger."),
        number("hearsay", &mut params.hearsay, 0.0..=0.99)
            .about("The share of a story's force that reaches this NPC when it is told."),
        number("gravity", &mut params.gravity, 0.0..=2.0)
            .about("The power to which a deed's gravity above 1 is raised. At 0 no deed is grave."),
        flag("wrongs_add_up", &mut params.wrongs_add_up)
            .about("Whether a wrong in parts counts whole, and its victim never gets used to it."),
        number("reputation", &mut params.reputation, UNIT).about(
            "The share of its faction's standings that it takes on. At 0 it tells its faction nothing.",
        ),
        section("relationships", relationships(&mut params.relationships))
            .about("What builds up toward each person over months."),
        section("context", context(&mut params.context))
            .about("How what it thinks of people colours events."),
    ]
}
