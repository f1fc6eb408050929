//! How a problem's site runs a solution. Nothing else about the problem matters here.

/// At least one of `method` and `text` is present. With both, a file that has the method is called, and any other
/// is run as a program. `Solution::is_called` says which it was.
pub(in crate::cli::judge) struct Interface {
    /// The problem's name, for messages.
    pub problem: String,
    pub method: Option<Method>,
    pub text: Option<Text>,
    /// The longest row or the largest pile, which sets how deep a recursion may go.
    pub largest_size: i64,
}

/// A solution is a method, which is called once for each case. It is given the cases as lines of JSON: one line for
/// each input, and one case after another.
pub(in crate::cli::judge) struct Method {
    pub class: String,
    /// The usual spelling first. Python's spelling with underscores is accepted without being listed.
    pub names: Vec<String>,
    /// A method whose only input is a row may also take the row's length, before it or after it.
    pub inputs: Vec<Input>,
    /// The answer is `true` or `false`, so 1 and 0 are read as those.
    pub returns_a_boolean: bool,
}

/// The shape of one of a method's inputs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli::judge) enum Input {
    /// `7`
    Number,
    /// `[1,2,3]`
    Row,
    /// `[[1,2],[3]]`
    Rows,
}

/// A solution is a program, which reads standard input and prints its answers. It may instead write them to the
/// file that `OUTPUT_PATH` names.
#[derive(Clone, Default)]
pub(in crate::cli::judge) struct Text {
    /// With `game1`, the input is also in `game1.in`, and the answers may be written to `game1.out`.
    pub file_stem: Option<String>,
}
