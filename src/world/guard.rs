//! A world as a host holds it: with its last failure, and disabled by a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::error::{Error, Result, Status};
use super::{World, with_default_float_mode};

pub struct Guarded {
    world: World,
    last_error: Option<Error>,
}

impl Guarded {
    pub fn new(world: World) -> Self {
        Self { world, last_error: None }
    }

    /// Runs `work` in the default floating-point mode, and turns a panic into an error.
    #[inline]
    pub fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
        with_default_float_mode(|| catch_unwind(AssertUnwindSafe(work))).unwrap_or_else(|payload| {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
            Err(Error::new(Status::Panicked, format!("internal error: {cause}")))
        })
    }

    /// Runs `work` on the world, unless that is in the middle of a split step.
    #[inline]
    pub fn call<T>(&mut self, work: impl FnOnce(&mut World) -> Result<T>) -> Result<T, Status> {
        self.call_in_step(|world| if world.stepping { Err(Status::Busy.into()) } else { work(world) })
    }

    /// Runs `work` on the world and keeps its failure. After a panic the world may be half changed,
    /// so nothing runs on it again.
    #[inline]
    pub fn call_in_step<T>(&mut self, work: impl FnOnce(&mut World) -> Result<T>) -> Result<T, Status> {
        if self.last_error.as_ref().is_some_and(|error| error.status == Status::Panicked) {
            return Err(Status::Panicked);
        }
        Self::catch(|| work(&mut self.world)).map_err(|error| self.last_error.insert(error).status)
    }

    pub fn last_error(&self) -> Option<&Error> {
        self.last_error.as_ref()
    }
}
