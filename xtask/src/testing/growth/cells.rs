//! A canvas for `plotters` whose pixels are a terminal's cells.

use std::convert::Infallible;

use clap::builder::styling::AnsiColor;
use plotters::style::RGBColor;
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, DrawingBackend, DrawingErrorKind,
};

use crate::common::terminal::paint;

/// The methods' colours on a page, which readers with colour blindness can tell apart too, and in a
/// terminal.
pub(super) const COLOURS: [(RGBColor, AnsiColor); 6] = [
    (RGBColor(0, 114, 178), AnsiColor::Blue),
    (RGBColor(213, 94, 0), AnsiColor::Red),
    (RGBColor(0, 158, 115), AnsiColor::Green),
    (RGBColor(204, 121, 167), AnsiColor::Magenta),
    (RGBColor(230, 159, 0), AnsiColor::Yellow),
    (RGBColor(86, 180, 233), AnsiColor::Cyan),
];

/// What stands for a method where there may be no colour.
pub(super) fn mark(method: usize) -> char {
    ['*', 'o', '+', 'x', '#', '@'][method % COLOURS.len()]
}

/// Rows of cells. A line is dots, and a circle is its method's mark.
pub(super) struct Cells<'a>(pub &'a mut [Vec<String>]);

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

impl Cells<'_> {
    fn put(&mut self, (x, y): BackendCoord, colour: BackendColor, is_mark: bool) {
        let method =
            COLOURS.iter().position(|(known, _)| (known.0, known.1, known.2) == colour.rgb);
        let cell = self.0.get_mut(y as usize).and_then(|row| row.get_mut(x as usize));
        if let Some((method, cell)) = method.zip(cell).filter(|(_, cell)| is_mark || *cell == " ") {
            *cell = paint(COLOURS[method].1.on_default(), if is_mark { mark(method) } else { '.' });
        }
    }
}

impl DrawingBackend for Cells<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        (self.0[0].len() as u32, self.0.len() as u32)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, colour: BackendColor) -> Drawn {
        // Lines come anti-aliased, and a cell is either on or off.
        if colour.alpha > 0.5 {
            self.put(at, colour, false);
        }
        Ok(())
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        at: BackendCoord,
        _: u32,
        style: &S,
        _: bool,
    ) -> Drawn {
        self.put(at, style.color(), true);
        Ok(())
    }
}
