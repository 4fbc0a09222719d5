//! Why a skeleton or a frame was not accepted.

use std::borrow::Cow;
use std::fmt;

/// Each holds a sentence that names the bad value.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NotFinite(Cow<'static, str>),
    OutOfRange(Cow<'static, str>),
    LimitReached(Cow<'static, str>),
    UnknownName(Cow<'static, str>),
    InvalidString(Cow<'static, str>),
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::NotFinite(text)
        | Self::OutOfRange(text)
        | Self::LimitReached(text)
        | Self::UnknownName(text)
        | Self::InvalidString(text)) = self;
        out.write_str(text)
    }
}

impl std::error::Error for Refusal {}
