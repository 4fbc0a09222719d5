//! Reading the expressions of a group.

use super::{ALL, GROUP, Gathered, Numbers, places};
use crate::affect::{Personality, faded_pleasure};
use crate::body::Posture;
use crate::math::{HalfLife, Job, Real};
use crate::world::storage::{Column, GroupRows, Lanes, Output, Row};
use crate::world::{Expression, NpcHandle, World};

/// The columns that an expression is made from.
const COLUMNS: [usize; 11] = [
    Column::Magnitude as usize,
    Column::Label as usize,
    Column::Scale as usize,
    Column::Frozen as usize,
    Output::Speed.column(),
    Output::Yaw.column(),
    Output::Pitch.column(),
    Output::GazeWeight.column(),
    Output::PostureMood.column(),
    Output::PostureMagnitude.column(),
    Output::Tremble.column(),
];

impl World {
    /// [`Self::expression`] for each, which it hands to `put`. Returns `false` if it declines.
    #[inline]
    pub fn read_group_expressions(
        &self,
        npcs: &[NpcHandle; GROUP],
        gathered: &mut Gathered,
        put: impl Fn(usize, Expression),
    ) -> bool {
        let mut is_done = false;
        self.backend.run(ReadExpressions { world: self, npcs, gathered, put, is_done: &mut is_done });
        is_done
    }
}

struct ReadExpressions<'a, F> {
    world: &'a World,
    npcs: &'a [NpcHandle; GROUP],
    gathered: &'a mut Gathered,
    put: F,
    is_done: &'a mut bool,
}

impl<F: Fn(usize, Expression)> Job for ReadExpressions<'_, F> {
    #[inline(always)]
    fn run<R: Real>(self, zero: R) {
        let Self { world, npcs, gathered: Gathered { block: gathered, .. }, put, is_done } = self;
        let World { population, definitions, clock, .. } = world;
        if R::WIDTH != GROUP {
            return;
        }
        let mut group = GroupRows::default();
        if !population.npcs.find_rows(npcs, &mut group) {
            return;
        }
        let mut archetypes = [population.rows.archetype(group.rows[0]) as f32; GROUP];
        let block = if Row::fill_a_block(&group.rows) {
            population.rows.block(group.rows[0])
        } else {
            for (place, &row) in group.rows.iter().enumerate() {
                gathered.copy(place, (population.rows.block(row), row.lane()), COLUMNS);
                archetypes[place] = population.rows.archetype(row) as i32 as f32;
            }
            gathered
        };

        let [mut offsets, mut extraversion, mut agreeableness, mut neuroticism] = [Numbers::default(); 4];
        let (mut since, mut has_conditions) = ([0.0; GROUP], false);
        for (place, npc) in npcs.iter().enumerate() {
            let affect = &population.npcs[npc.index()].affect;
            (since[place], offsets[place]) = (affect.since, affect.mood_offset.x);
            extraversion[place] = affect.personality.extraversion;
            agreeableness[place] = affect.personality.agreeableness;
            neuroticism[place] = affect.personality.neuroticism;
            has_conditions |= affect.has_conditions;
        }
        let mut ages = Numbers::default();
        for (age, since) in ages.iter_mut().zip(&since) {
            *age = (clock.now - since) as f32;
        }
        // The other two traits have no part in the pleasure.
        let personality = Personality {
            openness: zero,
            conscientiousness: zero,
            extraversion: zero.load(&extraversion),
            agreeableness: zero.load(&agreeableness),
            neuroticism: zero.load(&neuroticism),
        };
        let (default, lanes) = (personality.default_mood().x, Lanes::new(block, 0, zero));

        let mut postures = [Numbers::default(); 3];
        let mut waiting = ALL;
        while waiting != 0 {
            let number = archetypes[waiting.trailing_zeros() as usize % GROUP];
            let (archetype, is_own) =
                (&definitions.config.archetypes[number as usize], zero.load(&archetypes).equals(number));
            let left = HalfLife::halved(archetype.affect.mood_halvings(zero.load(&ages)));
            let pleasure = faded_pleasure(default, zero.load(&offsets), left);
            let shown = lanes.scaled_pleasure(pleasure, &archetype.body, population.expression_scale);
            let Posture { mood, weight, torso_swing, .. } =
                lanes.posture().read(shown, &archetype.body.posture);
            for (column, &value) in postures.iter_mut().zip(&[mood, weight, torso_swing]) {
                R::select(is_own, value, zero.load(column)).store(column);
            }
            waiting &= !R::lanes(is_own);
        }

        let [moods, weights, swings] = &postures;
        for place in 0..GROUP {
            let lane = Lanes::new(block, place, 0.0);
            let (mood, magnitude) = (moods[place], lane.output(Output::PostureMagnitude));
            put(
                place,
                lane.expression(Posture {
                    mood,
                    magnitude,
                    weight: weights[place],
                    torso_swing: swings[place],
                }),
            );
        }
        // Conditions and a frozen expression change the pleasure that is shown.
        let frozen = R::lanes(lanes.is(Column::Frozen));
        for place in places(if has_conditions { ALL } else { frozen }) {
            if (frozen >> place & 1 == 1 || population.npcs[npcs[place].index()].affect.has_conditions)
                && let Ok(expression) = world.expression(npcs[place])
            {
                put(place, expression);
            }
        }
        *is_done = true;
    }
}
