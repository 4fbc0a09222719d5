//! How names are spelt, compared and suggested.

mod suggest;

use std::borrow::Cow;

pub use suggest::{MAX_CANDIDATES, unknown};

/// The longest name, in bytes.
pub const MAX_NAME_BYTES: usize = 128;

/// The one spelling of a name: lower case, with underscores for spaces and hyphens.
pub fn canonical(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_')) {
        return Cow::Borrowed(name);
    }
    let words: Vec<&str> = name.split_whitespace().collect();
    Cow::Owned(words.join("_").to_lowercase().replace('-', "_"))
}

/// Why a canonical name cannot be used, if it cannot.
pub fn flaw(name: &str) -> Option<&'static str> {
    if name.is_empty() {
        Some("a name cannot be empty")
    } else if name.len() > MAX_NAME_BYTES {
        Some("a name is at most 128 bytes long")
    } else if name.chars().any(char::is_control) {
        Some("a name cannot hold control characters")
    } else {
        None
    }
}

/// An enum whose values are numbered from 0 and have names.
pub trait Named: Copy + 'static {
    /// What one value is called in a message.
    const KIND: &'static str;
    /// Every value, in the order of their numbers.
    const ALL: &'static [Self];

    /// The name, followed by a zero byte.
    fn terminated_name(self) -> &'static str;

    fn name(self) -> &'static str {
        self.terminated_name().trim_end_matches('\0')
    }

    fn from_number(number: u32) -> Option<Self> {
        Self::ALL.get(number as usize).copied()
    }

    /// The value with this name in any spelling.
    fn find(name: &str) -> Option<Self> {
        let spelling = canonical(name);
        Self::ALL.iter().copied().find(|value| value.name() == spelling)
    }

    /// The same, or a message that suggests a name.
    fn from_name(name: &str) -> Result<Self, String> {
        Self::find(name).ok_or_else(|| unknown(Self::KIND, name, Self::ALL.iter().map(|value| value.name())))
    }
}

/// Declares an enum that implements [`Named`]. The order is part of the C interface.
macro_rules! named_enum {
    ($(#[$meta:meta])* $type:ident, $kind:literal { $($(#[$note:meta])* $value:ident = $name:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type {
            $($(#[$note])* $value,)+
        }

        impl From<$type> for u32 {
            #[inline]
            fn from(value: $type) -> u32 {
                value as u32
            }
        }

        impl $crate::names::Named for $type {
            const KIND: &'static str = $kind;
            const ALL: &'static [Self] = &[$(Self::$value,)+];

            fn terminated_name(self) -> &'static str {
                match self {
                    $(Self::$value => concat!($name, "\0"),)+
                }
            }
        }
    };
}
pub(crate) use named_enum;
