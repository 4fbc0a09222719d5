//! The sizes of what lies on the heap, for the counters.

pub fn bytes<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}

pub fn text_bytes(texts: &Vec<String>) -> usize {
    bytes(texts) + texts.iter().map(String::capacity).sum::<usize>()
}
