/** A model's cells. */

import type { Cell, Model, Shape } from "../work/answers";
import type { Box } from "../work/parts";

export interface Blocks {
  model: Model;
  /** Places in the palette. X changes fastest, and Y slowest. */
  cells: Uint16Array;
}

export const sizeOf = ([x1, y1, z1, x2, y2, z2]: Box): Cell => [
  x2 - x1 + 1,
  y2 - y1 + 1,
  z2 - z1 + 1,
];

export const around = (points: Cell[]): Box =>
  [0, 1, 2, 3, 4, 5].map((place) =>
    points.reduce(
      (end, point) => (place < 3 ? Math.min : Math.max)(end, point[place % 3] ?? 0),
      place < 3 ? Infinity : -Infinity,
    ),
  ) as Box;

/** -1 outside the box. */
function indexIn(box: Box, x: number, y: number, z: number): number {
  if (x < box[0] || y < box[1] || z < box[2] || x > box[3] || y > box[4] || z > box[5]) return -1;
  const row = (y - box[1]) * (box[5] - box[2] + 1) + z - box[2];
  return row * (box[3] - box[0] + 1) + x - box[0];
}

/** A cell's place in the palette. Outside the model it is air's, which is 0. */
export function placeAt({ model, cells }: Blocks, x: number, y: number, z: number): number {
  const index = indexIn(model.box, x, y, z);
  return index < 0 ? 0 : (cells[index] ?? 0);
}

export function withAirIn({ model, cells }: Blocks, emptied: Cell[]): Blocks {
  const own = cells.slice();
  for (const cell of emptied) own[indexIn(model.box, ...cell)] = 0;
  return { model, cells: own };
}

export function cellsOf(blocks: Blocks, block: string): Cell[] {
  const isMeant = blocks.model.palette.map((shape) => shape.block === block);
  const cells: Cell[] = [];
  if (isMeant.includes(true))
    forEachCell(
      blocks.model.box,
      (x, y, z) => isMeant[placeAt(blocks, x, y, z)] && cells.push([x, y, z]),
    );
  return cells;
}

/** Around the blocks between two heights. Undefined if there are none. */
export function boxOfLayers(blocks: Blocks, [lowest, highest]: [number, number]): Box | undefined {
  const [x1, , z1, x2, , z2] = blocks.model.box;
  const corners: Cell[] = [];
  forEachCell([x1, lowest, z1, x2, highest, z2], (x, y, z) => {
    if (placeAt(blocks, x, y, z)) corners.push([x, y, z], [x + 1, y + 1, z + 1]);
  });
  return corners.length > 0 ? around(corners) : undefined;
}

/** Their names, the commonest first. */
export function commonest({ model, cells }: Blocks): string[] {
  const byPlace = new Uint32Array(model.palette.length);
  for (const place of cells) byPlace[place] = (byPlace[place] ?? 0) + 1;
  const counts = new Map<string, number>();
  model.palette.forEach(
    ({ block }, place) =>
      place && counts.set(block, (counts.get(block) ?? 0) + (byPlace[place] ?? 0)),
  );
  return [...counts].sort((a, b) => b[1] - a[1]).map(([block]) => block);
}

export function shapeAt(blocks: Blocks, [x, y, z]: Cell): Shape | undefined {
  const place = placeAt(blocks, x, y, z);
  return place ? blocks.model.palette[place] : undefined;
}

export function forEachCell(
  [x1, y1, z1, x2, y2, z2]: Box,
  visit: (x: number, y: number, z: number) => void,
): void {
  for (let y = y1; y <= y2; y++)
    for (let z = z1; z <= z2; z++) for (let x = x1; x <= x2; x++) visit(x, y, z);
}

export interface Differences {
  added: Cell[];
  removed: Cell[];
}

/** The blocks that one build has and another lacks. A build that has moved as a whole has none. */
export function differences(before: Blocks, after: Blocks): Differences {
  const found: Differences = { added: [], removed: [] };
  const isSameSize = sizeOf(before.model.box).join() === sizeOf(after.model.box).join();
  if (isSameSize && before.model.box.join() !== after.model.box.join()) return found;
  forEachCell(after.model.box, (...cell) => {
    const now = shapeAt(after, cell);
    if (now && !now.fluid && now.block !== shapeAt(before, cell)?.block) found.added.push(cell);
  });
  forEachCell(before.model.box, (...cell) => {
    if (shapeAt(before, cell)?.fluid === null && !shapeAt(after, cell)) found.removed.push(cell);
  });
  return found;
}

/**
 * The cell that a mob would stand in where a ray first meets a block between two heights, or the cell
 * of a block that nothing collides with.
 */
export function cellAlong(
  blocks: Blocks,
  from: Cell,
  direction: Cell,
  [lowest, highest]: [number, number],
): Cell | undefined {
  const STEP = 0.05;
  const FURTHEST = 3000;
  let before = from;
  for (let distance = 0; distance < FURTHEST; distance += STEP) {
    const cell = from.map((start, axis) =>
      Math.floor(start + distance * (direction[axis] ?? 0)),
    ) as Cell;
    const shape = cell[1] >= lowest && cell[1] <= highest ? shapeAt(blocks, cell) : undefined;
    if (shape) return shape.boxes.length > 0 ? before : cell;
    before = cell;
  }
  return undefined;
}
