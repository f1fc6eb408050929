//! What to write instead, for the errors that Lua gives to people who know other languages.

/// The parts of standard Lua that a file does not get.
const WITHHELD_GLOBALS: &[&str] = &[
    "collectgarbage",
    "coroutine",
    "debug",
    "dofile",
    "getmetatable",
    "io",
    "load",
    "loadfile",
    "next",
    "os",
    "package",
    "pcall",
    "rawequal",
    "rawget",
    "rawlen",
    "rawset",
    "require",
    "setmetatable",
    "utf8",
    "warn",
    "xpcall",
];

/// Parts of Lua's messages, and the advice for any of them. The first that fits is given.
const BY_WORDING: &[(&[&str], &str)] = &[
    (&["near '<\\"], "outside strings and comments use only ASCII, with straight quotes and plain spaces"),
    (&["near '!'"], "write ~= for != and `not` for !"),
    (&["near '&'", "near '|'"], "write `and` for && and `or` for ||"),
    (&["symbol near '//'", "symbol near '/'", "symbol near '#'"], "start a comment with --"),
    (&["symbol near '['"], "write a list in braces, such as { 1, 2 }"),
    (&["symbol near '{'"], "start the file's table with `return`, and write a block as `then ... end` or `do ... end`"),
    (&["'then' expected near '='"], "compare with =="),
    (&["'then' expected"], "write `if ... then ... end`"),
    (&["'do' expected", "'=' or 'in' expected"], "write a loop as `for i = 1, n do ... end`"),
    (&["error near '+'", "error near '-'", "error near '*'"], "write x = x + 1, since Lua has no += or ++"),
    (&["'}' expected"], "put a comma after each item of a table, and close the table with }"),
    (
        &["'end' expected", "symbol near ','", "symbol near '}'"],
        "check that each `if`, `for` and `function` above has its `end`, and that `elseif` is one word",
    ),
    (&["unfinished string"], "close it on its line, or write a long text between [[ and ]]"),
    (&["(field 'random')", "(field 'randomseed')"], "a game has no chance in it, so take what varies as an input"),
    (&["nil value (global 'unpack')"], "use table.unpack"),
    (&["nil value (global 'len')"], "the length of a list is #list"),
    (
        &["nil value (global 'min')", "nil value (global 'max')", "nil value (global 'abs')"],
        "use math.min, math.max and math.abs",
    ),
    (
        &["nil value (global '"],
        "check its spelling, and that it is declared above this line or among the function's arguments",
    ),
    (
        &["nil value (field '?')", "nil value (field 'integer index')", "with nil", "compare nil with"],
        "check that each index is in its list, which runs from 1 to #list",
    ),
    (&["attempt to add a 'string'", "attempt to add a 'number' with a 'string'"], "join strings with .."),
    (&["a table value (for iterator"], "write `for index, value in ipairs(list) do`"),
    (&["stack overflow"], "a function calls itself too deeply, so use a loop"),
];

pub(super) fn after(message: &str) -> Option<String> {
    if let Some(name) = WITHHELD_GLOBALS.iter().find(|name| message.ends_with(&format!("nil value (global '{name}')")))
    {
        return Some(format!("a game file has no `{name}`, so use math, string, table, ipairs, pairs and print"));
    }
    let (_, advice) = BY_WORDING.iter().find(|(parts, _)| parts.iter().any(|part| message.contains(part)))?;
    Some((*advice).into())
}
