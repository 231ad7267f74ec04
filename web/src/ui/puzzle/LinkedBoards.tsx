// The boards of a linked puzzle, each with the fields of its own type.
import { catalogue } from "../../engine/reference";
import type { Variant } from "../../protocol";
import { words } from "../../words";
import { Field, type Form } from "../form/Field";
import { SchemaFields } from "../form/SchemaFields";
import { widgetOfClues } from "../form/widgets";
import { Section } from "../parts";

const BOARD_FIELDS = ["type", "url", "size", "linked", "with", "solution"];

export function LinkedBoards({ form, variant }: { form: Form; variant: Variant }) {
  const text = words.value;
  const { session, owner } = form;
  const types = catalogue.value?.types.filter(({ family }) => family !== "boards").map(({ name }) => name) ?? [];
  const numbers = Object.keys(form.fields.board?.fields ?? {});
  return (
    <>
      {numbers.map((number, index) => {
        const prefix = ["board", number];
        const clues = variant.boards[index]?.fields.filter(({ name }) => !BOARD_FIELDS.includes(name)) ?? [];
        return (
          <Section title={text.linkedBoard(index + 1)} isOpen key={number}>
            <div class="fields">
              <Field form={form} path={[...prefix, "type"]} widget={{ kind: "choice", options: types, isOpen: true }} />
            </div>
            <SchemaFields form={form} table="board" prefix={prefix} only={["url", "size", "linked"]} />
            <div class="fields">
              {clues.map(({ name, kind, help }) => (
                <Field form={form} path={[...prefix, name]} widget={widgetOfClues(kind)} help={help} key={name} />
              ))}
            </div>
            <Section title={text.more}>
              <SchemaFields form={form} table="board" prefix={prefix} only={["with", "key", "ignore", "solution"]} />
            </Section>
            <div class="row" inert={!form.isCurrent}>
              <button onClick={() => void session.edit(owner, { change: "remove-board", number: index + 1 })}>
                {text.removeBoard}
              </button>
            </div>
          </Section>
        );
      })}
      <div class="row">
        <button onClick={() => void session.edit(owner, { change: "add-board" })}>{text.addBoard}</button>
      </div>
    </>
  );
}
