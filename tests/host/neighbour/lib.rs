//! Another vendor's plugin, also written in Rust. It uses the parts of the standard library that two
//! static libraries both bring: the allocator, formatting and unwinding.

/// The number of digits in `number`, or -1 if it is negative, which is found out by a panic.
#[unsafe(no_mangle)]
pub extern "C" fn neighbour_digits(number: i32) -> i32 {
    let digits = std::panic::catch_unwind(|| {
        if number < 0 {
            std::panic::resume_unwind(Box::new("a negative number"));
        }
        number.to_string().len() as i32
    });
    digits.unwrap_or(-1)
}
