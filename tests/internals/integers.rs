//! Sums, products and comparisons, held against arithmetic.

use gridpress::internals::board::Cell;
use gridpress::internals::logic::{Int, Lit, Model};

const DIGITS: [u32; 4] = [0, 1, 3, 4];

/// States `demand` on three digits, and compares each of their combinations with `holds`.
fn agree(demand: impl Fn(&mut Model, &[Int; 3]), holds: impl Fn([i64; 3]) -> bool) {
    let mut model = Model::without_deadline();
    let cells = [0, 1, 2].map(|column| model.choice(Cell::new(0, column), DIGITS.map(Some)));
    let digits = cells.each_ref().map(|cell| model.digit(cell));
    demand(&mut model, &digits);
    for case in 0..64 {
        let values = [case % 4, case / 4 % 4, case / 16].map(|index| DIGITS[index]);
        let lits: Vec<Lit> = cells.iter().zip(values).map(|(cell, value)| cell.is(value)).collect();
        assert_eq!(model.has_solution_with(&lits), holds(values.map(i64::from)), "{values:?}");
    }
}

#[test]
fn sums_and_products_are_those_of_arithmetic() {
    for total in 0..=13 {
        let adds_up = |model: &mut Model, digits: &[Int; 3]| {
            let sum = model.sum(digits);
            model.rule("sum").holds(sum.is(total));
        };
        agree(adds_up, |[a, b, c]| a + b + c == total);
        let stays_under = |model: &mut Model, [a, b, c]: &[Int; 3]| {
            let first_two = model.combine(a, b, i64::saturating_mul);
            let product = model.combine(&first_two, c, i64::saturating_mul);
            model.rule("product").holds(product.at_most(total));
        };
        agree(stays_under, |[a, b, c]| a * b * c <= total);
    }
}

#[test]
fn comparisons_are_those_of_arithmetic() {
    agree(|model, [a, b, _]| model.rule("less").less(a, b), |[a, b, _]| a < b);
    let is_distance = |model: &mut Model, [a, b, c]: &[Int; 3]| {
        let distance = model.combine(a, b, |x, y| (x - y).abs());
        model.rule("distance").equal(&distance, c);
    };
    agree(is_distance, |[a, b, c]| (a - b).abs() == c);
}
