//! Cuts text into items, separators and brackets, and knows the place of each.

use super::characters::{Class, classify, is_trimmed, starts_comment};
use super::layout::Layout;
use super::{Place, Result, RowError};
use crate::solver::phrase::quoted;

/// Far above any number, and it keeps an endless word out of memory.
const MAX_ITEM_BYTES: usize = 200;

pub(super) struct Scanner {
    layout: Layout,
    /// Of the character last seen.
    place: Place,
    after_carriage_return: bool,
    item: String,
    item_place: Place,
    skipping_line: bool,
}

impl Scanner {
    pub(super) fn new(layout: Layout) -> Self {
        let place = Place { line: 1, column: 0 };
        Self {
            layout,
            place,
            after_carriage_return: false,
            item: String::new(),
            item_place: place,
            skipping_line: false,
        }
    }

    /// Passes over text that only counts towards places.
    pub(super) fn skip(&mut self, text: &str) {
        text.chars().for_each(|character| self.advance(character, classify(character)));
    }

    pub(super) fn next_place(&self) -> Place {
        Place { column: self.place.column + 1, ..self.place }
    }

    pub(super) fn scan(&mut self, text: &str) -> Result<()> {
        for character in text.chars() {
            let class = classify(character);
            self.advance(character, class);
            if !matches!(class, Class::Text | Class::Trim) {
                self.end_item()?;
            }
            match class {
                Class::LineEnd => {
                    self.skipping_line = false;
                    self.layout.end_line()?;
                }
                _ if self.skipping_line => {}
                Class::Trim if self.item.is_empty() => {}
                Class::Text | Class::Trim => self.extend_item(character)?,
                Class::Separator(separator) => self.layout.separator(separator),
                Class::Open => self.layout.open(character, self.place)?,
                Class::Close => self.layout.close(character, self.place)?,
            }
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Vec<i64>> {
        self.end_item()?;
        self.layout.finish()
    }

    fn advance(&mut self, character: char, class: Class) {
        if class != Class::LineEnd {
            self.place.column += 1;
        } else if !(character == '\n' && self.after_carriage_return) {
            self.place = Place { line: self.place.line + 1, column: 0 };
        }
        self.after_carriage_return = character == '\r';
    }

    fn extend_item(&mut self, character: char) -> Result<()> {
        if self.item.is_empty() {
            self.item_place = self.place;
        }
        self.item.push(character);
        if self.item.len() > MAX_ITEM_BYTES {
            let message = format!("{} is too long for a number; separate values with spaces", quoted(&self.item));
            return Err(RowError::at(self.item_place, message));
        }
        Ok(())
    }

    fn end_item(&mut self) -> Result<()> {
        if self.item.is_empty() {
            return Ok(());
        }
        let item = self.item.trim_end_matches(is_trimmed);
        // Problem pages print the answer below the row.
        let starts_answer = self.layout.is_closed() && matches!(item, "Output:" | "Explanation:");
        if starts_answer || starts_comment(item) {
            self.skipping_line = true;
        } else {
            self.layout.item(item, self.item_place)?;
        }
        self.item.clear();
        Ok(())
    }
}
