//! The real binary on long inputs.

use crate::Section;

pub const SECTIONS: &[Section] = &[];
