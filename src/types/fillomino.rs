use std::marker::PhantomData;

use super::prelude::*;

register!(Fillomino<Plain>, "fillomino", "fillomino.toml");

pub(super) struct Fillomino<V> {
    givens: Numbers,
    variant: PhantomData<V>,
}

/// What a variant adds to Fillomino.
pub(super) trait Variant: Send + Sync + 'static {
    /// The steps that join a group.
    const STEPS: &[Step] = Step::STRAIGHT;
    const GRID: Stroke = ink::DASHED;

    /// What must exist besides the numbers.
    type Extra: Unknown;

    fn extra(model: &mut Model, size: Size) -> Self::Extra;

    fn rules(model: &mut Model, numbering: &Numbering, extra: &Self::Extra);

    fn draw_groups(numbers: &Numbers, canvas: &mut Canvas) {
        canvas.cuts(&Regions::from_labels(numbers));
    }

    fn draw_extra(_: &<Self::Extra as Unknown>::Solution, _: &mut Canvas) {}
}

struct Plain;

impl Variant for Plain {
    type Extra = ();

    fn extra(_: &mut Model, _: Size) {}

    fn rules(_: &mut Model, _: &Numbering, _: &()) {}
}

impl<V: Variant> Rules for Fillomino<V> {
    type Unknown = Completion<Numbering, V::Extra>;

    fn unknown(&self, model: &mut Model) -> Self::Unknown {
        Completion { written: model.numbering(&self.givens, V::STEPS), found: V::extra(model, self.givens.size()) }
    }

    fn rules(&self, model: &mut Model, Completion { written: numbering, found: extra }: &Self::Unknown) {
        model.group_sizes(numbering, &self.givens);
        V::rules(model, numbering, extra);
    }
}

impl<V: Variant> Puzzle for Fillomino<V> {
    fn read(fields: &mut Fields) -> Result<Self> {
        Ok(Self { givens: fields.clues(syntax::number())?, variant: PhantomData })
    }

    fn size(&self) -> Size {
        self.givens.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid(V::GRID);
        canvas.clues(&self.givens);
    }

    fn draw_solution(&self, solution: &SolutionOf<Self>, canvas: &mut Canvas) {
        V::draw_groups(&solution.written, canvas);
        canvas.entries(&solution.written);
        if let Some(extra) = &solution.found {
            V::draw_extra(extra, canvas);
        }
    }

    fn readout(&self, Completed { written: numbers, .. }: &SolutionOf<Self>) -> Readout {
        Readout::of_values(numbers).blocks_of(numbers.clone()).given(self.givens.filled())
    }
}
