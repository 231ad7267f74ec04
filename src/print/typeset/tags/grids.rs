//! `<table>` and `<row>`.

use super::Reader;
use super::blocks::Level;
use super::tag::Tag;
use crate::base::diagnostic::Result;
use crate::print::typeset::MM;
use crate::print::typeset::layout::{Align, Column, Row, Rules, Table, TableCell, TableRow, Width};
use crate::print::typeset::text::Look;

impl Reader<'_> {
    pub fn row(&self, tag: Tag, look: &Look) -> Result<Row> {
        let valign = tag.valign()?.unwrap_or(Align::Left);
        let column = |column: Tag| {
            Ok(Column {
                block: self.block(column, look)?,
                width: column.width()?.unwrap_or(Width::Fraction(1.0)),
                least_width: column.length("min")?.unwrap_or(0.0),
                valign: column.valign()?.unwrap_or(valign),
            })
        };
        let columns = tag.children(&["column"])?.into_iter().filter(|&column| !self.leaves_out(column));
        Ok(Row {
            columns: columns.map(column).collect::<Result<_>>()?,
            gap: tag.length("gap")?.unwrap_or(6.0 * MM),
            align: look.align.unwrap_or(Align::Left),
        })
    }

    pub fn table(&self, tag: Tag, look: &Look) -> Result<Table> {
        let columns = tag.columns()?;
        let valign = tag.valign()?.unwrap_or(Align::Left);
        let rules = [("none", Rules::None), ("header", Rules::Header), ("rows", Rules::Rows), ("all", Rules::All)];
        let rows = tag.children(&["tr"])?.into_iter().map(|row| self.table_row(row, columns.len(), valign, look));
        Ok(Table {
            rows: rows.collect::<Result<_>>()?,
            columns,
            rules: tag.choice("rules", &rules)?.unwrap_or(Rules::Rows),
            padding: tag.padding("padding", (1.0, 2.0))?,
        })
    }

    fn table_row(&self, tag: Tag, columns: usize, valign: Align, look: &Look) -> Result<TableRow> {
        let header = tag.flag("header")?.unwrap_or(false);
        let look =
            self.look(tag, &["header", "rule", "fill", "valign"], &Look { bold: look.bold || header, ..look.clone() })?;
        let valign = tag.valign()?.unwrap_or(valign);
        let mut cells: Vec<TableCell> = Vec::new();
        for cell in tag.children(&["td"])? {
            let look = self.look(cell, &["span", "valign"], &look)?;
            let start = cells.last().map_or(0, |last| last.columns.end);
            let end = start + cell.number("span", 1.0..=10_000.0)?.unwrap_or(1.0) as usize;
            if end > columns {
                return Err(cell
                    .error(format!("this row is wider than the table's {columns} columns"))
                    .hint("add a width to `columns`"));
            }
            cells.push(TableCell {
                blocks: self.blocks(cell, &look, Level::Nested)?,
                columns: start..end,
                valign: cell.valign()?.unwrap_or(valign),
            });
        }
        Ok(TableRow { cells, header, ruled: tag.flag("rule")?.unwrap_or(false), fill: tag.grey("fill")? })
    }
}
