//! Many questions, each with a budget's worth of steps.

use crate::solver::{Budget, Result};

/// Answers each of `items` with `method`, in order and as the results are read. Every item has all
/// of the budget's steps, and one that fails does not stop the rest.
///
/// # Examples
///
/// ```
/// use stonewise::{Budget, Game, Kind, batch};
///
/// let rows = [vec![1, 2, 4], vec![i64::MAX], vec![2, 2, 1, 1]];
/// let values = batch(rows, Budget::default(), |row, budget| {
///     Ok(Game::new(Kind::TakeLeft, row)?.solve(budget)?.outcome.value)
/// });
/// assert_eq!(values.map(Result::ok).collect::<Vec<_>>(), [Some(-1), None, Some(2)]);
/// ```
pub fn batch<Item, Answer>(
    items: impl IntoIterator<Item = Item>,
    mut budget: Budget,
    mut method: impl FnMut(Item, &mut Budget) -> Result<Answer>,
) -> impl Iterator<Item = Result<Answer>> {
    items.into_iter().map(move |item| {
        budget.renew();
        method(item, &mut budget)
    })
}
