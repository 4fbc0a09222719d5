//! A list that grows a page at a time, and so never copies its items or doubles its size.

use std::ops::{Index, IndexMut};

use crate::world::error::Result;

const PAGE: usize = 64;

pub struct Paged<T>(Vec<Box<[T; PAGE]>>);

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Default> Paged<T> {
    pub fn bytes(&self) -> usize {
        super::bytes(&self.0) + self.0.len() * size_of::<[T; PAGE]>()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.0.get(index / PAGE).map(|page| &page[index % PAGE])
    }

    /// Makes the indices below `total` valid. New items have their default value.
    pub fn make_room(&mut self, total: usize) -> Result {
        let more = total.div_ceil(PAGE).saturating_sub(self.0.len());
        super::add_all(&mut self.0, more, || super::boxed_array(T::default))
    }
}

impl<T> Index<usize> for Paged<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.0[index / PAGE][index % PAGE]
    }
}

impl<T> IndexMut<usize> for Paged<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0[index / PAGE][index % PAGE]
    }
}
