//! What holds of random trees under random calls. The seed is fixed, so every run tries the same ones.

use std::cell::RefCell;
use std::collections::BTreeSet;

use demeanor::affect::Emotion;
use demeanor::world::{EventData, NpcHandle, Source, Space, TreeEvent, TreeHandle, TreeState, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::random_trees::{TREES, forest};
use crate::stage::PLAYER;

const NPCS: usize = 2;

#[derive(Clone, Debug)]
enum Call {
    Tick,
    Step(f32),
    Feel(Emotion),
    Flag(bool),
    /// With the ticket that is open, or else one of the last few.
    Report(bool, Option<u64>),
    Choose(u32, Option<u64>),
    Stop,
    Start(usize),
    Push(usize),
    Pop,
    SaveAndLoad,
    /// Exchanges one tree for its other version.
    Edit(usize),
    /// Reloads the same trees in the opposite order.
    Reorder,
    /// Reloads an empty config, and then the trees again.
    Clear,
    Destroy,
}

fn call() -> impl Strategy<Value = Call> {
    let other_ticket = || proptest::option::weighted(0.2, 0..4_u64);
    prop_oneof![
        40 => Just(Call::Tick),
        6 => (0.0..2.0_f32).prop_map(Call::Step),
        4 => select(&[Emotion::Fear, Emotion::Joy][..]).prop_map(Call::Feel),
        8 => any::<bool>().prop_map(Call::Flag),
        14 => (any::<bool>(), other_ticket()).prop_map(|(result, ticket)| Call::Report(result, ticket)),
        10 => (0..4_u32, other_ticket()).prop_map(|(choice, ticket)| Call::Choose(choice, ticket)),
        1 => Just(Call::Stop),
        2 => (0..TREES).prop_map(Call::Start),
        3 => (0..TREES).prop_map(Call::Push),
        1 => Just(Call::Pop),
        3 => Just(Call::SaveAndLoad),
        1 => (0..TREES).prop_map(Call::Edit),
        1 => prop_oneof![3 => Just(Call::Reorder), 1 => Just(Call::Clear)],
        1 => Just(Call::Destroy),
    ]
}

/// What a game knows of an NPC from its own calls and the events alone.
struct Account {
    npc: NpcHandle,
    /// The trees that have yet to end, with the running one last.
    trees: Vec<TreeHandle>,
    /// The open ticket, with a dialogue's number of choices.
    open: Option<(u64, Option<u32>)>,
}

struct Game {
    world: World,
    versions: [[String; TREES]; 2],
    accounts: [Account; NPCS],
    last_ticket: u64,
    events: Vec<(usize, TreeEvent)>,
    /// The turns that play has taken, to show that the cases reach them.
    seen: BTreeSet<&'static str>,
}

impl Game {
    fn play(versions: [[String; TREES]; 2], calls: &[(usize, Call)], watched: bool) -> Self {
        let mut world = World::new(&versions[0].concat(), 7, Space::default()).unwrap();
        let accounts = [(); NPCS].map(|()| Account {
            npc: world.create_npc(0, None).unwrap(),
            trees: Vec::new(),
            open: None,
        });
        let mut game =
            Self { world, versions, accounts, last_ticket: 0, events: Vec::new(), seen: BTreeSet::new() };
        for (who, call) in calls {
            if watched {
                game.world.set_trace(game.accounts[*who].npc, 8).unwrap();
                game.world.reload(&game.versions[0].concat()).unwrap();
                game.make(*who, &Call::SaveAndLoad);
            }
            game.make(*who, call);
            game.poll();
            game.accounts.iter().for_each(|account| game.compare(account));
        }
        for who in 0..NPCS {
            game.make(who, &Call::Destroy);
            assert!(game.accounts[who].trees.is_empty() && game.accounts[who].open.is_none());
        }
        game
    }

    fn make(&mut self, who: usize, call: &Call) {
        let npc = self.accounts[who].npc;
        match *call {
            Call::Tick => self.tick(who),
            Call::Step(seconds) => self.world.step(seconds).unwrap(),
            Call::Feel(emotion) => self.world.feel(npc, emotion, 0.7, Source::actor(PLAYER)).unwrap(),
            Call::Flag(set) => self.world.set_blackboard(npc, "flag", set.into()).unwrap(),
            Call::Report(result, back) => self.answer(
                who,
                back,
                |choices| choices.is_none(),
                |world, ticket| world.report_task(npc, ticket, result).is_ok(),
            ),
            Call::Choose(choice, back) => self.answer(
                who,
                back,
                |choices| choices > Some(choice),
                |world, ticket| world.choose(npc, ticket, choice).is_ok(),
            ),
            Call::Stop => self.world.stop_tree(npc).unwrap(),
            Call::Start(tree) => self.start(who, tree),
            Call::Push(tree) => {
                let tree = self.world.find_tree(&format!("t{tree}")).unwrap();
                let is_new = !self.accounts[who].trees.contains(&tree);
                assert_eq!(self.world.push_tree(npc, tree, PLAYER).is_ok(), is_new);
                self.poll();
                self.accounts[who].trees.extend(is_new.then_some(tree));
            }
            Call::Pop => self.world.pop_tree(npc).unwrap(),
            Call::SaveAndLoad => {
                let hash = self.world.state_hash().unwrap();
                assert_eq!(self.world.load(&self.world.save().unwrap()).unwrap(), 0);
                assert_eq!(self.world.state_hash().unwrap(), hash);
            }
            Call::Edit(tree) => {
                let [present, other] = &mut self.versions;
                std::mem::swap(&mut present[tree], &mut other[tree]);
                self.world.reload(&present.concat()).unwrap();
            }
            Call::Reorder => {
                let reversed: String = self.versions[0].iter().rev().cloned().collect();
                assert_eq!((self.world.reload(&reversed).unwrap(), self.poll()), (0, 0));
            }
            Call::Clear => {
                self.world.reload("").unwrap();
                self.poll();
                assert!(self.accounts.iter().all(|account| account.trees.is_empty()));
                self.world.reload(&self.versions[0].concat()).unwrap();
            }
            Call::Destroy => {
                self.world.destroy_npc(npc).unwrap();
                self.poll();
                self.accounts[who].npc = self.world.create_npc(0, None).unwrap();
            }
        }
    }

    fn start(&mut self, who: usize, tree: usize) {
        let tree = self.world.find_tree(&format!("t{tree}")).unwrap();
        self.world.start_tree(self.accounts[who].npc, tree, PLAYER).unwrap();
        self.poll();
        let unended = std::mem::replace(&mut self.accounts[who].trees, vec![tree]);
        assert_eq!(unended, [], "the last trees did not end");
    }

    fn tick(&mut self, who: usize) {
        if self.accounts[who].trees.is_empty() {
            self.start(who, self.events.len() % TREES);
        }
        let Account { npc, open, .. } = self.accounts[who];
        let (config, tree) = (self.world.config(), self.world.tree(npc).unwrap().0);
        let cost = config.forest.nodes[*config.trees.get(self.world.tree_name(tree).unwrap()).unwrap()].cost;
        self.world.tick(npc).unwrap();
        let events = self.poll();
        assert!(events <= cost + 2, "{events} events at a cost of {cost}");
        let (now, state, _) = self.world.tree(npc).unwrap();
        if state == TreeState::Running && !self.accounts[who].trees.contains(&now) {
            self.accounts[who].trees.push(now);
            self.seen.insert("pushed by a node");
        }
        if open.is_some() && events > 0 {
            self.seen.insert("interruption");
        }
    }

    fn answer(
        &mut self,
        who: usize,
        back: Option<u64>,
        fits: impl Fn(Option<u32>) -> bool,
        send: impl Fn(&mut World, u64) -> bool,
    ) {
        let open = &mut self.accounts[who].open;
        let ticket = match (back, *open) {
            (None, Some((ticket, _))) => ticket,
            _ => self.last_ticket.saturating_sub(back.unwrap_or(0)),
        };
        let due = open.take_if(|(open, choices)| *open == ticket && fits(*choices)).is_some();
        assert_eq!(send(&mut self.world, ticket), due, "ticket {ticket}");
        self.seen.insert(if due { "answer" } else { "refusal" });
    }

    /// Books the trees' events, and counts them.
    fn poll(&mut self) -> usize {
        let before = self.events.len();
        while let Some(event) = self.world.poll_event() {
            if let EventData::Tree { tree, signal, .. } = event.what {
                let who = self.accounts.iter().position(|account| account.npc == event.npc).unwrap();
                self.book(who, tree, signal);
                self.events.push((who, signal));
            }
        }
        self.events.len() - before
    }

    fn book(&mut self, who: usize, tree: TreeHandle, signal: TreeEvent) {
        let Account { trees, open, .. } = &mut self.accounts[who];
        let is_running = trees.last() == Some(&tree);
        if matches!(signal, TreeEvent::TreeEnded(_)) {
            trees.remove(trees.iter().position(|&known| known == tree).expect("a tree ends once"));
        }
        if !is_running {
            assert_eq!(signal, TreeEvent::TreeEnded(TreeState::Aborted), "of a tree that is not running");
            self.seen.insert("aborted while suspended");
            return;
        }
        let (before, after, turn) = match signal {
            TreeEvent::Line { .. } => (None, None, "line"),
            TreeEvent::TaskStarted { ticket, .. } => (None, Some((ticket, None)), "task"),
            TreeEvent::DialogueStarted { ticket, count } => (None, Some((ticket, Some(count))), "dialogue"),
            TreeEvent::Choice { ticket, count, .. } => (Some((ticket, Some(count))), *open, "choice"),
            TreeEvent::TaskAborted { ticket, .. } => (Some((ticket, None)), None, "task aborted"),
            TreeEvent::DialogueAborted { ticket } => {
                (Some((ticket, open.and_then(|(_, count)| count).or(Some(0)))), None, "dialogue aborted")
            }
            TreeEvent::TreeEnded(_) => (None, None, "end"),
        };
        assert_eq!(std::mem::replace(open, after), before, "what was open at {signal:?}");
        if let (None, Some((ticket, _))) = (before, after) {
            assert!(ticket > std::mem::replace(&mut self.last_ticket, ticket), "ticket {ticket} is not new");
        }
        self.seen.insert(turn);
    }

    /// The world must agree with the account, and an open request must be the running leaf's.
    fn compare(&self, account: &Account) {
        let (tree, state, _) = self.world.tree(account.npc).unwrap();
        assert_eq!((state == TreeState::Running).then_some(&tree), account.trees.last());
        if let Some((_, choices)) = account.open {
            let leaf = self.world.branch(account.npc).unwrap().pop().map(|(_, keyword)| keyword);
            assert_eq!(leaf, Some(if choices.is_some() { "dialogue" } else { "task" }));
        }
    }
}

/// PROPTEST_CASES overrides `cases`.
fn for_all_games(cases: u32, test: impl Fn([[String; TREES]; 2], &[(usize, Call)])) {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let mut runner = TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    });
    let games = ([forest(), forest()], vec((0..NPCS, call()), 0..200));
    let verdict = runner.run(&games, |(versions, calls)| {
        test(versions, &calls);
        Ok(())
    });
    if let Err(failure) = verdict {
        panic!("{failure}");
    }
}

#[test]
fn every_request_gets_one_answer_or_one_abort_and_every_tree_ends_once() {
    let seen = RefCell::new(BTreeSet::new());
    for_all_games(400, |versions, calls| seen.borrow_mut().extend(Game::play(versions, calls, false).seen));
    assert_eq!(seen.borrow().len(), 12, "{seen:?}");
}

#[test]
fn tracing_saving_and_reloading_the_same_config_change_no_event() {
    for_all_games(20, |versions, calls| {
        assert_eq!(
            Game::play(versions.clone(), calls, true).events,
            Game::play(versions, calls, false).events
        );
    });
}
