// The board as a surface: the engine's picture, with a cursor and the cells that are being drawn over.
import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Board, Cell, Picture, Tool } from "../../protocol";
import { words } from "../../words";
import { useAddress } from "../parts";
import { cellsPassed, clamped, extended, shiftOf, slotAt } from "./places";

const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** The room around the board, in cells. It is kept whether or not anything is there, so that the board stays put. */
const MARGIN = 1.1;

interface GridProps {
  board: Board;
  picture: Picture | null;
  /** None while marks are set. */
  tool: Tool | undefined;
  cursor: Signal<Cell>;
  path: Signal<Cell[]>;
  /** The cells of the entry that the pointer rests on. */
  lit: Cell[];
  /** Whether the tool takes a path of cells, and not keys. */
  isDrawing: boolean;
  /** Is told where a press lands, and returns the tool that serves that place. */
  onPress: (place: Cell) => Tool | undefined;
  onPath: (cells: Cell[]) => void;
  /** `goesOn` is true if the last key was typed at the same place. */
  onKey: (key: string, goesOn: boolean) => void;
}

export function Grid({ board, picture, tool, cursor, path, lit, isDrawing, onPress, onPath, onKey }: GridProps) {
  const address = useAddress(picture);
  const drag = useRef<DOMPoint | null>(null);
  const isTyping = useRef(false);
  const [left, top, right, bottom] = picture?.area ?? [0, 0, 0, 0];
  const [x, y] = [Math.min(left, -MARGIN), Math.min(top, -MARGIN)];
  const [width, height] = [Math.max(right, board.columns + MARGIN) - x, Math.max(bottom, board.rows + MARGIN) - y];
  const shift = shiftOf(tool);
  const [row, column] = clamped(cursor.value, board, tool);

  const pointOf = (event: PointerEvent) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(
      (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse(),
    );
  const finish = () => {
    const cells = path.value;
    path.value = [];
    onPath(cells);
  };
  const press = (event: PointerEvent) => {
    const point = pointOf(event);
    const place: Cell = [Math.floor(point.y + shift), Math.floor(point.x + shift)];
    cursor.value = clamped(place, board, onPress(place));
    isTyping.current = false;
    if (isDrawing) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      drag.current = point;
      path.value = extended(path.value, cursor.value, false);
    }
  };
  const move = (event: PointerEvent) => {
    if (drag.current) {
      const point = pointOf(event);
      path.value = cellsPassed(drag.current, point, board).reduce(
        (cells, cell) => extended(cells, cell, tool?.kind === "lists"),
        path.value,
      );
      drag.current = point;
    }
  };
  const release = (event: PointerEvent) => {
    // With Shift held, the next drag adds to the same path.
    if (drag.current && !event.shiftKey) {
      finish();
    }
    drag.current = null;
  };
  const type = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (
      (event.ctrlKey && !event.altKey) ||
      event.metaKey ||
      (!step && event.key.length > 1 && !["Enter", "Escape", "Backspace", "Delete"].includes(event.key))
    ) {
      return;
    }
    event.preventDefault();
    if (step) {
      cursor.value = clamped([row + step[0], column + step[1]], board, tool);
      if (isDrawing && event.shiftKey) {
        path.value = extended(path.value.length > 0 ? path.value : [[row, column]], cursor.value, true);
      }
    } else if (event.key === "Escape") {
      path.value = [];
    } else if (isDrawing && event.key === " ") {
      path.value = extended(path.value, [row, column], false);
    } else if (isDrawing && event.key === "Enter") {
      path.value = path.value.length > 0 ? path.value : [[row, column]];
      finish();
    } else {
      onKey(event.key, isTyping.current);
    }
    isTyping.current = event.key.length === 1;
  };

  const slots: Cell[] = [];
  for (let row = -1; tool?.kind === "outside" && row <= board.rows; row++) {
    for (let column = -1; column <= board.columns; column++) {
      const slot = slotAt([row, column], board);
      if (slot && tool.sides[slot.side]) {
        slots.push([row, column]);
      }
    }
  }
  const square =
    (kind: string) =>
    ([row, column]: Cell) => (
      <rect class={kind} x={column - shift + 0.04} y={row - shift + 0.04} width={0.92} height={0.92} rx={0.1} />
    );
  return (
    <>
      <svg
        class={isDrawing ? "board drawing" : "board"}
        viewBox={`${x} ${y} ${width} ${height}`}
        style={{ width: `${Math.min(width * 2.6, Math.max(30, width * 1.5))}rem` }}
        tabindex={0}
        role="application"
        aria-label={words.value.board}
        aria-describedby="board-help"
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={() => ((drag.current = null), (path.value = []))}
        onKeyDown={type}
      >
        {address && <image href={address} x={left} y={top} width={right - left} height={bottom - top} />}
        {slots.map(square("slot"))}
        {[...lit, ...path.value].map(square("drawn"))}
        {tool?.kind === "lists" && (
          <polyline
            class="trace"
            points={path.value.map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ")}
          />
        )}
        {square("cursor")([row, column])}
      </svg>
      <span class="unseen" aria-live="polite">
        {words.value.cellAt(row + 1, column + 1)}
      </span>
    </>
  );
}
