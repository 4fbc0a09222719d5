//! `demeanor talk`.

mod command;
mod turn;

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use demeanor::config::DEFAULT_ARCHETYPE;
use demeanor::math::Vec3;
use demeanor::world::{Space, World};

use crate::config_files;
use crate::scenario::Reader;
use crate::stage::{
    Act, Answer, Audience, Cast, Event, Happening, Order, Request, Sample, Stage, Step, TaskSeconds, Who,
    menu,
};
use crate::terminal::print;
use crate::vocabulary::Vocabulary;
use command::Command;

const PLAYER: &str = "player";
/// The most events that are shown between two prompts.
const MAX_SHOWN: usize = 200;

/// Prints what the NPC says and does. How it feels is summed up before each prompt instead.
#[derive(Default)]
struct Transcript {
    /// Since the last prompt.
    events: usize,
}

impl Audience for Transcript {
    fn event(&mut self, event: Event, cast: &Cast) -> Result<()> {
        let line = match event.what {
            Happening::Line(_) | Happening::Chosen { .. } | Happening::Why(_) | Happening::Memories(_) => {
                event.words(cast)
            }
            Happening::Skip(_) | Happening::Dialogue(_) | Happening::Step { .. } => return Ok(()),
            Happening::Feeling { .. }
            | Happening::Mood(_)
            | Happening::Attitude { .. }
            | Happening::Band { .. } => return Ok(()),
            _ => format!("  ({})", event.words(cast)),
        };
        self.events += 1;
        if self.events <= MAX_SHOWN {
            print(&line)?;
            event.details(cast).iter().try_for_each(|line| print(&format!("  {line}")))?;
        }
        Ok(())
    }

    fn sample(&mut self, _: &Sample, _: &Cast) -> Result<()> {
        Ok(())
    }
}

struct Talk<'a> {
    paths: &'a [PathBuf],
    tree: &'a str,
    stage: Stage<Transcript>,
    npc: Who,
    you: Who,
}

pub fn talk(paths: &[PathBuf], tree: &str, archetype: Option<String>, seed: u64) -> Result<()> {
    let mut talk = Talk::new(paths, tree, archetype, seed)?;
    talk.start()?;
    talk.play_on()?;
    while let Some(line) = ask()? {
        let reader = Reader::new(&talk.stage.world, &talk.stage.cast);
        let outcome = match command::parse(&line, &talk.stage.cast[talk.you].name, &reader) {
            Ok(Command::Quit) => break,
            command => command.and_then(|command| talk.obey(command)),
        };
        match outcome {
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(refusal) => print(&format!("{refusal:#}"))?,
            Ok(()) => {}
        }
    }
    Ok(())
}

/// The next line of input. From a pipe it is echoed, so that the output reads as it would on a terminal.
fn ask() -> io::Result<Option<String>> {
    write!(io::stdout(), "> ")?;
    io::stdout().flush()?;
    let mut bytes = Vec::new();
    let ended = io::stdin().lock().read_until(b'\n', &mut bytes)? == 0;
    let line = String::from_utf8_lossy(&bytes).trim().to_owned();
    if ended || !io::stdin().is_terminal() {
        print(&line)?;
    }
    Ok((!ended).then_some(line))
}

impl<'a> Talk<'a> {
    fn new(paths: &'a [PathBuf], tree: &'a str, archetype: Option<String>, seed: u64) -> Result<Self> {
        let mut world =
            config_files::read(paths, |layers| Ok(World::with_layers(layers, seed, Space::default())?))?;
        let here = |message: String| anyhow!("{}: {message}", config_files::names(paths));
        let config = world.config();
        let tree_name = config.trees.name(config.trees.find("tree", tree).map_err(here)?).to_owned();
        let archetypes = &config.archetypes;
        let archetype = match archetype {
            Some(name) => Some(archetypes.find("archetype", &name).map_err(here)?),
            None => archetypes.values().position(|kind| kind.tree.as_ref() == Some(&tree_name)),
        };
        let archetype = archetype.map_or(DEFAULT_ARCHETYPE, |position| archetypes.name(position)).to_owned();

        let mut cast = Cast::default();
        let you = cast.add_actor(PLAYER)?;
        let named = archetype != DEFAULT_ARCHETYPE && ![PLAYER, crate::stage::NOBODY].contains(&&*archetype);
        let npc = cast.add_npc(&mut world, if named { &archetype } else { "npc" }, Some(&archetype))?;
        cast.place(&mut world, npc, Vec3::ZERO)?;
        world.stop_tree(cast.handle(npc)?)?;
        print(&format!(
            "Tree {tree_name}, archetype {archetype}. Type help for the commands, or q to quit."
        ))?;
        let stage = Stage::new(world, cast, TaskSeconds::Never, Vec::new(), Transcript::default())?;
        Ok(Self { paths, tree, stage, npc, you })
    }

    fn order(&mut self, order: Order) -> Result<()> {
        self.stage.perform(&Step::Order(self.npc, order))
    }

    fn start(&mut self) -> Result<()> {
        let tree = self.stage.world.find_tree(self.tree)?;
        self.order(Order::Meet(self.you))?;
        self.order(Order::StartTree { tree, partner: Some(Some(self.you)) })
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Help => return Ok(command::help().try_for_each(|line| print(&line))?),
            Command::Step(query @ Step::Order(_, Order::Why(_) | Order::Memories)) => {
                return self.stage.perform(&query);
            }
            Command::GoOn | Command::Quit => {}
            Command::Choose(number) => self.choose(&number)?,
            Command::Again => self.start()?,
            Command::As(name) => self.change_into(&name)?,
            Command::Step(step) => self.stage.perform(&step)?,
            Command::Witness { act, victim } => {
                let victim = Some(self.other_person(&victim)?);
                self.order(Order::Witness(Act { victim, ..act }))?;
            }
            Command::Reload => self.reload()?,
        }
        self.play_on()
    }

    fn choose(&mut self, typed: &str) -> Result<()> {
        let Some(Request::Dialogue { choices, .. }) = self.stage.request(self.npc) else {
            bail!("there is nothing to choose: {}", self.stage.doing(self.npc)?);
        };
        let number = typed.parse().ok().filter(|number| (1..=choices.len()).contains(number));
        let number = number.with_context(|| format!("choose a number from 1 to {}", choices.len()))?;
        self.order(Order::Choose(Answer::Number(number)))
    }

    /// Anyone but the NPC. A new name joins the cast.
    fn other_person(&mut self, name: &str) -> Result<Who> {
        let cast = &mut self.stage.cast;
        let who = cast.find(name).or_else(|_| cast.add_actor(name))?;
        if who == self.npc {
            bail!("that is the NPC's own name");
        }
        Ok(who)
    }

    fn change_into(&mut self, name: &str) -> Result<()> {
        let you = self.other_person(name)?;
        self.you = you;
        self.order(Order::Meet(you))?;
        self.order(Order::Partner(Some(you)))
    }

    fn reload(&mut self) -> Result<()> {
        let report = config_files::read(self.paths, |layers| self.stage.reload(layers))?;
        print(&format!("  (reloaded {})", config_files::names(self.paths)))?;
        Ok(report.iter().try_for_each(|line| print(&format!("  ({line})")))?)
    }

    /// Gives the NPC its turn, and then shows how it feels and what the designer can do.
    fn play_on(&mut self) -> Result<()> {
        self.take_turn()?;
        let Stage { world, cast, audience, .. } = &mut self.stage;
        let unshown = std::mem::take(&mut audience.events).saturating_sub(MAX_SHOWN);
        if unshown > 0 {
            print(&format!("  (and {unshown} more)"))?;
        }
        print(&format!("  [{}]", Sample::of(world, cast, self.npc)?.words(cast, [self.you])))?;

        if let Some(Request::Dialogue { choices, .. }) = self.stage.request(self.npc) {
            menu(choices).iter().try_for_each(|line| print(&format!("  {line}")))?;
        } else if self.is_running()? {
            let names = Vec::from_iter(Vocabulary::of(&self.stage.world.config().forest).blackboard);
            let hint = names.first().map(|name| format!(", or type a command such as: set {name}"));
            print(&format!(
                "{}. Press Enter to go on{}",
                self.stage.doing(self.npc)?,
                hint.unwrap_or(".".into())
            ))?;
        } else {
            print("The tree has ended. Type again to talk once more, or q to quit.")?;
        }
        Ok(())
    }
}
