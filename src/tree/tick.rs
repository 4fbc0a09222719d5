//! One tick: down the path that was running, and on as far as can be gone without waiting.
//!
//! A node *acts* when it does more than look. The first act of a tick aborts whatever was open, so
//! an abort always comes before the next start, and a branch that only looks interrupts nothing.
//!
//! An answer from the game is never lost to an interruption. The interrupted branch first *applies* it: it runs
//! on without looking back, and stops before the next node that takes time.

use super::host::{Host, time_after};
use super::node::{Forest, HiddenChoices, Kind, Lottery, Node, NodeId, Until};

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
    /// The rounds that a repeat has finished, or the time at which a wait or a timeout ends.
    pub progress: f64,
}

impl Frame {
    /// The frame of a leaf that starts when its tree is next ticked.
    pub const UNSTARTED: Self = Self { child: u32::MAX, progress: 0.0 };
}

pub struct Ticked {
    pub outcome: Outcome,
    /// The position in the config of a tree that a node asks to have pushed over this one.
    pub push: Option<usize>,
}

/// What becomes of the lines that follow an answer while it is applied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lines {
    Spoken,
    Skipped,
}

/// Room for a tick to work in, kept so that it need not allocate.
#[derive(Default)]
pub struct Scratch {
    path: Vec<Frame>,
    /// Branches entered since the last act. They count as chosen unless they, or one above, fail first.
    tried: Vec<(NodeId, NodeId)>,
}

impl Scratch {
    /// Makes room for a tick of a tree this deep.
    pub fn make_room(&mut self, depth: usize) -> Result<(), std::collections::TryReserveError> {
        self.path.try_reserve(depth)?;
        self.tried.try_reserve(depth)
    }

    pub fn bytes(&self) -> usize {
        self.path.capacity() * size_of::<Frame>() + self.tried.capacity() * size_of::<(NodeId, NodeId)>()
    }
}

/// Ticks a tree. `path` runs from the leaf to the root, and is empty before the start and after the end.
pub fn tick(
    forest: &Forest,
    root: NodeId,
    path: &mut Vec<Frame>,
    scratch: &mut Scratch,
    host: &mut impl Host,
) -> Ticked {
    run(forest, root, path, scratch, host, None)
}

/// Applies the game's answer to the open request, before a tree is suspended or stopped. It starts no request.
pub fn apply_answer(
    forest: &Forest,
    root: NodeId,
    path: &mut Vec<Frame>,
    scratch: &mut Scratch,
    host: &mut impl Host,
    lines: Lines,
) -> Outcome {
    run(forest, root, path, scratch, host, Some(lines)).outcome
}

fn run(
    forest: &Forest,
    root: NodeId,
    path: &mut Vec<Frame>,
    scratch: &mut Scratch,
    host: &mut impl Host,
    applying: Option<Lines>,
) -> Ticked {
    scratch.path.clear();
    let nodes = &forest.nodes;
    let mut tick = Tick { nodes, scratch, host, acts: 0, applying, answered: Answered::None, push: None };
    let outcome = tick.node(root, path);
    tick.note_branches();
    let push = tick.push;
    path.clone_from(&scratch.path);
    Ticked { outcome, push }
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

/// The running child of a reactive selector, if it holds an answer while the earlier children are tried.
#[derive(Clone, Copy)]
enum Answered<'a> {
    None,
    /// The child, and its path.
    Waiting(NodeId, &'a [Frame]),
    /// An earlier child has acted, and applying the answer had this outcome.
    Applied(Outcome),
}

struct Tick<'a, H> {
    nodes: &'a [Node],
    scratch: &'a mut Scratch,
    host: &'a mut H,
    /// After the first, the old path is void.
    acts: u32,
    /// Set while an answer is being applied.
    applying: Option<Lines>,
    answered: Answered<'a>,
    push: Option<usize>,
}

impl<'a, H: Host> Tick<'a, H> {
    /// Resumes a node from the last frame of `path`, or starts it if there is none.
    fn node(&mut self, id: NodeId, path: &'a [Frame]) -> Outcome {
        let running = path.split_last().filter(|(frame, _)| frame.child != Frame::UNSTARTED.child);
        let mut frame = running.map_or(Frame::default(), |(frame, _)| *frame);
        let outcome = match running {
            Some((_, below)) => self.resume(id, &mut frame, below),
            None => self.start(id, &mut frame),
        };
        if outcome == Outcome::Running {
            self.scratch.path.push(frame);
        }
        outcome
    }

    fn start(&mut self, id: NodeId, frame: &mut Frame) -> Outcome {
        let node = &self.nodes[id];
        match &node.kind {
            kind if self.applying.is_some() && kind.takes_time() => {
                *frame = Frame::UNSTARTED;
                Outcome::Running
            }
            Kind::Sequence { .. } | Kind::Selector { .. } => self.in_turn(id, 0, frame),
            Kind::Repeat { .. } | Kind::Inverter | Kind::Subtree | Kind::Push { when: Some(_), .. } => {
                self.resume(id, frame, &[])
            }
            Kind::Cooldown(_) if self.host.is_cooling(node) => Outcome::Failure,
            Kind::Cooldown(_) => self.resume(id, frame, &[]),
            Kind::Timeout(seconds) => {
                frame.progress = time_after(self.host.now(), *seconds);
                self.resume(id, frame, &[])
            }
            Kind::Condition(condition) => condition.holds(self.host).into(),
            Kind::Random(lottery) => self.run_at_random(id, lottery, frame),
            Kind::ESelector(conditions) => {
                self.choose(id, conditions.iter().position(|condition| condition.holds(self.host)), frame)
            }
            Kind::Dialogue(choices) => {
                let hidden = HiddenChoices::of(choices, |choice| !choice.when.holds(self.host));
                if hidden.offered(choices.len()).next().is_none() {
                    return Outcome::Failure;
                }
                self.take_over();
                self.host.offer(choices, hidden);
                Outcome::Running
            }
            Kind::Push { tree, .. } if !self.host.can_push(*tree) => Outcome::Failure,
            Kind::Push { tree, .. } => {
                self.take_over();
                self.push = Some(*tree);
                Outcome::Running
            }
            _ => self.act(id, frame),
        }
    }

    fn act(&mut self, id: NodeId, frame: &mut Frame) -> Outcome {
        self.take_over();
        let node = &self.nodes[id];
        match &node.kind {
            Kind::Say(line) if self.applying != Some(Lines::Skipped) => self.host.say(*line),
            Kind::Set(values) => {
                values.iter().for_each(|(name, value)| self.host.set_blackboard(name, *value))
            }
            Kind::EmotionAdder(emotions) => self.host.feel(emotions),
            Kind::Action(action) => self.host.apply_action(*action),
            Kind::Task { key, argument } => self.host.start_task(*key, *argument),
            Kind::Wait(seconds) => frame.progress = time_after(self.host.now(), *seconds),
            Kind::WaitBetween(shortest, longest) => {
                let seconds = shortest + self.host.draw() * (longest - shortest);
                frame.progress = time_after(self.host.now(), seconds);
            }
            _ => {}
        }
        self.resume(id, frame, &[])
    }

    /// `below` is the path under this node. It is empty if no child is running.
    fn resume(&mut self, id: NodeId, frame: &mut Frame, below: &'a [Frame]) -> Outcome {
        let node = &self.nodes[id];
        let child = node.children.get(frame.child as usize).copied();
        let may_interrupt = self.applying.is_none();
        match (&node.kind, child) {
            (Kind::Sequence { reactive: true }, _) if may_interrupt => self.recheck(id, frame, below),
            (Kind::Selector { reactive: true, .. }, _) if may_interrupt => self.retry(id, frame, below),
            (Kind::Sequence { .. } | Kind::Selector { .. }, _) => self.carry_on(id, frame, below),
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
            (Kind::Timeout(_), Some(child))
                if may_interrupt && !below.is_empty() && self.host.has_come(frame.progress) =>
            {
                self.interrupt(|tick| tick.node(child, below)).unwrap_or(Outcome::Failure)
            }
            (Kind::Push { tree, when: Some(when) }, _)
                if may_interrupt && when.holds(self.host) && self.host.can_push(*tree) =>
            {
                self.push = Some(*tree);
                self.scratch.path.extend_from_slice(below);
                Outcome::Running
            }
            (Kind::Wait(_) | Kind::WaitBetween(..), _) if !self.host.has_come(frame.progress) => {
                Outcome::Running
            }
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

    /// Resumes the running child of a sequence or a selector, and goes on to the later ones.
    fn carry_on(&mut self, id: NodeId, frame: &mut Frame, below: &'a [Frame]) -> Outcome {
        let current = frame.child as usize;
        match self.node(self.nodes[id].children[current], below) {
            outcome if outcome == self.onward(id) => self.in_turn(id, current + 1, frame),
            outcome => outcome,
        }
    }

    /// Resumes a reactive sequence. It does no act again, unless it goes back to a selector with `recheck`.
    fn recheck(&mut self, id: NodeId, frame: &mut Frame, below: &'a [Frame]) -> Outcome {
        let nodes = self.nodes;
        let earlier = &nodes[id].children[..frame.child as usize];
        let lapsed = earlier.iter().position(|&child| nodes[child].is_rechecked && !self.still_holds(child));
        let Some(index) = lapsed else { return self.carry_on(id, frame, below) };
        match self.interrupt(|tick| tick.carry_on(id, frame, below)) {
            Some(outcome) => outcome,
            None if nodes[earlier[index]].only_looks => Outcome::Failure,
            None => self.in_turn(id, index, frame),
        }
    }

    /// Whether a node that is checked again would succeed without acting.
    fn still_holds(&mut self, id: NodeId) -> bool {
        let nodes = self.nodes;
        let mut children = nodes[id].children.iter().copied();
        match nodes[id].kind {
            _ if nodes[id].only_looks => self.node(id, &[]) == Outcome::Success,
            Kind::Selector { .. } => {
                children.take_while(|&child| nodes[child].only_looks).any(|guard| self.still_holds(guard))
            }
            _ => children.all(|child| self.still_holds(child)),
        }
    }

    /// Resumes a reactive selector, which first starts each earlier child again.
    fn retry(&mut self, id: NodeId, frame: &mut Frame, below: &'a [Frame]) -> Outcome {
        let current = frame.child as usize;
        if self.host.must_apply_answer() {
            self.answered = Answered::Waiting(self.nodes[id].children[current], below);
        }
        for index in 0..current {
            let outcome = self.enter(id, index, frame);
            if outcome != Outcome::Failure {
                self.take_over();
                return outcome;
            }
        }
        frame.child = current as u32;
        match std::mem::replace(&mut self.answered, Answered::None) {
            Answered::Applied(Outcome::Success) => Outcome::Success,
            Answered::Applied(Outcome::Failure) => self.in_turn(id, current + 1, frame),
            _ if self.acts > 0 => self.in_turn(id, current, frame),
            _ => self.carry_on(id, frame, below),
        }
    }

    /// Abandons the running branch, which `resume` resumes. If an answer ends the branch, returns its outcome.
    fn interrupt(&mut self, resume: impl FnOnce(&mut Self) -> Outcome) -> Option<Outcome> {
        let outcome = self.host.must_apply_answer().then(|| self.apply_answer(resume));
        self.take_over();
        outcome.filter(|&outcome| outcome != Outcome::Running)
    }

    /// Runs a branch that holds an answer as far as it goes at once, and keeps nothing of its path.
    fn apply_answer(&mut self, resume: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let depth = self.scratch.path.len();
        self.applying = Some(Lines::Skipped);
        let outcome = resume(self);
        self.applying = None;
        self.scratch.path.truncate(depth);
        outcome
    }

    fn run_at_random(&mut self, id: NodeId, lottery: &Lottery, frame: &mut Frame) -> Outcome {
        let (node, acts) = (&self.nodes[id], self.acts);
        let last = if lottery.repeats { None } else { self.host.last_drawn(node) };
        let drawn = self.draw(lottery, last).or_else(|| last.and_then(|_| self.draw(lottery, None)));
        let outcome = self.choose(id, drawn, frame);
        let ran = (outcome != Outcome::Failure || self.acts > acts) && self.applying != Some(Lines::Skipped);
        if let Some(child) = drawn.filter(|_| ran && !lottery.repeats) {
            self.host.set_last_drawn(node, child);
        }
        outcome
    }

    /// Draws one of the children that have a weight and whose conditions hold, other than `barred`.
    fn draw(&mut self, lottery: &Lottery, barred: Option<usize>) -> Option<usize> {
        let weight = |host: &H, index: usize| {
            let takes_part = Some(index) != barred && lottery.conditions[index].holds(host);
            if takes_part { lottery.weights[index] } else { 0.0 }
        };
        let mut children = 0..lottery.weights.len();
        let total: f32 = children.clone().map(|index| weight(self.host, index)).sum();
        if total == 0.0 {
            return None;
        }
        // The weights are laid end to end. Rounding can leave the mark past the last.
        let mut mark = self.host.draw() * total;
        let hit = children.clone().find(|&index| {
            mark -= weight(self.host, index);
            mark < 0.0
        });
        hit.or_else(|| children.rfind(|&index| weight(self.host, index) > 0.0))
    }

    /// A round that begins and ends in one tick is that tick's last, so even an endless repeat yields.
    fn repeat(
        &mut self,
        child: NodeId,
        times: Option<u32>,
        until: Option<Until>,
        frame: &mut Frame,
        mut below: &'a [Frame],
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
            if std::mem::take(&mut below).is_empty() || self.applying.is_some() {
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
        if let Answered::Waiting(child, path) = self.answered {
            self.answered = Answered::None;
            self.answered = Answered::Applied(self.apply_answer(|tick| tick.node(child, path)));
        }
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
