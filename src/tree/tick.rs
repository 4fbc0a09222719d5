//! One tick: down the path that was running, and on as far as can be gone without waiting.
//!
//! A node *acts* when it does more than look. The first act of a tick aborts whatever was open, so
//! an abort always comes before the next start, and a branch that only looks interrupts nothing.

use super::host::{Host, time_after};
use super::node::{Forest, Kind, Node, NodeId, Until};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Running,
    Success,
    Failure,
}

impl From<bool> for Outcome {
    fn from(success: bool) -> Self {
        if success { Self::Success } else { Self::Failure }
    }
}

/// The state of one running node. It names no node, so it outlives a reload that leaves its tree alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// The child that is running, if any is.
    pub child: u32,
    /// The rounds that a repeat has finished, or the time at which a wait ends.
    pub progress: f64,
}

/// Room for a tick to work in, kept so that it need not allocate.
#[derive(Default)]
pub struct Scratch {
    path: Vec<Frame>,
    /// Branches entered since the last act. They count as chosen unless they, or one above, fail first.
    tried: Vec<(NodeId, NodeId)>,
}

/// Ticks a tree. `path` runs from the leaf to the root, and is empty before the start and after the end.
pub fn tick(
    forest: &Forest,
    root: NodeId,
    path: &mut Vec<Frame>,
    scratch: &mut Scratch,
    host: &mut impl Host,
) -> Outcome {
    scratch.path.clear();
    let mut tick = Tick { nodes: &forest.nodes, scratch, host, acts: 0 };
    let outcome = tick.node(root, path);
    tick.note_branches();
    path.clone_from(&scratch.path);
    outcome
}

/// The nodes of a path, from the root down.
pub fn running_branch<'a>(
    forest: &'a Forest,
    root: NodeId,
    path: &'a [Frame],
) -> impl Iterator<Item = &'a Node> {
    path.iter().rev().scan(Some(root), |next, frame| {
        let node = &forest.nodes[(*next)?];
        *next = node.children.get(frame.child as usize).copied();
        Some(node)
    })
}

/// The index of the weight in whose stretch `mark` falls, when they are laid end to end.
fn weighted(weights: &[f32], mut mark: f32) -> Option<usize> {
    let hit = weights.iter().position(|weight| {
        mark -= weight;
        mark < 0.0
    });
    hit.or(weights.iter().rposition(|&weight| weight > 0.0))
}

struct Tick<'a, H> {
    nodes: &'a [Node],
    scratch: &'a mut Scratch,
    host: &'a mut H,
    /// After the first, the old path is void.
    acts: u32,
}

impl<H: Host> Tick<'_, H> {
    /// Resumes a node from the last frame of `path`, or starts it if there is none.
    fn node(&mut self, id: NodeId, path: &[Frame]) -> Outcome {
        let (mut frame, below) =
            path.split_last().map_or((Frame::default(), path), |(frame, below)| (*frame, below));
        let outcome =
            if path.is_empty() { self.start(id, &mut frame) } else { self.resume(id, &mut frame, below) };
        if outcome == Outcome::Running {
            self.scratch.path.push(frame);
        }
        outcome
    }

    fn start(&mut self, id: NodeId, frame: &mut Frame) -> Outcome {
        let node = &self.nodes[id];
        match &node.kind {
            Kind::Sequence { .. } | Kind::Selector { .. } => self.in_turn(id, 0, frame),
            Kind::Repeat { .. } | Kind::Inverter | Kind::Subtree => self.resume(id, frame, &[]),
            Kind::Cooldown(_) if self.host.is_cooling(node) => Outcome::Failure,
            Kind::Cooldown(_) => self.resume(id, frame, &[]),
            Kind::Condition(condition) => condition.holds(self.host).into(),
            Kind::Random(weights) => {
                let mark = self.host.draw() * weights.iter().sum::<f32>();
                self.choose(id, weighted(weights, mark), frame)
            }
            Kind::ESelector(conditions) => {
                self.choose(id, conditions.iter().position(|condition| condition.holds(self.host)), frame)
            }
            _ => self.act(id, frame),
        }
    }

    fn act(&mut self, id: NodeId, frame: &mut Frame) -> Outcome {
        self.take_over();
        let node = &self.nodes[id];
        match &node.kind {
            Kind::Say(line) => self.host.say(*line),
            Kind::Set(values) => {
                values.iter().for_each(|(name, value)| self.host.set_blackboard(name, *value))
            }
            Kind::EmotionAdder(emotions) => self.host.feel(emotions),
            Kind::Action(action) => self.host.apply_action(*action),
            Kind::Task { key, argument } => self.host.start_task(*key, *argument),
            Kind::Dialogue(choices) => self.host.offer(choices),
            Kind::Wait(seconds) => frame.progress = time_after(self.host.now(), *seconds),
            _ => {}
        }
        self.resume(id, frame, &[])
    }

    /// `below` is the path under this node. It is empty if no child is running.
    fn resume(&mut self, id: NodeId, frame: &mut Frame, below: &[Frame]) -> Outcome {
        let node = &self.nodes[id];
        let child = node.children.get(frame.child as usize).copied();
        match (&node.kind, child) {
            (Kind::Sequence { reactive } | Kind::Selector { reactive }, _) => {
                self.carry_on(id, *reactive, frame, below)
            }
            (Kind::Repeat { times, until }, Some(child)) => self.repeat(child, *times, *until, frame, below),
            (Kind::Inverter, Some(child)) => match self.node(child, below) {
                Outcome::Running => Outcome::Running,
                outcome => (outcome == Outcome::Failure).into(),
            },
            (Kind::Cooldown(seconds), Some(child)) => {
                let acts = self.acts;
                let outcome = self.node(child, below);
                let ran = outcome == Outcome::Success || !below.is_empty() || self.acts > acts;
                if outcome != Outcome::Running && ran {
                    self.host.cool(node, *seconds);
                }
                outcome
            }
            (Kind::Wait(_), _) if !self.host.has_come(frame.progress) => Outcome::Running,
            (Kind::Task { .. }, _) => {
                self.host.take_answer().map_or(Outcome::Running, |answer| (answer != 0).into())
            }
            (Kind::Dialogue(_), _) if below.is_empty() => match self.host.take_answer() {
                Some(choice) => self.choose(id, Some(choice as usize), frame),
                None => Outcome::Running,
            },
            (_, Some(child)) => self.node(child, below),
            (_, None) => Outcome::Success,
        }
    }

    /// The outcome of a child after which a sequence or a selector goes on to the next.
    fn onward(&self, id: NodeId) -> Outcome {
        matches!(self.nodes[id].kind, Kind::Sequence { .. }).into()
    }

    fn in_turn(&mut self, id: NodeId, first: usize, frame: &mut Frame) -> Outcome {
        let onward = self.onward(id);
        let mut outcomes = (first..self.nodes[id].children.len()).map(|index| self.enter(id, index, frame));
        outcomes.find(|&outcome| outcome != onward).unwrap_or(onward)
    }

    fn carry_on(&mut self, id: NodeId, reactive: bool, frame: &mut Frame, below: &[Frame]) -> Outcome {
        let (onward, current, children) = (self.onward(id), frame.child as usize, &self.nodes[id].children);
        if reactive {
            // A sequence does not do again what it has done. It only looks again.
            let nodes = self.nodes;
            let open = |&index: &usize| onward == Outcome::Failure || nodes[children[index]].only_looks;
            for index in (0..current).filter(open) {
                let outcome = self.enter(id, index, frame);
                if outcome != onward {
                    self.take_over();
                    return outcome;
                }
            }
        }
        if self.acts > 0 {
            return self.in_turn(id, current, frame);
        }
        frame.child = current as u32;
        match self.node(children[current], below) {
            outcome if outcome == onward => self.in_turn(id, current + 1, frame),
            outcome => outcome,
        }
    }

    /// A round that begins and ends in one tick is that tick's last, so even an endless repeat yields.
    fn repeat(
        &mut self,
        child: NodeId,
        times: Option<u32>,
        until: Option<Until>,
        frame: &mut Frame,
        mut below: &[Frame],
    ) -> Outcome {
        loop {
            let outcome = self.node(child, below);
            if outcome == Outcome::Running {
                return outcome;
            }
            frame.progress += 1.0;
            if until.is_some_and(|until| outcome == (until == Until::Success).into()) {
                return Outcome::Success;
            }
            if times.is_some_and(|times| frame.progress >= times.into()) {
                return until.is_none().into();
            }
            if std::mem::take(&mut below).is_empty() {
                return Outcome::Running;
            }
        }
    }

    /// Runs a child that the node has settled on. With none, the node fails.
    fn choose(&mut self, id: NodeId, index: Option<usize>, frame: &mut Frame) -> Outcome {
        index.map_or(Outcome::Failure, |index| self.enter(id, index, frame))
    }

    /// Starts a child. Except in a sequence that is a choice, which is noted once it proves to matter.
    fn enter(&mut self, id: NodeId, index: usize, frame: &mut Frame) -> Outcome {
        let node = &self.nodes[id];
        let child = node.children[index];
        frame.child = index as u32;
        if node.only_looks || matches!(node.kind, Kind::Sequence { .. }) {
            return self.node(child, &[]);
        }
        let earlier = self.scratch.tried.len();
        self.scratch.tried.push((id, child));
        if matches!(node.kind, Kind::Dialogue(_)) {
            // The player's choice matters whatever comes of it.
            self.note_branches();
        }
        let outcome = self.node(child, &[]);
        if outcome == Outcome::Failure {
            self.scratch.tried.truncate(earlier);
        }
        outcome
    }

    fn take_over(&mut self) {
        if self.acts == 0 {
            self.host.abort();
        }
        self.acts += 1;
        self.note_branches();
    }

    fn note_branches(&mut self) {
        for (node, child) in self.scratch.tried.drain(..) {
            self.host.note_branch(&self.nodes[node], &self.nodes[child]);
        }
    }
}
