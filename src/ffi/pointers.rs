//! Every read and write through a caller's pointer.

use std::ops::Range;

use super::c_char;
use super::{DMN_OK, DmnBody, DmnSource, DmnStatus, DmnVec3};
use crate::config::{self, MAX_CONFIG_BYTES};
use crate::world::save::Saver;
use crate::world::{Error, GROUP, Result, Source, Status};

/// Longer than any spelling of a name.
const MAX_NAME_TEXT_BYTES: usize = 4096;

#[cold]
fn null(name: &'static str) -> Error {
    Error::argument(Status::NullPointer, name, "is null")
}

#[inline]
pub unsafe fn read<T>(name: &'static str, pointer: *const T) -> Result<T> {
    if pointer.is_null() { Err(null(name)) } else { Ok(pointer.read_unaligned()) }
}

/// A null pointer reads as a zeroed struct.
#[inline]
pub unsafe fn read_or_zeroed<T: Default>(pointer: *const T) -> T {
    read("", pointer).unwrap_or_default()
}

#[inline]
pub unsafe fn source(source: *const DmnSource) -> Source {
    read_or_zeroed(source).into()
}

/// Writes what `work` gives. The pointer is checked first, so a null one leaves the world unchanged.
#[inline]
pub unsafe fn write<T, V: Into<T>>(
    name: &'static str,
    pointer: *mut T,
    work: impl FnOnce() -> Result<V>,
) -> Result {
    if pointer.is_null() {
        return Err(null(name));
    }
    pointer.write_unaligned(work()?.into());
    Ok(())
}

#[inline]
pub unsafe fn write_if_asked<T>(pointer: *mut T, value: T) {
    if !pointer.is_null() {
        pointer.write_unaligned(value);
    }
}

/// A caller's array. It may be null when it is empty.
pub struct Array<T> {
    first: *mut T,
    count: usize,
}

impl<T> Array<T> {
    /// `first` must stay valid for `count` items, and be writable if `set` is called.
    #[inline]
    pub unsafe fn new(name: &'static str, first: *const T, count: u32) -> Result<Self> {
        if first.is_null() && count > 0 {
            Err(null(name))
        } else {
            Ok(Self { first: first.cast_mut(), count: count as usize })
        }
    }

    /// The same as [`Self::new`], for an array with a limit on its length.
    pub unsafe fn at_most(name: &'static str, first: *const T, count: u32, limit: usize) -> Result<Self> {
        if count as usize > limit {
            let text = format!("there can be at most {limit} {name}, and {count} were given");
            return Err(Error::new(Status::LimitReached, text));
        }
        Self::new(name, first, count)
    }

    pub fn iter(&self) -> impl Iterator<Item = T> {
        (0..self.count).map(|index| self.get(index))
    }

    #[inline]
    pub fn get(&self, index: usize) -> T {
        assert!(index < self.count);
        // SAFETY: the index is in bounds of what `new` was promised.
        unsafe { self.first.add(index).read_unaligned() }
    }

    #[inline]
    pub fn set(&self, index: usize, item: T) {
        assert!(index < self.count);
        // SAFETY: as in `get`.
        unsafe { self.first.add(index).write_unaligned(item) }
    }
}

/// [`GROUP`] neighbouring items of an array. Its length is a constant, so that a loop over it checks no bounds.
pub struct Group<T>(*mut T);

impl<T> Array<T> {
    /// The group that starts at `first`, if the array is long enough.
    #[inline(always)]
    pub fn group(&self, first: usize) -> Option<Group<T>> {
        (first + GROUP <= self.count).then(|| Group(self.first.wrapping_add(first)))
    }
}

impl<T> Group<T> {
    #[inline(always)]
    pub fn get(&self, place: usize) -> T {
        Array { first: self.0, count: GROUP }.get(place)
    }

    #[inline(always)]
    pub fn set(&self, place: usize, item: T) {
        Array { first: self.0, count: GROUP }.set(place, item);
    }
}

impl Group<DmnBody> {
    /// The bodies, read as one array of vectors.
    #[inline(always)]
    pub fn vector(&self, index: usize) -> DmnVec3 {
        const { assert!(size_of::<DmnBody>() == 3 * size_of::<DmnVec3>()) };
        Array { first: self.0.cast(), count: 3 * GROUP }.get(index)
    }
}

/// How the entries of a batch have fared.
pub struct Statuses {
    each: Option<Array<DmnStatus>>,
    first_failure: Result,
}

impl Statuses {
    /// `each` is null, or has room for `count` statuses.
    pub unsafe fn new(each: *mut DmnStatus, count: u32) -> Self {
        Self { each: Array::new("each", each, count).ok(), first_failure: Ok(()) }
    }

    #[inline(always)]
    pub fn set(&mut self, entry: usize, result: Result) {
        match result {
            Ok(()) => self.write(entry, DMN_OK),
            Err(error) => self.fail(entry, error),
        }
    }

    #[inline(always)]
    pub fn succeed(&mut self, entries: Range<usize>) {
        if self.each.is_some() {
            entries.for_each(|entry| self.write(entry, DMN_OK));
        }
    }

    #[cold]
    fn fail(&mut self, entry: usize, error: Error) {
        self.write(entry, error.status as DmnStatus);
        if self.first_failure.is_ok() {
            self.first_failure = Err(error.in_batch(entry as u32));
        }
    }

    #[inline(always)]
    fn write(&self, entry: usize, status: DmnStatus) {
        if let Some(each) = &self.each {
            each.set(entry, status);
        }
    }

    pub fn finish(self) -> Result {
        self.first_failure
    }
}

/// Runs every entry of a batch, past any that fails, and gives each one's status to `each`.
#[inline]
pub unsafe fn batch(count: u32, each: *mut DmnStatus, mut entry: impl FnMut(usize) -> Result) -> Result {
    let mut statuses = Statuses::new(each, count);
    (0..count as usize).for_each(|index| statuses.set(index, entry(index)));
    statuses.finish()
}

/// Writes `len` items and their number. A null buffer of capacity 0 asks only for the number.
pub unsafe fn write_list<T>(
    buffer: *mut T,
    capacity: u32,
    count: *mut u32,
    len: usize,
    items: impl Iterator<Item = T>,
) -> Result {
    fill(buffer, capacity, ("count", count), (len, "items"), items)
}

unsafe fn fill<T>(
    buffer: *mut T,
    capacity: u32,
    (name, count): (&'static str, *mut u32),
    (len, unit): (usize, &'static str),
    items: impl Iterator<Item = T>,
) -> Result {
    let array = Array::new("the buffer", buffer, capacity)?;
    write(name, count, || Ok(len as u32))?;
    if buffer.is_null() {
        return Ok(());
    }
    if len > array.count {
        return Err(Error::number(Status::BufferTooSmall, "the buffer needs room for", len as u64, unit));
    }
    items.enumerate().for_each(|(index, item)| array.set(index, item));
    Ok(())
}

/// Writes a whole text as [`write_list`] would. The size counts the terminator, and is optional.
pub unsafe fn write_text(buffer: *mut c_char, capacity: u32, size: *mut u32, text: &str) -> Result {
    let mut unasked = 0;
    let size = if size.is_null() && !buffer.is_null() { &raw mut unasked } else { size };
    fill(buffer.cast(), capacity, ("size", size), (text.len() + 1, "bytes"), text.bytes().chain([0]))
}

/// Writes the save that `measure` gives as [`write_list`] would, with sizes of 64 bits.
pub unsafe fn write_save<'a>(
    buffer: *mut u8,
    capacity: u64,
    size: *mut u64,
    measure: impl FnOnce() -> Result<Saver<'a>>,
) -> Result {
    if buffer.is_null() && capacity > 0 {
        return Err(null("the buffer"));
    }
    let mut saver = None;
    write("size", size, || Ok(saver.insert(measure()?).size() as u64))?;
    let Some(saver) = saver.filter(|_| !buffer.is_null()) else { return Ok(()) };
    if saver.size() as u64 > capacity {
        return Err(Error::number(
            Status::BufferTooSmall,
            "the buffer needs room for",
            saver.size() as u64,
            "bytes",
        ));
    }
    saver.write(std::slice::from_raw_parts_mut(buffer, saver.size()));
    Ok(())
}

pub unsafe fn slice<'a>(name: &'static str, first: *const u8, size: u64) -> Result<&'a [u8]> {
    match isize::try_from(size) {
        Ok(0) => Ok(&[]),
        _ if first.is_null() => Err(null(name)),
        Ok(size) => Ok(std::slice::from_raw_parts(first, size as usize)),
        Err(_) => Err(Error::number(Status::OutOfRange, "size", size, "is more than memory can hold")),
    }
}

/// A caller's array of a type whose alignment is 1.
#[inline]
pub unsafe fn slice_mut<'a, T>(name: &'static str, first: *mut T, count: u32) -> Result<&'a mut [T]> {
    const { assert!(align_of::<T>() == 1) };
    match count {
        0 => Ok(&mut []),
        _ if first.is_null() => Err(null(name)),
        _ => Ok(std::slice::from_raw_parts_mut(first, count as usize)),
    }
}

/// Writes as much of a message as fits, cut between characters. A null buffer gets nothing.
pub unsafe fn write_message(buffer: *mut c_char, capacity: u32, message: &str) {
    if let (false, Some(room)) = (buffer.is_null(), (capacity as usize).checked_sub(1)) {
        let end = (0..=room.min(message.len())).rfind(|&end| message.is_char_boundary(end)).unwrap_or(0);
        buffer.cast::<u8>().copy_from(message.as_ptr(), end);
        buffer.add(end).write(0);
    }
}

/// The bytes of a text, of which no more than one past `limit` are looked at.
unsafe fn bytes<'a>(text: *const c_char, limit: usize) -> &'a [u8] {
    let len = (0..=limit).find(|&index| text.add(index).read() == 0).unwrap_or(limit + 1);
    std::slice::from_raw_parts(text.cast(), len)
}

pub unsafe fn name<'a>(argument: &'static str, text: *const c_char) -> Result<&'a str> {
    optional_name(argument, text)?.ok_or_else(|| null(argument))
}

pub unsafe fn optional_name<'a>(argument: &'static str, text: *const c_char) -> Result<Option<&'a str>> {
    if text.is_null() {
        return Ok(None);
    }
    match bytes(text, MAX_NAME_TEXT_BYTES) {
        long if long.len() > MAX_NAME_TEXT_BYTES => {
            Err(Error::argument(Status::InvalidString, argument, "is too long"))
        }
        name => str::from_utf8(name)
            .map(Some)
            .map_err(|_| Error::argument(Status::InvalidString, argument, "is not UTF-8")),
    }
}

pub unsafe fn config<'a>(text: *const c_char) -> Result<&'a str> {
    Ok(config::decode(config_bytes("config", text)?)?)
}

pub unsafe fn config_bytes<'a>(argument: &'static str, text: *const c_char) -> Result<&'a [u8]> {
    if text.is_null() { Err(null(argument)) } else { Ok(bytes(text, MAX_CONFIG_BYTES)) }
}

/// Writes what `poll` gives until it gives none or `out` is full, and then how many that was.
pub unsafe fn write_polled<T, V: Into<T>>(
    out: *mut T,
    capacity: u32,
    count: *mut u32,
    poll: impl FnMut() -> Option<V>,
) -> Result {
    let (out, items) = (Array::new("out", out, capacity)?, std::iter::from_fn(poll).take(capacity as usize));
    write("count", count, || {
        Ok(items.enumerate().map(|(index, item)| out.set(index, item.into())).count() as u32)
    })
}
