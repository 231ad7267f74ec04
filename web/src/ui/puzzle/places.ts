// Where on a board a tool can work, and which of those places a point or a key leads to.
import type { Board, Cell, Side, Tool } from "../../protocol";

/** A drag takes a cell only this near its centre, so that it can cross a corner without taking the cells beside. */
const DRAG_RADIUS = 0.4;

export function isSameCell(one: Cell | undefined, other: Cell | undefined): boolean {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}

/** 0.5 where the tool's places are the cells' corners. */
export function shiftOf(tool: Tool | undefined): number {
  return tool?.kind === "tokens" && tool.is_on_corners ? 0.5 : 0;
}

/** The nearest place. Outside clues stand in the rows and columns just off the board. */
export function clamped([row, column]: Cell, board: Board, tool: Tool | undefined): Cell {
  const [before, after] = tool?.kind === "outside" ? [1, 1] : [0, 2 * shiftOf(tool)];
  const clamp = (index: number, count: number) => Math.max(-before, Math.min(count - 1 + after, index)) + 0;
  return [clamp(row, board.rows), clamp(column, board.columns)];
}

export function slotAt([row, column]: Cell, board: Board): { side: Side; index: number } | null {
  const [hasRow, hasColumn] = [row >= 0 && row < board.rows, column >= 0 && column < board.columns];
  if (hasRow === hasColumn) {
    return null;
  }
  return hasRow
    ? { side: column < 0 ? "left" : "right", index: row }
    : { side: row < 0 ? "top" : "bottom", index: column };
}

export function tokenAt(cell: Cell, board: Board, tool: Tool | undefined): string {
  const slot = slotAt(cell, board);
  let token: string | undefined;
  if (tool?.kind === "tokens") {
    token = tool.tokens[cell[0] * (board.columns + 2 * shiftOf(tool)) + cell[1]];
  } else if (tool?.kind === "outside" && slot) {
    token = tool.sides[slot.side]?.tokens[slot.index];
  }
  return token === undefined || token === "." ? "" : token;
}

/** The cells whose middles lie on the way between two points. A quick drag reports only a few points. */
export function cellsPassed(from: DOMPoint, to: DOMPoint, board: Board): Cell[] {
  const steps = Math.ceil(10 * Math.hypot(to.x - from.x, to.y - from.y)) + 1;
  const cells: Cell[] = [];
  for (let step = 1; step <= steps; step++) {
    const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
    const cell = clamped([Math.floor(y), Math.floor(x)], board, undefined);
    if (Math.hypot(x - cell[1] - 0.5, y - cell[0] - 0.5) < DRAG_RADIUS) {
      cells.push(cell);
    }
  }
  return cells;
}

/** Going back to the last cell but one takes the last away. */
export function extended(path: Cell[], cell: Cell, mayGoBack: boolean): Cell[] {
  if (isSameCell(path.at(-1), cell)) {
    return path;
  }
  if (mayGoBack && isSameCell(path.at(-2), cell)) {
    return path.slice(0, -1);
  }
  return [...path, cell];
}
