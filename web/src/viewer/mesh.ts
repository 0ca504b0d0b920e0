/** The faces of a model that can be seen, lowest layer first, so that a cut is a count of them. */

import type { Cell } from "../work/answers";
import type { Box } from "../work/parts";
import { type Blocks, forEachCell, placeAt } from "./blocks";
import type { Rgb } from "./colours";
import { type Look, lookOf } from "./looks";

export interface Faces {
  /** From the model's lowest corner, since far coordinates would lose their fractions. */
  positions: Float32Array;
  colours: Uint8Array;
  indices: Uint32Array;
  /** For each layer, the indices up to its end. */
  layerEnds: number[];
}

export type Meshes = Record<Look["stuff"], Faces>;

/** Each side: the way that it faces, its shade, and its corners as places in a box. */
const SIDES: [Cell, number, number[]][] = [
  [[0, 1, 0], 1, [0, 4, 2, 0, 4, 5, 3, 4, 5, 3, 4, 2]],
  [[0, -1, 0], 0.55, [0, 1, 2, 3, 1, 2, 3, 1, 5, 0, 1, 5]],
  [[1, 0, 0], 0.7, [3, 1, 2, 3, 4, 2, 3, 4, 5, 3, 1, 5]],
  [[-1, 0, 0], 0.7, [0, 1, 2, 0, 1, 5, 0, 4, 5, 0, 4, 2]],
  [[0, 0, 1], 0.85, [0, 1, 5, 3, 1, 5, 3, 4, 5, 0, 4, 5]],
  [[0, 0, -1], 0.85, [0, 1, 2, 0, 4, 2, 3, 4, 2, 3, 1, 2]],
];

class Builder {
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];
  private readonly layerEnds: number[] = [];

  add(cell: Cell, box: Box, corners: number[], colour: Rgb, shade: number): void {
    corners.forEach((corner, place) => {
      this.positions.push((cell[place % 3] ?? 0) + (box[corner] ?? 0));
      this.colours.push((colour[place % 3] ?? 0) * shade);
    });
  }

  endLayer(): void {
    this.layerEnds.push(this.positions.length / 2);
  }

  finish(): Faces {
    const OF_A_FACE = [0, 1, 2, 0, 2, 3];
    const corner = (_: number, place: number): number =>
      4 * Math.floor(place / 6) + (OF_A_FACE[place % 6] ?? 0);
    return {
      positions: new Float32Array(this.positions),
      colours: new Uint8Array(this.colours),
      indices: new Uint32Array(this.positions.length / 2).map(corner),
      layerEnds: this.layerEnds,
    };
  }
}

/** Whether a side of one of a block's pieces lies against a block that hides it. */
function isHidden(
  look: Look,
  piece: Box,
  beside: Look | undefined,
  [east, up, south]: Cell,
): boolean {
  if (look.fluid) return beside?.isFull === true || beside?.fluid === look.fluid;
  const axis = Math.abs(up) + 2 * Math.abs(south);
  const [low, high] = [piece[axis], piece[axis + 3]];
  const isAtEdge = east + up + south > 0 ? high === 1 : low === 0;
  const isCovered =
    beside?.isFull === true && (look.stuff !== "machine" || beside.stuff === "machine");
  return isAtEdge && (isCovered || (beside === look && low === 0 && high === 1));
}

/** With `lidAt`, only the top faces of that layer which the layer above would hide. */
export function buildMeshes(blocks: Blocks, lidAt?: number): Meshes {
  const [x1, y1, z1, x2, y2, z2] = blocks.model.box;
  const looks = blocks.model.palette.map((shape, place) => (place ? lookOf(shape) : undefined));
  const builders = { solid: new Builder(), machine: new Builder(), clear: new Builder() };
  const sides = lidAt === undefined ? SIDES : SIDES.slice(0, 1);
  const addCell = (x: number, y: number, z: number): void => {
    const look = looks[placeAt(blocks, x, y, z)];
    if (!look) return;
    for (const [way, shade, corners] of sides) {
      const beside = looks[placeAt(blocks, x + way[0], y + way[1], z + way[2])];
      for (const [piece, colour] of look.pieces) {
        if (isHidden(look, piece, beside, way) === (lidAt !== undefined))
          builders[look.stuff].add([x - x1, y - y1, z - z1], piece, corners, colour, shade);
      }
    }
  };
  for (let y = lidAt ?? y1; y <= (lidAt ?? y2); y++) {
    forEachCell([x1, y, z1, x2, y, z2], addCell);
    Object.values(builders).forEach((builder) => builder.endLayer());
  }
  const { solid, machine, clear } = builders;
  return { solid: solid.finish(), machine: machine.finish(), clear: clear.finish() };
}
