//! The limits that the manual states. Input beyond one is refused with the limit's name.

/// Rows or columns of one board.
pub const BOARD_SIDE: usize = 100;
pub const PUZZLES: usize = 1000;
/// A list of authors or of testers.
pub const NAMES: usize = 1000;
/// The list of one word search.
pub const WORDS: usize = 1000;
/// Bytes of a contest file, a puzzle file, a template or a language file.
pub const TEXT_FILE_BYTES: u64 = 16_000_000;
/// Bytes of a picture, a font or a submissions file.
pub const LARGE_FILE_BYTES: u64 = 256_000_000;
/// The files of a folder or a zip that the browser app opens, and their bytes together.
pub const FOLDER_FILES: usize = 5000;
pub const FOLDER_BYTES: u64 = 512_000_000;
pub const PICTURE_PIXELS: u64 = 100_000_000;
/// Pixels that an SVG or a PDF is rendered to. A page of A3 has as many at 600 to the inch.
pub const RENDERED_PIXELS: u64 = 70_000_000;
pub const SUBMISSIONS: usize = 1_000_000;
/// The sheets of a workbook, and the cells of one from A1 to its last row and column.
pub const SHEETS: usize = 200;
pub const SHEET_CELLS: u64 = 20_000_000;
/// Time and memory for reading one workbook.
pub const WORKBOOK_SECONDS: u64 = 60;
pub const WORKBOOK_MEGABYTES: usize = 1500;
/// Players on a roster.
pub const ROSTER: usize = 10_000;
/// Pages of the print shop's file, which holds each page's content only once.
pub const PRINT_SHOP_PAGES: usize = 200_000;
/// Pages of one document.
pub const PAGES: usize = 5000;
/// The largest number in a clue or a solution.
pub const NUMBER: u32 = 999_999_999;
/// Bytes that one template may give.
pub const MARKUP_BYTES: usize = 32_000_000;
/// Levels of tags in a template's output, and of lists and quotations in Markdown.
pub const TAG_DEPTH: usize = 32;
/// Time and memory for one of an organiser's templates.
pub const TEMPLATE_SECONDS: u64 = 5;
pub const TEMPLATE_MEGABYTES: usize = 500;
/// Time and memory for reading one picture, and for rendering it.
pub const PICTURE_SECONDS: u64 = 60;
pub const PICTURE_MEGABYTES: usize = 2000;
/// Messages about one kind of fault in one place; more would bury the others.
pub const FAULTS_OF_A_KIND: usize = 20;
/// Characters of a TOML file outside its strings and comments.
pub const STRUCTURE_BYTES: usize = 1_000_000;
/// Bytes of a title or a name, and of a text in Markdown.
pub const LINE_BYTES: usize = 1000;
pub const MARKDOWN_BYTES: usize = 100_000;

/// In the `with` of one puzzle.
pub const ADDED_RULES: usize = 50;
