//! The arithmetic of topping up a sustained emotion, with a lane for each NPC.

use super::{GROUP, Numbers, Vectors};
use crate::affect::{
    Emotion, Lead, MoodName, Personality, Pull, SharesLeft, fade, fade_offset, faded_pleasure,
    share_unchanged,
};
use crate::body::ABSENT;
use crate::config::Archetype;
use crate::cube::{Feeling, label_of};
use crate::math::{HalfLife, Real, Vec3};
use crate::world::expression::is_noticeable;
use crate::world::storage::{Block, Column, Instant, Lanes, Output};
use crate::world::{Id, Space};

/// The columns that a top-up may write.
pub const WRITTEN: [usize; 12] = [
    Column::Chemistry.part(0),
    Column::Chemistry.part(1),
    Column::Chemistry.part(2),
    Column::ChangedAt.part(0),
    Column::ChangedAt.part(1),
    Column::Valence as usize,
    Column::Magnitude as usize,
    Column::Label as usize,
    Column::ActiveSource.part(0),
    Column::ActiveSource.part(1),
    Column::ActiveSource.part(2),
    Output::PostureMood.column(),
];
/// The columns that it only reads.
pub const READ: [usize; 4] = [
    Column::FadingSpeed as usize,
    Column::Scale as usize,
    Column::Frozen as usize,
    Output::PostureMagnitude.column(),
];

/// What is known of each entry and its NPC. A flag is 1 or 0.
#[derive(Default)]
pub struct Entries {
    pub is_member: Numbers,
    pub intensity: Numbers,
    pub position: Vectors,
    pub has_position: Numbers,
    pub actor: [Id; GROUP],
    /// Whether the entry's actor is the source of the NPC's feeling already.
    pub has_source: Numbers,
    /// Whether the emotion's family leads already.
    pub is_leader: Numbers,
    /// The emotion, the traits and the mood's offset, as they are stored.
    pub emotion: Numbers,
    pub traits: [Numbers; 5],
    pub mood_offset: Vectors,
    pub lead_level: Numbers,
    pub share_to_beat: Numbers,
}

impl Entries {
    /// All bits if every entry has the same source, as when a crowd fears one thing, and otherwise none.
    #[inline(always)]
    pub fn repeated_sources<R: Real>(&self, zero: R) -> u32 {
        let (first, position) = (self.position.get(0, 0.0), self.position.get(0, zero));
        let is_same = position.x.equals(first.x)
            & position.y.equals(first.y)
            & position.z.equals(first.z)
            & zero.load(&self.has_position).equals(self.has_position[0]);
        if R::lanes(!is_same) == 0 && self.actor == [self.actor[0]; GROUP] { u32::MAX } else { 0 }
    }
}

/// What a top-up stores outside the NPC's lane.
#[derive(Default)]
pub struct Results {
    /// A bit for each entry that is a top-up, for each of those that leads, and for each whose actor is the source.
    pub entries: u32,
    pub leading: u32,
    pub with_source: u32,
    pub intensity: Numbers,
    pub increase: Numbers,
    pub mood_offset: Vectors,
    pub mood_name: Numbers,
    pub share_unchanged: Numbers,
    pub label: Numbers,
}

/// What is the same for the entries of a kind.
pub struct Setting<'a> {
    pub archetype: &'a Archetype,
    pub left: &'a SharesLeft,
    pub emotion: Emotion,
    pub now: f64,
    /// Since the NPCs' emotions last changed.
    pub seconds: f64,
    pub space: Space,
    /// The world's expression scale.
    pub scale: f32,
}

impl Setting<'_> {
    /// Finds the entries that are top-ups, and does to their lanes what `NpcMut::sustain` would.
    #[inline(always)]
    pub fn top_up<R: Real>(&self, entries: &Entries, mut lanes: Lanes<&mut Block, R>, out: &mut Results) {
        let (Archetype { affect: params, cube, body, .. }, emotion) = (self.archetype, self.emotion);
        let (zero, seconds, now) = (lanes.get(Column::Label).splat(0.0), self.seconds, Instant::of(self.now));
        let (emotion_left, mood_left) = (self.left.emotions[emotion as usize], self.left.mood);
        let (mut present, mut mood_offset) = (entries.emotion, entries.mood_offset);
        for intensity in &mut present {
            *intensity = fade(*intensity, emotion_left);
        }
        for offset in mood_offset.0.as_flattened_mut() {
            *offset = fade_offset(*offset, mood_left);
        }
        let [openness, conscientiousness, extraversion, agreeableness, neuroticism] = &entries.traits;
        let personality = Personality {
            openness: zero.load(openness),
            conscientiousness: zero.load(conscientiousness),
            extraversion: zero.load(extraversion),
            agreeableness: zero.load(agreeableness),
            neuroticism: zero.load(neuroticism),
        };

        let (given, position) = (zero.load(&entries.intensity), entries.position.get(0, zero));
        let is_valid = zero.load(&entries.is_member).above(0.0)
            & (given.above(1e-9) & !given.above(1.0))
            & Space::is_near(position);
        let intensity = params.scaled(&personality, emotion, given.only_if(is_valid), 1.0);
        let increase = intensity - zero.load(&present);
        let left = cube.half_life.fading(lanes.chemistry_age(now) * lanes.get(Column::FadingSpeed));
        let to_beat =
            Lead::faded_level(zero.load(&entries.lead_level), left) * zero.load(&entries.share_to_beat);
        let feeling = Feeling::of(Vec3::splat(zero, emotion.family().full_offset()) * intensity, cube);
        let has_source = zero.load(&entries.has_source).above(0.0);
        let keeps_lead =
            zero.load(&entries.is_leader).above(0.0) & has_source & feeling.drive.magnitude.above(0.0);
        // An NPC that has a feeling is awake already.
        let is_top_up = is_valid
            & increase.above(0.0)
            & lanes.is(Column::Magnitude)
            & (intensity.below(to_beat) | keeps_lead);
        let leads = is_top_up & !intensity.below(to_beat);
        (out.entries, out.leading, out.with_source) =
            (R::lanes(is_top_up), R::lanes(leads), R::lanes(is_top_up & has_source));

        let default = personality.default_mood();
        let before = (default + mood_offset.get(0, zero)).within(-1.0, 1.0);
        let pull = Pull::of_one(emotion, R::select(is_top_up, increase, zero.splat(1.0)));
        let offset = (pull.applied_to(before, params.mood.gain) - default).snap(1e-9);
        let after = (default + offset).within(-1.0, 1.0);
        intensity.store(&mut out.intensity);
        increase.store(&mut out.increase);
        out.mood_offset.set(0, offset);
        MoodName::number_of(after).store(&mut out.mood_name);
        share_unchanged(after, default).store(&mut out.share_unchanged);

        let shown_left = zero.splat(HalfLife::halved(params.mood_halvings(seconds as f32)));
        let pleasure = faded_pleasure(default.x, entries.mood_offset.get(0, zero).x, shown_left);
        let change = lanes.scaled_pleasure(after.x, body, self.scale)
            - lanes.scaled_pleasure(pleasure, body, self.scale);
        let (posture, eases) =
            (lanes.posture(), is_top_up & is_noticeable(change) & !lanes.is(Column::Frozen));
        lanes.set_output_where(eases, Output::PostureMood, posture.absorbing(change).mood);

        let label = label_of(&feeling.axes, lanes.get(Column::Label), cube.label_margin);
        label.store(&mut out.label);
        lanes.set_where(leads, Column::Label, label);
        lanes.set_where(leads, Column::Valence, feeling.drive.valence);
        lanes.set_where(leads, Column::Magnitude, feeling.drive.magnitude);
        lanes.set_chemistry_where(leads, Vec3::splat(zero, emotion.family().full_offset()) * intensity, now);
        let has_position = zero.load(&entries.has_position).above(0.0);
        let source =
            Vec3::select(has_position, self.space.unchecked_position(position), Vec3::splat(zero, ABSENT));
        lanes.set_vector_where(leads, Column::ActiveSource, source);
    }
}
