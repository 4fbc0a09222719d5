//! Statuses, and the detail that goes with a failure.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::with_default_float_mode;
use crate::acting::Refusal;
use crate::config::ConfigError;
use crate::names::named_enum;

named_enum! {
    /// One for each cause. The numbers are the C interface's.
    Status, "status" {
        Ok = "ok",
        Partial = "partial",
        InvalidWorld = "invalid_world",
        InvalidNpc = "invalid_npc",
        InvalidAction = "invalid_action",
        NullPointer = "null_pointer",
        NotFinite = "not_finite",
        OutOfRange = "out_of_range",
        UnknownEnum = "unknown_enum",
        UnknownName = "unknown_name",
        UnknownId = "unknown_id",
        DuplicateId = "duplicate_id",
        InvalidString = "invalid_string",
        InvalidConfig = "invalid_config",
        BufferTooSmall = "buffer_too_small",
        LimitReached = "limit_reached",
        OutOfMemory = "out_of_memory",
        Panicked = "panicked",
        InvalidGoal = "invalid_goal",
        InvalidFaction = "invalid_faction",
        InvalidTree = "invalid_tree",
        InvalidText = "invalid_text",
        InvalidTicket = "invalid_ticket",
        QueueFull = "queue_full",
        Busy = "busy",
        NoStep = "no_step",
        NotASave = "not_a_save",
        DamagedSave = "damaged_save",
        NewerSave = "newer_save",
        InvalidSkeleton = "invalid_skeleton",
        InvalidRig = "invalid_rig",
        InvalidCondition = "invalid_condition",
    }
}

impl Status {
    pub fn message(self) -> &'static std::ffi::CStr {
        match self {
            Self::Ok => c"success",
            Self::Partial => c"some entries of the batch were refused; the others took effect",
            Self::InvalidWorld => c"the world handle is zero, or its world was destroyed",
            Self::InvalidNpc => c"the NPC handle is zero, stale or from another world",
            Self::InvalidAction => c"the action handle is zero, or its action is not in the config",
            Self::InvalidCondition => c"the condition handle is zero, or its condition is not in the config",
            Self::NullPointer => c"a required pointer is null",
            Self::NotFinite => c"a number is NaN or infinite",
            Self::OutOfRange => c"a number is out of range",
            Self::UnknownEnum => c"an enum value is unknown",
            Self::UnknownName => c"nothing has that name",
            Self::UnknownId => c"no NPC has that id",
            Self::DuplicateId => c"another NPC has that id",
            Self::InvalidString => c"a string is not UTF-8, is too long, or cannot be a name",
            Self::InvalidConfig => c"the config is invalid",
            Self::BufferTooSmall => c"the buffer is too small",
            Self::LimitReached => c"a limit of the library was reached",
            Self::OutOfMemory => c"there is not enough memory",
            Self::InvalidGoal => c"the goal handle is zero, or was not defined in this world",
            Self::InvalidFaction => c"the faction handle is zero, or its faction is not in the config",
            Self::InvalidTree => c"the tree handle is zero, or its tree is not in the config",
            Self::InvalidText => c"the text handle is from no config of this world",
            Self::InvalidTicket => c"the NPC is not waiting on that ticket",
            Self::QueueFull => c"too many events are waiting; poll them",
            Self::Busy => c"the world is in the middle of a split step",
            Self::NoStep => c"no split step has begun",
            Self::NotASave => c"the buffer is no save, or is a save of the other kind",
            Self::DamagedSave => c"the save is cut short or altered",
            Self::NewerSave => c"the save is from a newer version of the library",
            Self::InvalidSkeleton => c"the skeleton handle is zero, stale or from another world",
            Self::InvalidRig => c"the rig handle is zero, stale or from another world",
            Self::Panicked => c"an internal error disabled this world; destroy it",
        }
    }
}

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// A failure. Those that a game may meet every frame are put into words only when read, so that
/// they allocate nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub status: Status,
    /// The first bad entry of a batch.
    entry: Option<u32>,
    detail: Detail,
}

#[derive(Clone, Debug, PartialEq)]
enum Detail {
    Text(Cow<'static, str>),
    /// An argument's name, and what is wrong with it.
    Argument(&'static str, &'static str),
    /// A subject, a number, and what is wrong with them.
    Number(&'static str, u64, &'static str),
    Range {
        name: &'static str,
        value: f64,
        low: f32,
        high: f32,
    },
    Deferred(Deferred),
}

/// A text that is costly to work out.
#[derive(Clone)]
struct Deferred(Arc<dyn Fn() -> String + Send + Sync>);

impl fmt::Debug for Deferred {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0)().fmt(out)
    }
}

impl PartialEq for Deferred {
    fn eq(&self, other: &Self) -> bool {
        (self.0)() == (other.0)()
    }
}

impl Error {
    pub fn new(status: Status, text: impl Into<Cow<'static, str>>) -> Self {
        Self { status, entry: None, detail: Detail::Text(text.into()) }
    }

    pub fn argument(status: Status, name: &'static str, flaw: &'static str) -> Self {
        Self { status, entry: None, detail: Detail::Argument(name, flaw) }
    }

    pub fn number(status: Status, subject: &'static str, number: u64, flaw: &'static str) -> Self {
        Self { status, entry: None, detail: Detail::Number(subject, number, flaw) }
    }

    /// A failed look-up. `describe` runs only if the message is read, since it searches for a name to suggest.
    #[cold]
    pub(super) fn unknown_name(describe: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self {
            status: Status::UnknownName,
            entry: None,
            detail: Detail::Deferred(Deferred(Arc::new(describe))),
        }
    }

    #[cold]
    pub(super) fn range(name: &'static str, value: f64, low: f32, high: f32) -> Self {
        let status = if value.is_finite() { Status::OutOfRange } else { Status::NotFinite };
        Self { status, entry: None, detail: Detail::Range { name, value, low, high } }
    }

    /// The failure of a batch, of which this error was the first.
    pub fn in_batch(self, entry: u32) -> Self {
        Self { status: Status::Partial, entry: Some(entry), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(entry) = self.entry {
            write!(out, "entry {entry}: ")?;
        }
        match &self.detail {
            Detail::Text(text) => out.write_str(text),
            Detail::Argument(name, flaw) => write!(out, "{name} {flaw}"),
            Detail::Number(subject, number, flaw) => write!(out, "{subject} {number} {flaw}"),
            Detail::Deferred(text) => out.write_str(&(text.0)()),
            // A message is read outside any call on the world, and narrowing a number can trap.
            Detail::Range { name, value, low, high } => with_default_float_mode(|| {
                let narrow = *value as f32;
                let shown: &dyn fmt::Debug = if f64::from(narrow) == *value { &narrow } else { value };
                write!(out, "{name} is {shown:?}; it must be from {low} to {high}")
            }),
        }
    }
}

impl std::error::Error for Error {}

impl From<Status> for Error {
    #[cold]
    fn from(status: Status) -> Self {
        Self::new(status, status.message().to_str().unwrap_or_default())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotFinite(text) => Self::new(Status::NotFinite, text),
            Refusal::OutOfRange(text) => Self::new(Status::OutOfRange, text),
            Refusal::LimitReached(text) => Self::new(Status::LimitReached, text),
            Refusal::UnknownName(text) => Self::new(Status::UnknownName, text),
            Refusal::InvalidString(text) => Self::new(Status::InvalidString, text),
        }
    }
}

impl From<ConfigError> for Error {
    fn from(error: ConfigError) -> Self {
        Self::new(Status::InvalidConfig, error.to_string())
    }
}

impl From<std::collections::TryReserveError> for Error {
    fn from(_: std::collections::TryReserveError) -> Self {
        Status::OutOfMemory.into()
    }
}

impl From<hashbrown::TryReserveError> for Error {
    fn from(_: hashbrown::TryReserveError) -> Self {
        Status::OutOfMemory.into()
    }
}
