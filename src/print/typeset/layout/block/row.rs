//! Columns side by side, whose figures shrink together and stand level.

use super::Block;
use crate::base::geometry::point;
use crate::print::typeset::MM;
use crate::print::typeset::layout::columns::share;
use crate::print::typeset::layout::graphic::LEAST;
use crate::print::typeset::layout::{Align, Extent, Frame, SLACK, Width, Zoom};

/// Running text is not squeezed into a narrower column for the sake of a figure.
const READABLE: f32 = 35.0 * MM;

pub struct Row {
    pub columns: Vec<Column>,
    pub gap: f32,
    pub align: Align,
}

pub struct Column {
    pub block: Block,
    pub width: Width,
    /// The width that it keeps at the cost of the figures beside it.
    pub least_width: f32,
    pub valign: Align,
}

impl Row {
    /// The room between columns that stand one under another.
    pub const STACKED_GAP: f32 = 3.0 * MM;

    fn gaps(&self) -> f32 {
        self.gap * self.columns.len().saturating_sub(1) as f32
    }

    fn measure(&self, zoom: Zoom) -> Vec<(Width, Extent)> {
        let measure = |column: &Column| {
            let extent = column.block.extent(zoom);
            let readable = if column.block.has_graphics() { 0.0 } else { extent.most.min(READABLE) };
            (
                column.width,
                Extent { least: extent.least.max(readable), ..extent }.max(Extent::exactly(column.least_width)),
            )
        };
        self.columns.iter().map(measure).collect()
    }

    pub fn extent(&self, zoom: Zoom) -> Extent {
        Extent::of_columns(&self.measure(zoom)).plus(self.gaps())
    }

    fn has_graphics(&self) -> bool {
        self.columns.iter().any(|column| column.block.has_graphics())
    }

    /// Whether its figures do not fit side by side even at their least size.
    pub fn must_stack(&self, width: f32) -> bool {
        self.has_graphics() && self.extent(Zoom::at(LEAST)).least > width + SLACK
    }

    /// Whether columns of these extents fit side by side.
    fn holds(&self, columns: &[(Width, Extent)], width: f32) -> bool {
        let overfull = |(column, (width, extent)): (&Column, &(Width, Extent))| {
            matches!(width, Width::Fixed(width) if extent.least > width + SLACK) && column.block.has_graphics()
        };
        Extent::of_columns(columns).least + self.gaps() <= width + SLACK
            && !self.columns.iter().zip(columns).any(overfull)
    }

    /// Lowers the cap on cells until the row fits.
    fn capped(&self, width: f32, zoom: Zoom) -> Zoom {
        let (mut low, mut high) = (0.0, zoom.cap.min(width));
        while high - low > 0.05 {
            let middle = (low + high) / 2.0;
            if self.holds(&self.measure(Zoom { cap: middle, ..zoom }), width) {
                low = middle;
            } else {
                high = middle;
            }
        }
        Zoom { cap: low, ..zoom }
    }

    pub fn frame(&self, width: f32, mut zoom: Zoom) -> Frame {
        let mut frame = Frame::new(width, 0.0);
        let mut columns = self.measure(zoom);
        let fits = self.holds(&columns, width) || !self.has_graphics();
        // A row that fits with larger figures also fits with those of the least size.
        if (!fits || zoom.level < LEAST) && self.must_stack(width) {
            for (index, column) in self.columns.iter().enumerate() {
                frame.append(if index == 0 { 0.0 } else { Self::STACKED_GAP }, column.block.frame(width, zoom));
            }
            return frame;
        }
        if !fits {
            zoom = self.capped(width, zoom);
            columns = self.measure(zoom);
        }
        let widths = share(&columns, (width - self.gaps()).max(1.0));
        let frames: Vec<Frame> =
            self.columns.iter().zip(&widths).map(|(column, &width)| column.block.frame(width, zoom)).collect();

        // The columns with a board move as one.
        let board_top = frames.iter().map(Frame::board_top).fold(0.0, f32::max);
        let lowering = |content: &Frame| content.board.map_or(0.0, |board| board_top - board.min.y);
        let bottom = |content: &Frame| lowering(content) + content.height;
        let boards_height = frames.iter().filter(|content| content.board.is_some()).map(bottom).fold(0.0, f32::max);
        let height = frames.iter().map(bottom).fold(0.0, f32::max);

        let mut x = self.align.share() * (width - self.gaps() - widths.iter().sum::<f32>()).max(0.0);
        for ((column, content), width) in self.columns.iter().zip(frames).zip(widths) {
            let spare = height - if content.board.is_some() { boards_height } else { content.height };
            frame.place(point(x, lowering(&content) + column.valign.share() * spare), content);
            x += width + self.gap;
        }
        frame
    }
}
