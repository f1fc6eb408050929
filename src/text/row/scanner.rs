//! Hands a row's tokens to its layout, piece by piece, and knows the place of each.

use super::layout::RowLayout;
use super::tokens::{Token, next_token, quoted};
use super::{Remark, Remedy, Result, TextPlace};

pub(super) struct RowScanner {
    pub layout: RowLayout,
    /// The characters of the current line that came before the current piece.
    indent: usize,
    in_comment: bool,
    /// The rest of the text is skipped.
    pub is_done: bool,
}

impl RowScanner {
    pub(super) fn new(layout: RowLayout, indent: usize) -> Self {
        Self { layout, indent, in_comment: false, is_done: false }
    }

    /// Takes the next piece of plain text.
    pub(super) fn scan(&mut self, mut text: &str) -> Result<()> {
        if self.in_comment {
            let Some(end) = text.find('\n') else { return Ok(()) };
            (text, self.in_comment) = (&text[end..], false);
        }
        let (mut next, mut line_start, mut last_item_end) = (0, 0, None);
        while let Some((at, token)) = next_token(text, &mut next) {
            // Values and separators are ASCII, so bytes are columns.
            let place = TextPlace { line: self.layout.lines + 1, column: self.indent + at - line_start + 1 };
            match token {
                Token::Separator(separator) => self.layout.separator(separator),
                Token::LineEnd => {
                    self.layout.end_line()?;
                    (line_start, self.indent) = (at + 1, 0);
                }
                Token::Comment(comment) => {
                    self.in_comment = at + comment.len() == text.len();
                    self.layout.note(Remark::at(place, "a comment is skipped"));
                }
                _ if self.layout.is_closed() => self.after_list(token, &text[at..], place)?,
                Token::Open(_) | Token::Close(_) => self.layout.bracket(token, place)?,
                Token::Item(item) => {
                    self.layout.item(item, place)?;
                    if let Some(end) = last_item_end {
                        next += self.layout.run(&text.as_bytes()[next..], &text.as_bytes()[end..at]);
                        if line_start > end {
                            line_start = text[..next].rfind('\n').map_or(0, |line_end| line_end + 1);
                        }
                    }
                    last_item_end = Some(next);
                }
            }
            if self.is_done {
                return Ok(());
            }
        }
        self.indent += text.len() - line_start;
        Ok(())
    }

    /// Words end the reading, but a number or a bracket may be more of the row.
    fn after_list(&mut self, token: Token, rest: &str, place: TextPlace) -> Result<()> {
        match token {
            Token::Item(word) if word.contains(char::is_alphabetic) => self.skip(rest, place),
            // A full stop, markup, or the end of what was around the list, as in `array([7, 3, 4])`.
            Token::Item(marks) if !marks.contains(char::is_numeric) => {}
            Token::Close(_) => {}
            _ => {
                let fault = format!("{} follows the end of the list; give one list", quoted(rest));
                return Err(Remark::at(place, fault).with(Remedy::SeveralRows).into());
            }
        }
        Ok(())
    }

    pub(super) fn skip(&mut self, rest: &str, place: TextPlace) {
        self.layout.note(Remark::at(place, format!("the text from {} on is skipped", quoted(rest))));
        self.is_done = true;
    }
}
