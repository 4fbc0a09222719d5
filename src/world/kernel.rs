//! One step of one chunk, at any vector width. It touches nothing outside the chunk.

use super::actors::Actors;
use super::storage::{Block, Chunk, Column, Instant, LANES, Lanes, Output, Outputs};
use crate::body::{BodyParams, Smoothing, Stimuli, Stimulus, TrembleClock, is_present, noise};
use crate::config::Archetype;
use crate::cube::{CubeParams, Drive, Feeling, label_of};
use crate::math::{Job, Real};

/// What is the same for every NPC of an archetype in one step.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    cube: CubeParams,
    body: BodyParams,
    /// The time at the end of the step.
    now: Instant,
    /// The time that the body has to ease in. Infinite for a skip.
    seconds: f32,
    /// Where in the step the body reads the fading feeling.
    moment: f32,
    scale: f32,
    movement: Smoothing,
    gaze: Smoothing,
    posture: Smoothing,
    tremble: TrembleClock,
}

impl Frame {
    pub fn new(
        archetype: &Archetype,
        now: f64,
        seconds: f32,
        world_scale: f32,
        tremble: TrembleClock,
    ) -> Self {
        let body = archetype.body;
        Self {
            cube: archetype.cube,
            body,
            now: Instant::of(now),
            seconds,
            moment: Smoothing::moment(body.posture.smoothing_per_second, seconds),
            scale: body.expression_scale * world_scale,
            movement: Smoothing::new(body.movement.smoothing_per_second, seconds),
            gaze: Smoothing::new(body.gaze.smoothing_per_second, seconds),
            posture: Smoothing::new(body.posture.smoothing_per_second, seconds),
            tremble,
        }
    }
}

pub(super) struct ChunkStep<'a> {
    pub chunk: &'a mut Chunk,
    pub frame: &'a Frame,
    pub actors: &'a Actors,
}

impl Job for ChunkStep<'_> {
    #[inline(always)]
    fn run<R: Real>(self, zero: R) {
        let Self { chunk, frame, actors } = self;
        follow_actors(chunk, actors);
        // The last vector may take in rows that are at rest or unused. Stepping those changes nothing.
        for first in (0..chunk.awake).step_by(R::WIDTH) {
            let mut lanes = Lanes::new(&mut chunk.blocks[first / LANES], first, zero);
            contest_lead(&mut lanes, frame);
            let (drive, fear, flagged) = step_feeling(&mut lanes, frame);
            step_body(&mut lanes, frame, drive, fear);
            chunk.flagged[first / LANES] |=
                (R::lanes(flagged | is_settled(&lanes)) << (first % LANES)) as u16;
        }
    }
}

#[inline(always)]
fn follow_actors(chunk: &mut Chunk, actors: &Actors) {
    let blocks = chunk.blocks.iter_mut().zip(chunk.links.as_chunks::<LANES>().0);
    for ((block, links), first) in blocks.zip((0..chunk.awake).step_by(LANES)) {
        for (place, links) in links[..LANES.min(chunk.awake - first)].iter().enumerate() {
            let mut lane = Lanes::new(&mut *block, place, 0.0);
            if let Some(actor) = links.active {
                lane.set_vector(Column::ActiveSource, actors[actor].position);
            }
            if let Some(actor) = links.passive {
                lane.set_vector(Column::PassiveSource, actors[actor].position);
            }
        }
    }
}

/// Lets a feeling take the lead as it stands at the start of the step, which a long step would miss.
#[inline(always)]
fn contest_lead<R: Real>(lanes: &mut Lanes<&mut Block, R>, frame: &Frame) {
    let (active, passive) = (lanes.get(Column::Magnitude), lanes.get(Column::PassiveMagnitude));
    let leads = frame.body.stimuli.passive_leads(active, passive, lanes.is(Column::PassiveLeads));
    lanes.set_flag(Column::PassiveLeads, leads);
}

/// Fades the chemistry and reads the cube. Returns what the body is to show, the fear in it, and
/// whether the label changed or the feeling ended.
#[inline(always)]
fn step_feeling<R: Real>(lanes: &mut Lanes<&mut Block, R>, frame: &Frame) -> (Drive<R>, R, R::Mask) {
    let (before, previous) = (lanes.drive(), lanes.get(Column::Label));
    let age = lanes.chemistry_age(frame.now) * lanes.get(Column::FadingSpeed);
    let offset = lanes.vector(Column::Chemistry) * frame.cube.half_life.fading(age);
    let feeling = Feeling::of(offset, &frame.cube);

    // A feeling that has ended stays so until an event, which lets a resting NPC go unstepped.
    let felt = before.magnitude.above(0.0);
    let after = feeling.drive.only_if(felt);
    let label = label_of(&feeling.axes, previous, frame.cube.label_margin).only_if(felt);
    lanes.set_feeling(after, label);
    let flagged = !label.equals(previous) | (felt & after.magnitude.equals(0.0));
    (before.lerp(after, frame.moment), feeling.fear(), flagged)
}

#[inline(always)]
fn step_body<R: Real>(lanes: &mut Lanes<&mut Block, R>, frame: &Frame, drive: Drive<R>, fear: R) {
    let body = &frame.body;
    let pose = lanes.pose();
    let active = Stimulus::new(
        drive,
        lanes.get(Column::Urge),
        lanes.vector(Column::ActiveSource),
        &pose,
        &body.stimuli,
    );
    // What is merely perceived has no anger in it: an unpleasant sight is a frightening one.
    let perceived =
        Drive { valence: lanes.get(Column::PassiveMood), magnitude: lanes.get(Column::PassiveMagnitude) };
    let passive =
        Stimulus::new(perceived, fear.splat(-1.0), lanes.vector(Column::PassiveSource), &pose, &body.stimuli);
    let stimuli = Stimuli::new(active, passive, lanes.is(Column::PassiveLeads), &body.stimuli);
    lanes.set_flag(Column::PassiveLeads, stimuli.passive_leads);

    let scale = (lanes.get(Column::Scale) * frame.scale).snap(1e-6);
    let speed =
        frame.movement.ease(lanes.output(Output::Speed), body.movement.target_offset(&stimuli) * scale);
    let aim = body.gaze.target(&stimuli, &pose, lanes.output(Output::GazeSide), scale);
    let gaze = body.gaze.ease(lanes.gaze(), aim.gaze, frame.gaze, frame.seconds);
    let posture = lanes.posture().ease(&stimuli.lead, scale, frame.posture);
    let phase = lanes.get(Column::Phase);
    let excitement = body.tremble.excitement(&stimuli, fear) * scale;
    let tremble = match R::lanes(!excitement.equals(0.0)) {
        0 => excitement.splat(0.0),
        _ => {
            body.tremble.degrees(excitement, noise(&frame.tremble, phase), phase + frame.tremble.turns as f32)
        }
    };

    let outputs = Outputs {
        speed,
        yaw: gaze.yaw_degrees,
        pitch: gaze.pitch_degrees,
        gaze_weight: gaze.weight,
        gaze_side: aim.side,
        posture_mood: posture.mood,
        posture_magnitude: posture.magnitude,
        tremble,
    };
    lanes.set_outputs(outputs, lanes.is(Column::Frozen));
}

/// Whether nothing is felt, perceived or shown, so that a step would change nothing.
#[inline(always)]
pub(super) fn is_settled<R: Real>(lanes: &Lanes<&mut Block, R>) -> R::Mask {
    let activity =
        lanes.add_output_activity(lanes.get(Column::Magnitude) + lanes.get(Column::PassiveMagnitude).abs());
    activity.equals(0.0) & !is_present(lanes.vector(Column::PassiveSource))
}
