//! The public problems: each one's game, limits, input and answer.
