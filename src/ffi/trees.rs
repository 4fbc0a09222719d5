//! Behaviour trees.

use super::registry::call;
use super::*;

/// An NPC's present or last tree.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnTreeRun {
    /// Zero if it has had none.
    pub tree: DmnTree,
    /// Whether it is running, or how it ended.
    pub state: DmnTreeState,
    /// Whom the tree is dealing with, or 0.
    pub partner: DmnId,
}

/// # Trees
///
/// Finds a tree of the config.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_tree_find(world: DmnWorld, name: *const c_char, out: *mut DmnTree) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.find_tree(pointers::name("name", name)?)))
}

/// The name of a tree, also of one that a reload has removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_tree_name(
    world: DmnWorld,
    tree: DmnTree,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| pointers::write_text(buffer, capacity, size, world.tree_name(tree.into())?))
}

/// Lists the config's trees.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_trees(
    world: DmnWorld,
    out: *mut DmnTree,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        pointers::write_list(out, capacity, count, world.trees().len(), world.trees().map(Into::into))
    })
}

/// Gives an NPC a tree, from its root, and aborts the one that it was running. Nothing runs until a tick.
/// partner is the actor toward whom its emotions are raised and its attitude is read, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_start_tree(
    world: DmnWorld,
    npc: DmnNpc,
    tree: DmnTree,
    partner: DmnId,
) -> DmnStatus {
    call(world, |world| world.start_tree(npc.into(), tree.into(), partner))
}

/// Suspends an NPC's tree and gives it another, as for a conversation. When that ends, the first resumes where it
/// was, with its own partner. Its open task or dialogue is aborted now, and starts again then. With no tree running,
/// this only starts one. It gives DMN_LIMIT_REACHED if the NPC is already in this tree, or has 8 suspended.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_push_tree(
    world: DmnWorld,
    npc: DmnNpc,
    tree: DmnTree,
    partner: DmnId,
) -> DmnStatus {
    call(world, |world| world.push_tree(npc.into(), tree.into(), partner))
}

/// Aborts only an NPC's running tree. The one suspended under it, if there is one, resumes at the next tick.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_pop_tree(world: DmnWorld, npc: DmnNpc) -> DmnStatus {
    call(world, |world| world.pop_tree(npc.into()))
}

/// Aborts an NPC's tree, if one is running, and any that are suspended under it.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_stop_tree(world: DmnWorld, npc: DmnNpc) -> DmnStatus {
    call(world, |world| world.stop_tree(npc.into()))
}

/// Changes the partner, and leaves the tree running.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_set_partner(world: DmnWorld, npc: DmnNpc, partner: DmnId) -> DmnStatus {
    call(world, |world| world.set_partner(npc.into(), partner))
}

/// Runs an NPC's tree until it must wait, or ends. With none running, nothing happens. A step ticks no tree:
/// call this as often as you like. It gives DMN_QUEUE_FULL if too many events are waiting to be polled.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_tick_tree(world: DmnWorld, npc: DmnNpc) -> DmnStatus {
    call(world, |world| world.tick(npc.into()).map(drop))
}

/// Reports that a task has ended; succeeded is 0 for a failure. The tree goes on at its next tick. Every task
/// gets exactly one accepted report or one DMN_EVENT_TASK_ABORTED. After either, its ticket is refused.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_report_task(
    world: DmnWorld,
    npc: DmnNpc,
    ticket: DmnTicket,
    succeeded: u32,
) -> DmnStatus {
    call(world, |world| world.report_task(npc.into(), ticket, succeeded != 0))
}

/// Answers a dialogue, in the same way. choice is the value of one of its DMN_EVENT_CHOICE events.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_choose(world: DmnWorld, npc: DmnNpc, ticket: DmnTicket, choice: u32) -> DmnStatus {
    call(world, |world| world.choose(npc.into(), ticket, choice))
}

/// Sends the events of an NPC's open task or dialogue again, with the same ticket, as a game may want after
/// a load. With none open, nothing happens.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_resend_request(world: DmnWorld, npc: DmnNpc) -> DmnStatus {
    call(world, |world| world.resend_request(npc.into()))
}

/// The ticket of the task or dialogue that an NPC is waiting on. It is 0 if there is none, or if it has been answered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_open_ticket(world: DmnWorld, npc: DmnNpc, out: *mut DmnTicket) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || Ok(world.open_ticket(npc.into())?.unwrap_or(0))))
}

/// Which tree an NPC has, and how it stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_tree(world: DmnWorld, npc: DmnNpc, out: *mut DmnTreeRun) -> DmnStatus {
    call(world, |world| {
        let run = world.tree(npc.into());
        pointers::write("out", out, || {
            run.map(|(tree, state, partner)| DmnTreeRun { tree: tree.into(), state: state.into(), partner })
        })
    })
}

/// The running nodes from the root down, a line each, such as "shop.flee (task)". Empty if none is running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_tree_branch(
    world: DmnWorld,
    npc: DmnNpc,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let lines: String =
            world.branch(npc.into())?.iter().map(|(name, keyword)| format!("{name} ({keyword})\n")).collect();
        pointers::write_text(buffer, capacity, size, &lines)
    })
}

/// Sets a number that the NPC's trees can test. Use 1 and 0 for true and false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_set_blackboard(
    world: DmnWorld,
    npc: DmnNpc,
    name: *const c_char,
    value: f64,
) -> DmnStatus {
    call(world, |world| world.set_blackboard(npc.into(), pointers::name("name", name)?, value))
}

/// Reads such a number. It is 0 until the game or a tree sets it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_blackboard(
    world: DmnWorld,
    npc: DmnNpc,
    name: *const c_char,
    value: *mut f64,
) -> DmnStatus {
    call(world, |world| {
        pointers::write("value", value, || world.blackboard(npc.into(), pointers::name("name", name)?))
    })
}

/// The words of an event's key or text, exactly as written in the config. A zero handle is the empty text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_text_read(
    world: DmnWorld,
    text: DmnText,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| pointers::write_text(buffer, capacity, size, world.text(text.into())?))
}

/// The handle of exactly this task name or key, so that events can be told apart by comparing bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_text_find(world: DmnWorld, text: *const c_char, out: *mut DmnText) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.find_text(pointers::name("text", text)?)))
}
