//! Runs a script on an engine that has the bare language and the vocabulary, and nothing else: none of Rhai's
//! packages, so no file, clock, output or chance.

use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rhai::{AST, Array, Dynamic, Engine, EvalAltResult, FnPtr, NativeCallContext, Scope};

use super::guard::{self, Guard, MOST_DEPTH, MOST_ITEMS};
use super::value::Value;
use super::variables::Variables;
use super::vocabulary::{self, Context, Meaning, WithFunction};
use super::{Program, Scene, faults};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Source;
use crate::base::world::{Budget, Machine};

/// The counted limits keep a script well within this. It is for one that has been written to get round them.
const LAST_RESORT: Budget = Budget { time: Duration::from_secs(120), megabytes: 2000 };
const MOST_TEXT_BYTES: usize = 1_000_000;
const BOARD: &str = "board";

type Outcome = Result<Dynamic, Box<EvalAltResult>>;

#[derive(Clone)]
struct Shared(Arc<Mutex<Context>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Context> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn check_syntax(source: &Arc<Source>, machine: &'static dyn Machine) -> Result<()> {
    // Rhai would spell out a list of any size there, before it looks at the length of the text.
    if let Some(start) = source.text().find("${") {
        let fault = Diagnostic::error("a script cannot use `${`").at(&source.span(start..start + 2));
        return Err(fault.hint("a message can be a list, as in `throw [\"no circle\", cell];`"));
    }
    guarded(source, machine, |source| compile(&bare_engine(), source).map(drop))
}

pub(super) fn run(
    source: &Arc<Source>,
    scene: Scene,
    rule_words: Vec<&'static str>,
    machine: &'static dyn Machine,
) -> Result<Program> {
    guarded(source, machine, move |source| {
        let context = Shared(Arc::new(Mutex::new(Context::new(scene, rule_words, Guard::start(machine)))));
        let variables = Arc::new(Mutex::new(Variables::default()));
        let clear_variables = || variables.lock().unwrap_or_else(PoisonError::into_inner).clear();
        let mut engine = bare_engine();
        add_vocabulary(&mut engine, &context);
        add_variables(&mut engine, &context, variables.clone());
        let stepping = context.clone();
        engine.on_progress(move |_| stepping.lock().guard.step().err().map(Dynamic::from));
        let script = compile(&engine, source)?;
        let mut outcome = engine.run_ast(&script);
        // Rhai gives some errors no place, but a run that is stopped has one.
        if let Err(error) = &mut outcome
            && error.position().is_none()
        {
            clear_variables();
            context.lock().rewind();
            if let Err(stop) = engine.run_ast(&script) {
                error.set_position(stop.unwrap_inner().position());
            }
        }
        clear_variables();
        outcome.map_err(|error| faults::of_run(source, *error))?;
        let mut context = context.lock();
        Ok(Program { steps: context.guard.steps(), ..std::mem::take(&mut context.program) })
    })
}

fn guarded<T: Send + 'static>(
    source: &Arc<Source>,
    machine: &'static dyn Machine,
    work: impl FnOnce(&Arc<Source>) -> Result<T> + Send + 'static,
) -> Result<T> {
    let own = source.clone();
    let finished = machine.guarded("the script", LAST_RESORT, move || work(&own));
    finished.map_err(|fault| fault.at(&source.line_span(1)).hint(guard::RUNAWAY_HINT))?
}

fn bare_engine() -> Engine {
    let mut engine = Engine::new_raw();
    engine
        // Rhai's own operators call values of two types unequal, where the vocabulary's compare them or object.
        .set_fast_operators(false)
        .set_strict_variables(true)
        .set_fail_on_invalid_map_property(true)
        .set_max_call_levels(MOST_DEPTH)
        .set_max_expr_depths(2 * MOST_DEPTH, 2 * MOST_DEPTH)
        .set_max_array_size(MOST_ITEMS)
        .set_max_map_size(MOST_ITEMS)
        .set_max_string_size(MOST_TEXT_BYTES);
    for (keyword, _) in faults::LEFT_OUT {
        engine.disable_symbol(*keyword);
    }
    engine
}

fn compile(engine: &Engine, source: &Arc<Source>) -> Result<AST> {
    let mut names = Scope::new();
    names.push(BOARD, ());
    engine.compile_with_scope(&names, source.text()).map_err(|error| faults::of_syntax(source, &error))
}

/// Makes `board` known everywhere, and weighs each variable that the script names.
fn add_variables(engine: &mut Engine, context: &Shared, variables: Arc<Mutex<Variables>>) {
    let context = context.clone();
    engine.on_var(move |name, _, call| {
        let Some(value) = call.scope().get(name) else {
            return Ok((name == BOARD).then(|| Value::Board.into_dynamic()));
        };
        let mut variables = variables.lock().unwrap_or_else(PoisonError::into_inner);
        variables.note(value, call.scope(), call.call_level(), &mut context.lock().guard).map_err(raise)?;
        Ok(None)
    });
}

fn raise(fault: Diagnostic) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(fault), rhai::Position::NONE).into()
}

fn add_vocabulary(engine: &mut Engine, context: &Shared) {
    engine.register_iterator::<Array>().register_iterator::<Range<i64>>().register_iterator::<RangeInclusive<i64>>();
    engine.register_fn("push", |list: &mut Array, item: Dynamic| list.push(item.flatten()));
    for (name, meaning) in vocabulary::words() {
        let context = context.clone();
        let call = move |arguments: Vec<Dynamic>| -> Outcome {
            let values = arguments.into_iter().map(Value::of).collect::<Result<Vec<Value>>>().map_err(raise)?;
            let mut context = context.lock();
            let meaning = context.meaning_here(name, meaning).map_err(raise)?;
            let value = meaning.apply(&mut context, &values).map_err(|fault| raise(vocabulary::blame(name, fault)))?;
            context.guard.handle(values.iter().chain([&value]).map(Value::size).sum()).map_err(raise)?;
            Ok(value.into_dynamic())
        };
        match meaning {
            Meaning::Zero(_) => _ = engine.register_fn(name, move || call(Vec::new())),
            Meaning::Each(_) | Meaning::One(_) => {
                let as_property = call.clone();
                engine.register_fn(format!("get${name}"), move |a: Dynamic| as_property(vec![a]));
                engine.register_fn(name, move |a: Dynamic| call(vec![a]));
            }
            Meaning::Pairwise(_) | Meaning::Two(_) => {
                _ = engine.register_fn(name, move |a: Dynamic, b: Dynamic| call(vec![a, b]))
            }
            Meaning::Three(_) => {
                _ = engine.register_fn(name, move |a: Dynamic, b: Dynamic, c: Dynamic| call(vec![a, b, c]))
            }
        }
    }
    for &(name, meaning) in vocabulary::WITH_FUNCTIONS {
        let context = context.clone();
        engine.register_fn(name, move |call: NativeCallContext, list: Dynamic, function: FnPtr| {
            apply_function(&context, &call, (name, meaning), list, &function)
        });
    }
}

/// Calls a function of the script on each item of a list, and hands the items and the results to a word.
fn apply_function(
    context: &Shared,
    call: &NativeCallContext,
    (name, meaning): (&str, WithFunction),
    list: Dynamic,
    function: &FnPtr,
) -> Outcome {
    let blame = |fault| raise(vocabulary::blame(name, fault));
    let list = Value::of(list).map_err(raise)?;
    let items = list.list().map_err(blame)?;
    context.lock().depth += 1;
    if context.lock().depth > MOST_DEPTH {
        return Err(raise(guard::too_deep()));
    }
    let (mut results, mut size) = (Vec::new(), 0);
    for item in items {
        let result = Value::of(function.call_raw(call, None, [item.clone().into_dynamic()])?).map_err(raise)?;
        size += result.size();
        guard::expect_room(size).map_err(raise)?;
        results.push(result);
    }
    let mut context = context.lock();
    context.depth -= 1;
    context.guard.handle(list.size() + size).map_err(raise)?;
    meaning(&mut context, items, results).map(Value::into_dynamic).map_err(blame)
}
