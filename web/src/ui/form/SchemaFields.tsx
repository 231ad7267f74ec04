// The fields of one of the schema's tables.
import { catalogue } from "../../engine/reference";
import { Field, type Form } from "./Field";
import { resolved, widgetOf } from "./widgets";

interface SchemaFieldsProps {
  form: Form;
  /** The table's name among the schema's definitions. */
  table: string;
  /** Where its fields stand. */
  prefix?: string[];
  only?: string[];
  except?: string[];
}

export function SchemaFields({ form, table, prefix = [], only, except = [] }: SchemaFieldsProps) {
  const root = catalogue.value?.schema;
  const properties = root?.definitions?.[table]?.properties ?? {};
  const names = (only ?? Object.keys(properties)).filter((name) => name in properties && !except.includes(name));
  return (
    <div class="fields">
      {names.map((name) => {
        const schema = resolved(properties[name], root ?? {});
        return (
          <Field form={form} path={[...prefix, name]} widget={widgetOf(schema)} help={schema.description} key={name} />
        );
      })}
    </div>
  );
}
