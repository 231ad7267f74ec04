mod diagnostic;

mod figure;

mod import;

mod input;

mod limits;

mod output;

mod password;

mod pdf;
mod score;

mod typeset;
