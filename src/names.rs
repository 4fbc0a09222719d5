//! How names are spelt, compared and suggested.

use std::borrow::Cow;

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

/// Says that `name` is no known `kind` of thing, and which known name is nearest.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let name: String = name.chars().take(MAX_NAME_BYTES).collect();
    let spelling = canonical(&name);
    let likeness = |candidate: &str| {
        strsim::normalized_damerau_levenshtein(&spelling, candidate)
            + strsim::jaro_winkler(&spelling, candidate)
    };
    let scored = known.into_iter().map(|candidate| (likeness(candidate), candidate));
    match scored.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
        Some((_, nearest)) => format!("unknown {kind} {name:?}; did you mean {nearest:?}?"),
        None => format!("unknown {kind} {name:?}; none is defined"),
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

    /// The value with this name in any spelling, or a message that gives the nearest name.
    fn from_name(name: &str) -> Result<Self, String> {
        let spelling = canonical(name);
        let found = Self::ALL.iter().copied().find(|value| value.name() == spelling);
        found.ok_or_else(|| unknown(Self::KIND, name, Self::ALL.iter().map(|value| value.name())))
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
