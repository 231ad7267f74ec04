mod diagnostic;

mod figure;

mod input;

mod limits;
