//! Reads just enough of a source file to find a name in it: its words and signs, without comments and strings.

/// How a language writes a comment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comments {
    Hash,
    /// `//` and `/* */`. A line of the preprocessor is skipped too.
    Slashes,
}

pub(super) struct Tokens<'a>(Vec<&'a str>);

/// A function or a method in C or C++.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Definition<'a> {
    /// The namespaces and classes around it, from the outermost.
    pub scopes: Vec<&'a str>,
    pub is_in_a_class: bool,
    pub starts_with_a_pointer: bool,
}

/// What an opening brace belongs to.
enum Scope<'a> {
    Class(&'a str),
    /// It may have no name.
    Namespace(Option<&'a str>),
    Other,
}

fn is_in_a_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// The length of the comment or string that `text` starts with, if it starts with one.
fn skipped_len(text: &str, comments: Comments) -> Option<usize> {
    let through = |opening: &str, closing: &str| {
        let rest = text.strip_prefix(opening)?;
        Some(opening.len() + rest.find(closing).map_or(rest.len(), |start| start + closing.len()))
    };
    let long = match comments {
        Comments::Hash => through("'''", "'''"),
        Comments::Slashes => through("//", "\n").or_else(|| through("/*", "*/")).or_else(|| through("`", "`")),
    };
    long.or_else(|| through("#", "\n")).or_else(|| through("\"\"\"", "\"\"\"")).or_else(|| {
        // A stray quote, as in a regular expression or in 1'000, hides no more than the rest of its line.
        let quote = text.chars().next().filter(|first| matches!(first, '"' | '\''))?;
        let mut is_escaped = true;
        let end = text.find(|character| {
            let is_end = !is_escaped && (character == quote || character == '\n');
            is_escaped = !is_escaped && character == '\\';
            is_end
        });
        Some(end.map_or(text.len(), |end| end + 1))
    })
}

impl<'a> Tokens<'a> {
    pub(super) fn of(mut source: &'a str, comments: Comments) -> Self {
        let mut tokens = Vec::new();
        while let Some(first) = source.chars().next() {
            if let Some(len) = skipped_len(source, comments) {
                source = &source[len..];
                continue;
            }
            let goes_on = |character| is_in_a_word(character) || (first.is_ascii_digit() && character == '\'');
            let word_len = source.find(|character| !goes_on(character)).unwrap_or(source.len());
            let (token, rest) = source.split_at(word_len.max(first.len_utf8()));
            tokens.extend((!first.is_whitespace()).then_some(token));
            source = rest;
        }
        Self(tokens)
    }

    /// Whether these tokens occur one after another.
    pub(super) fn has(&self, tokens: &[&str]) -> bool {
        self.0.windows(tokens.len()).any(|window| window == tokens)
    }

    /// The first of `names` that is defined or called. Failing that, one of them with underscores, as in Python.
    pub(super) fn spelling(&self, names: &[String]) -> Option<&'a str> {
        let used = || self.0.windows(2).filter(|pair| matches!(pair[1], "(" | "=" | ":")).map(|pair| pair[0]);
        let exact = |name: &String| used().find(|word| word == name);
        let underscored =
            |name: &String| used().find(|word| word.contains('_') && word.replace('_', "").eq_ignore_ascii_case(name));
        names.iter().find_map(exact).or_else(|| names.iter().find_map(underscored))
    }

    /// Java wants a file named after its outermost public class.
    pub(super) fn public_class(&self) -> Option<&'a str> {
        let (mut depth, mut is_public) = (0, false);
        for pair in self.0.windows(2) {
            match pair[0] {
                "{" => (depth, is_public) = (depth + 1, false),
                "}" => depth -= 1,
                "public" => is_public = depth == 0,
                "class" if is_public => return Some(pair[1]),
                _ => {}
            }
        }
        None
    }

    /// Each place where `name` is declared, outside the bodies of functions. Overloads count once.
    pub(super) fn definitions(&self, name: &str) -> Vec<Definition<'a>> {
        let (mut found, mut scopes, mut statement_start) = (Vec::<Definition>::new(), Vec::new(), 0);
        for (index, &token) in self.0.iter().enumerate() {
            let (before, after) = (&self.0[statement_start..index], &self.0[index + 1..]);
            match token {
                "{" => scopes.push(Scope::opened_by(before)),
                "}" => drop(scopes.pop()),
                _ if token == name && after.first() == Some(&"(") && is_a_type(before) => {
                    let is_new = |new: &Definition| found.iter().all(|old| old.scopes != new.scopes);
                    found.extend(Definition::within(&scopes, after).filter(is_new));
                }
                _ => {}
            }
            if matches!(token, "{" | "}" | ";") {
                statement_start = index + 1;
            }
        }
        found
    }
}

/// Whether a name that follows these tokens of its statement is being declared, and not called or qualified.
fn is_a_type(before: &[&str]) -> bool {
    before.last().is_some_and(|last| last.starts_with(is_in_a_word) || matches!(*last, "*" | "&" | ">"))
}

impl<'a> Scope<'a> {
    fn opened_by(statement: &[&'a str]) -> Self {
        let keyword = statement.iter().rposition(|word| matches!(*word, "class" | "struct" | "namespace" | "extern"));
        match keyword.map(|keyword| &statement[keyword..]) {
            Some(words) if words.contains(&"(") || words.contains(&"=") => Self::Other,
            Some(["class" | "struct", name, ..]) => Self::Class(name),
            Some(["namespace" | "extern", rest @ ..]) => Self::Namespace(rest.first().copied()),
            _ => Self::Other,
        }
    }
}

impl<'a> Definition<'a> {
    /// `None` inside a function. `parameters` starts at the opening bracket.
    fn within(scopes: &[Scope<'a>], parameters: &[&str]) -> Option<Self> {
        let mut names = Vec::new();
        for scope in scopes {
            match *scope {
                Scope::Class(name) => names.push(name),
                Scope::Namespace(name) => names.extend(name),
                Scope::Other => return None,
            }
        }
        let mut first_parameter = parameters.iter().take_while(|token| !matches!(**token, "," | ")"));
        Some(Self {
            scopes: names,
            is_in_a_class: matches!(scopes.last(), Some(Scope::Class(_))),
            starts_with_a_pointer: first_parameter.any(|token| matches!(*token, "*" | "[")),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_in_code_and_not_in_comments_or_strings() {
        let spelling = |source| Tokens::of(source, Comments::Hash).spelling(&["firstWillWin".into()]);
        let source =
            "# firstWillWin(a)\n'''\nfirstWillWin(a)'''\nx = 'it\\'s firstWillWin('\ndef first_will_win(a): ...";
        assert_eq!(spelling(source), Some("first_will_win"));
        assert_eq!(spelling("class Solution:\n    def firstWillWinII(self, values): ..."), None);
    }

    #[test]
    fn a_java_file_is_named_after_its_outermost_public_class() {
        let public_class = |source| Tokens::of(source, Comments::Slashes).public_class();
        let source = "// public class Old\nclass A {\n  public static class Inner {}\n}\npublic final class Main{}";
        assert_eq!(public_class(source), Some("Main"));
        assert_eq!(public_class("class Solution { public int f() {} class Inner {} }"), None);
    }

    #[test]
    fn definitions_are_told_from_calls() {
        let source = "#define f(x) {\nint big = 1'000; namespace one { template <class T> struct Box { char c = '}'; };
            class Outer : public Base { struct Inner { int f(int n); int f(); }; }; }
            int one::Outer::Inner::f(int n) { return f(n); } /* int f() {} */
            static char* f(int a[], int n) { return f(a, n); } int x = f(0, 0);";
        let expected = [
            Definition { scopes: vec!["one", "Outer", "Inner"], is_in_a_class: true, starts_with_a_pointer: false },
            Definition { scopes: vec![], is_in_a_class: false, starts_with_a_pointer: true },
        ];
        assert_eq!(Tokens::of(source, Comments::Slashes).definitions("f"), expected);
    }
}
