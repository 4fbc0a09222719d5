//! Creating the library's world inside a `DemeanorWorld`, calling it, and reporting its errors.

use demeanor::config::Layer;
use demeanor::world::{Guarded, Handedness, Result, Space, Status, UpAxis, World};
use godot::prelude::*;

use super::registry::NodeRegistry;
use super::signals::SignalQueue;
use super::{DEFAULT_PIXELS_PER_METER, DemeanorWorld};
use crate::config_stack::ConfigStack;
use crate::nodes::describe;

impl DemeanorWorld {
    /// Runs `work` for a method of this node, and pushes its failure as an error.
    pub(super) fn call<T>(
        &mut self,
        method: &str,
        work: impl FnOnce(&mut World, &mut NodeRegistry) -> Result<T>,
    ) -> Result<T, Status> {
        self.call_for(None, method, work)
    }

    /// Runs `work` for a method of the object that `caller` names, and pushes its failure as an error.
    pub fn call_for<T>(
        &mut self,
        caller: Option<&dyn Fn() -> String>,
        method: &str,
        work: impl FnOnce(&mut World, &mut NodeRegistry) -> Result<T>,
    ) -> Result<T, Status> {
        self.reporting(caller, method, |this| this.call_silently(work))
    }

    /// Runs `call`, which calls the library's world, and pushes its failure as an error.
    pub(super) fn reporting<T>(
        &mut self,
        caller: Option<&dyn Fn() -> String>,
        method: &str,
        call: impl FnOnce(&mut Self) -> Result<T, Status>,
    ) -> Result<T, Status> {
        let was_disabled = self.is_disabled();
        let result = call(self);
        if result.is_err() && !was_disabled {
            let detail = self.library.as_ref().and_then(Guarded::last_error).map(ToString::to_string);
            let caller = caller.map_or_else(|| describe(&self.base()), |describe| describe());
            self.push_error(format!("{caller}: {method}: {}", detail.unwrap_or_default()));
        }
        result
    }

    /// Runs `work` on the library's world, and returns its failure without pushing an error.
    pub fn call_silently<T>(
        &mut self,
        work: impl FnOnce(&mut World, &mut NodeRegistry) -> Result<T>,
    ) -> Result<T, Status> {
        self.call_with_signals(|world, registry, _| work(world, registry))
    }

    /// Like `call_silently`, for work that needs the signal queue too.
    pub(super) fn call_with_signals<T>(
        &mut self,
        work: impl FnOnce(&mut World, &mut NodeRegistry, &mut SignalQueue) -> Result<T>,
    ) -> Result<T, Status> {
        if self.library.is_none() {
            self.start();
        }
        self.library
            .as_mut()
            .ok_or(Status::InvalidWorld)?
            .call(|world| work(world, &mut self.registry, &mut self.signals))
    }

    /// Whether a panic has disabled the library's world.
    fn is_disabled(&self) -> bool {
        self.library
            .as_ref()
            .and_then(Guarded::last_error)
            .is_some_and(|error| error.status == Status::Panicked)
    }

    pub(super) fn report_error(&mut self, method: &str, detail: &str) {
        self.push_error(format!("{}: {method}: {detail}", describe(&self.base())));
    }

    pub(super) fn push_error(&mut self, message: String) {
        self.last_error = message.as_str().into();
        // A game's own logger may read this world.
        let _reentrant = self.base_mut();
        godot_error!("{message}");
    }

    /// Makes the library's world. A wrong setting is reported and its default used, so the game goes on.
    fn start(&mut self) {
        let (up, handedness) = match self.space {
            Self::SPACE_3D => (UpAxis::Y, Handedness::Right),
            Self::SPACE_2D_TOP_DOWN => (UpAxis::Z, Handedness::Left),
            _ => (UpAxis::NegativeY, Handedness::Right),
        };
        let units = if self.is_2d() { self.pixels_per_meter } else { 1.0 };
        let space = Space::new(up, handedness, units).or_else(|error| {
            self.report_error("pixels_per_meter", &error.to_string());
            Space::new(up, handedness, DEFAULT_PIXELS_PER_METER)
        });
        let (seed, stack) = (self.seed.cast_unsigned(), ConfigStack::of(&self.configs()));
        let create =
            |layers: &[Layer<'_>]| Guarded::catch(|| World::with_layers(layers, seed, space.clone()?));
        let configured = create(&stack.layers()).or_else(|error| {
            self.report_error(
                "config",
                &format!("{}; the game preset is used instead", stack.explain(error)),
            );
            create(&[])
        });
        self.library = configured.ok().map(Guarded::new);

        let (rate, scale) = (self.calendar_rate, self.expression_scale);
        (self.calendar_rate, self.expression_scale) = (1.0, 1.0);
        self.set_calendar_rate(rate);
        self.set_expression_scale(scale);
        self.set_walls_block_sight(self.walls_block_sight);
        self.rays_wait_for_physics = self.has_threaded_physics();
    }
}
