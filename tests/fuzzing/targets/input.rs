//! Arguments from bytes: mostly sensible ones, so that calls succeed and state builds up, and now and then anything.

use std::ffi::CStr;

use demeanor::ffi::*;

pub struct Input<'a>(pub &'a [u8]);

impl Input<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn below(&mut self, count: usize) -> u32 {
        u32::from(self.byte()) % count as u32
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len()) as usize]
    }

    pub fn number(&mut self, low: f32, high: f32) -> f32 {
        match self.byte() {
            share @ ..=240 => low + (high - low) * f32::from(share) / 240.0,
            ..=249 => self.pick(&[
                f32::NAN,
                f32::INFINITY,
                f32::MAX,
                -1e9,
                1e9,
                1e12,
                1e-40,
                -1e-20,
                2e-9,
                1e-6,
                -0.0,
            ]),
            _ => f32::from_bits(u32::from_le_bytes([(); 4].map(|()| self.byte()))),
        }
    }

    pub fn unit(&mut self) -> f32 {
        self.number(0.0, 1.0)
    }

    pub fn signed(&mut self) -> f32 {
        self.number(-1.0, 1.0)
    }

    pub fn vector(&mut self) -> DmnVec3 {
        DmnVec3 { x: self.number(-6.0, 6.0), y: self.number(-1.0, 5.0), z: self.number(-6.0, 6.0) }
    }

    pub fn id(&mut self) -> DmnId {
        self.pick(&[0, 1, 2, 3, 4, 5, 6, 7, 8, u64::MAX])
    }

    pub fn source(&mut self) -> DmnSource {
        let (actor, has_position) = (self.id(), self.below(3));
        DmnSource {
            actor,
            position: if has_position > 0 { self.vector() } else { DmnVec3::default() },
            has_position,
        }
    }

    pub fn body(&mut self) -> DmnBody {
        DmnBody { position: self.vector(), forward: self.vector(), movement: self.vector() }
    }

    pub fn area(&mut self) -> DmnArea {
        DmnArea { center: self.vector(), radius: self.number(0.0, 12.0), falloff: self.unit() }
    }

    pub fn emotion(&mut self) -> DmnEmotion {
        self.below(32).min(DMN_EMOTION_FEAR + self.below(3))
    }

    /// A few bytes, mostly ASCII.
    pub fn text(&mut self) -> Vec<u8> {
        let mask = self.pick(&[0x7f, 0x7f, 0x7f, 0xff]);
        (0..self.below(14)).map(|_| self.byte() & mask).collect()
    }

    pub fn name(&mut self, names: &[&'static CStr]) -> *const std::ffi::c_char {
        match self.byte() {
            ..=244 => self.pick(names).as_ptr(),
            _ => self.pick(&[std::ptr::null(), c"".as_ptr(), c"\xff".as_ptr(), c"Nobody Knows".as_ptr()]),
        }
    }
}
