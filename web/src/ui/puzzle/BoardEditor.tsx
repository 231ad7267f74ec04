// The tools with which clues are entered, and the code's marks are set, on the grid.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Board, Cell, Gesture, Puzzle, Stroke, Tool, Verdict } from "../../protocol";
import { words } from "../../words";
import { side } from "../AddPuzzle";
import { labelOf } from "../form/Field";
import { Prose } from "../parts";
import type { Props } from "../Workspace";
import { Grid } from "./Grid";
import { clamped, isSameCell, slotAt, tokenAt } from "./places";

const MARKS = "key.";

interface EditorProps extends Props {
  puzzle: Puzzle;
  board: Board;
  /** Null while it is out of date. */
  verdict: Verdict | null;
}

export function BoardEditor({ session, puzzle, board, verdict }: EditorProps) {
  const text = words.value;
  const chosen = useSignal("");
  const cursor = useSignal<Cell>([0, 0]);
  const [path, lit] = [useSignal<Cell[]>([]), useSignal<Cell[]>([])];
  const [stroke, listValue, joinsLast] = [useSignal<Stroke>("new"), useSignal(""), useSignal(false)];
  /** What the keys have typed at the cursor so far, which the engine may not have answered yet. */
  const typed = useRef("");

  const names = [...board.tools.map(({ field }) => field), ...puzzle.marks.map((field) => MARKS + field)];
  const name = names.includes(chosen.value) ? chosen.value : (names[0] ?? "");
  const tool = board.tools.find(({ field }) => field === name);
  const cell = clamped(cursor.value, board, tool);
  const send = (gesture: Gesture, group?: string) =>
    void session.edit(puzzle.owner, { change: "clue", gesture }, { group });

  const setToken = (token: string) => {
    const [slot, group] = [slotAt(cell, board), `${name} ${cell.join()}`];
    const outside = tool?.kind === "outside" && slot && tool.sides[slot.side];
    if (tool?.kind === "tokens") {
      send({ kind: "token", field: name, cell, token }, group);
    } else if (outside) {
      send({ kind: "outside", field: outside.field, index: slot.index, token }, group);
    }
  };
  const onKey = (key: string, goesOn: boolean) => {
    const isErasing = key === "Backspace" || key === "Delete";
    if (tool?.kind === "lists") {
      // Keys go to the last entry that has the cursor's cell.
      const index = tool.items.findLastIndex(({ cells }) => cells.some((other) => isSameCell(other, cell)));
      typed.current = goesOn ? typed.current + key : key;
      if (index >= 0 && isErasing) {
        send({ kind: "remove-list", field: name, index });
      } else if (index >= 0 && key.length === 1 && !tool.has_sets) {
        send({ kind: "list-value", field: name, index, value: typed.current }, `${name} ${index}`);
      }
    } else if (key !== "Enter") {
      typed.current = isErasing ? "" : goesOn ? typed.current + key : key;
      setToken(typed.current);
    }
  };
  const onPath = (cells: Cell[]) => {
    if (tool?.kind === "regions") {
      send({ kind: "region", field: name, cells, stroke: stroke.value });
    } else if (tool?.kind === "lists") {
      send({
        kind: "add-list",
        field: name,
        cells,
        value: listValue.value,
        has_sets: tool.has_sets,
        joins_last: tool.has_sets && joinsLast.value,
      });
    } else if (name.startsWith(MARKS)) {
      void session.edit(puzzle.owner, {
        change: "mark",
        field: name.slice(MARKS.length),
        cells,
        shown: verdict?.marks ?? [],
      });
    }
  };
  // A press beside the board takes the tool for outside clues, and one on it the tool for cells.
  const onPress = (place: Cell): Tool | undefined => {
    const wanted = isSameCell(place, clamped(place, board, tool?.kind === "tokens" ? tool : undefined))
      ? "tokens"
      : "outside";
    const isTyping = tool?.kind === "tokens" || tool?.kind === "outside";
    const next = (isTyping && tool.kind !== wanted && board.tools.find(({ kind }) => kind === wanted)) || tool;
    chosen.value = next?.field ?? name;
    return next;
  };
  const resize = (rows: number, columns: number) => send({ kind: "resize", rows: side(rows), columns: side(columns) });

  return (
    <div class="editor">
      <div class="tools" role="group" aria-label={text.tools}>
        {names.map((field) => (
          <button
            key={field}
            data-tool={field}
            aria-pressed={field === name}
            onClick={() => ((chosen.value = field), (path.value = []))}
          >
            {field.startsWith(MARKS) ? text.marks[field.slice(MARKS.length)] : labelOf(field)}
          </button>
        ))}
        {puzzle.fields.url && (
          <button onClick={() => void session.edit(puzzle.owner, { change: "unlink" })}>{text.unlink}</button>
        )}
      </div>
      <Grid
        board={board}
        picture={verdict?.pictures?.puzzle ?? puzzle.picture}
        tool={tool}
        cursor={cursor}
        path={path}
        lit={lit.value}
        isDrawing={tool?.kind !== "tokens" && tool?.kind !== "outside"}
        onPress={onPress}
        onPath={onPath}
        onKey={onKey}
      />
      <div class="row">
        {(tool?.kind === "tokens" || tool?.kind === "outside") && (
          <>
            <input
              class="token code"
              aria-label={text.clue}
              spellcheck={false}
              key={`${cell.join()} ${tokenAt(cell, board, tool)}`}
              defaultValue={tokenAt(cell, board, tool)}
              onChange={(event) => setToken(event.currentTarget.value)}
            />
            {tool.samples.map((token) => (
              <button class="sample" key={token} onClick={() => setToken(token)}>
                {token}
              </button>
            ))}
            <button onClick={() => setToken("")}>{text.erase}</button>
          </>
        )}
        {tool?.kind === "regions" &&
          (["new", "extend", "block"] as const).map((kind) => (
            <label class="row" key={kind}>
              <input
                type="radio"
                name="stroke"
                checked={stroke.value === kind}
                onChange={() => (stroke.value = kind)}
              />
              {text.strokes[kind]}
            </label>
          ))}
        {tool?.kind === "lists" && tool.samples.length > 0 && (
          <label class="row">
            {text.nextValue}
            <input
              class="token code"
              name="value"
              spellcheck={false}
              placeholder={tool.samples[0]}
              value={listValue}
              onInput={(event) => (listValue.value = event.currentTarget.value)}
            />
          </label>
        )}
        {tool?.kind === "lists" && tool.has_sets && (
          <label class="row">
            <input
              type="checkbox"
              checked={joinsLast}
              onChange={(event) => (joinsLast.value = event.currentTarget.checked)}
            />
            {text.joinsLast}
          </label>
        )}
      </div>
      <p class="help" id="board-help">
        {tool && (
          <>
            <Prose text={tool.help} />{" "}
          </>
        )}
        {name && text.toolHelp[tool?.kind ?? "marks"]}
      </p>
      {tool?.kind === "lists" && (
        <ul class="entries">
          {tool.items.map(({ cells, text: entry }, index) => (
            <li
              class="chip"
              key={`${index} ${entry}`}
              onPointerEnter={() => (lit.value = cells)}
              onPointerLeave={() => (lit.value = [])}
            >
              <code>{entry}</code>
              <button
                class="link"
                aria-label={`${text.remove}: ${entry}`}
                onClick={() => ((lit.value = []), send({ kind: "remove-list", field: name, index }))}
              >
                ✕
              </button>
            </li>
          ))}
        </ul>
      )}
      {board.tools.length > 0 && (
        <form
          class="row size"
          key={`${board.rows} ${board.columns}`}
          onSubmit={(event) => (event.preventDefault(), resize(...sizeIn(event.currentTarget)))}
        >
          <label class="row">
            {text.rows}
            <input type="number" name="rows" min={1} defaultValue={board.rows} />
          </label>
          <label class="row">
            {text.columns}
            <input type="number" name="columns" min={1} defaultValue={board.columns} />
          </label>
          <button>{text.resize}</button>
        </form>
      )}
    </div>
  );
}

function sizeIn(form: HTMLFormElement): [number, number] {
  const fields = new FormData(form);
  return [Number(fields.get("rows")), Number(fields.get("columns"))];
}
