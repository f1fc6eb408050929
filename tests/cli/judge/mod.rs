//! The commands that stand in for an online judge.
