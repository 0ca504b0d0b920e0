/** The faces of a model that can be seen, lowest layer first, so that a cut is a count of them. */

import type { Cell, Shape } from "../work/answers";
import type { Box } from "../work/parts";
import { type Blocks, forEachCell, placeAt } from "./blocks";
import { blockColour, type Rgb } from "./colours";

export interface Faces {
  /** From the model's lowest corner, since far coordinates would lose their fractions. */
  positions: Float32Array;
  colours: Uint8Array;
  indices: Uint32Array;
  /** For each layer, the indices up to its end. */
  layerEnds: number[];
}

/** Water and glass are seen through. */
export type Meshes = Record<"solid" | "clear", Faces>;

/** Each side: the way that it faces, its shade, and its corners as places in a box. */
const SIDES: [Cell, number, number[]][] = [
  [[0, 1, 0], 1, [0, 4, 2, 0, 4, 5, 3, 4, 5, 3, 4, 2]],
  [[0, -1, 0], 0.55, [0, 1, 2, 3, 1, 2, 3, 1, 5, 0, 1, 5]],
  [[1, 0, 0], 0.7, [3, 1, 2, 3, 4, 2, 3, 4, 5, 3, 1, 5]],
  [[-1, 0, 0], 0.7, [0, 1, 2, 0, 1, 5, 0, 4, 5, 0, 4, 2]],
  [[0, 0, 1], 0.85, [0, 1, 5, 3, 1, 5, 3, 4, 5, 0, 4, 5]],
  [[0, 0, -1], 0.85, [0, 1, 2, 0, 4, 2, 3, 4, 2, 3, 1, 2]],
];
/** What stands for a block that nothing collides with. */
const FLAT: Box = [0.1, 0, 0.1, 0.9, 0.06, 0.9];
const SMALL: Box = [0.36, 0, 0.36, 0.64, 0.6, 0.64];

interface Look {
  boxes: Box[];
  colour: Rgb;
  isClear: boolean;
  /** It hides whatever touches it. */
  isFull: boolean;
  /** Two of one kind hide the faces between them. */
  kind: string | number;
}

function lookOf({ block, boxes, fluid, fluid_height }: Shape, place: number): Look {
  const isFluid = fluid !== null && boxes.length === 0;
  const standIn = isFluid
    ? ([0, 0, 0, 1, fluid_height, 1] as Box)
    : /wire|rail|plate/.test(block)
      ? FLAT
      : SMALL;
  const isClear = isFluid
    ? fluid === "water"
    : /glass|portal/.test(block) && block !== "tinted_glass";
  return {
    boxes: boxes.length > 0 ? boxes : [standIn],
    colour: blockColour(isFluid ? fluid : block),
    isClear,
    isFull: !isClear && boxes.join() === "0,0,0,1,1,1",
    kind: isFluid ? fluid : place,
  };
}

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

/** With `lidAt`, only the top faces of that layer which the layer above would hide. */
export function buildMeshes(blocks: Blocks, lidAt?: number): Meshes {
  const [x1, y1, z1, x2, y2, z2] = blocks.model.box;
  const looks = blocks.model.palette.map((shape, place) =>
    place ? lookOf(shape, place) : undefined,
  );
  const solid = new Builder();
  const clear = new Builder();
  const sides = lidAt === undefined ? SIDES : SIDES.slice(0, 1);
  const addCell = (x: number, y: number, z: number): void => {
    const look = looks[placeAt(blocks, x, y, z)];
    if (!look) return;
    for (const [[east, up, south], shade, corners] of sides) {
      const beside = looks[placeAt(blocks, x + east, y + up, z + south)];
      const axis = Math.abs(up) + 2 * Math.abs(south);
      for (const box of look.boxes) {
        const isFluid = typeof look.kind === "string";
        const isAtEdge = isFluid || (east + up + south > 0 ? box[axis + 3] === 1 : box[axis] === 0);
        const isMatched =
          beside?.kind === look.kind && (isFluid || (box[axis] === 0 && box[axis + 3] === 1));
        const isHidden = isAtEdge && (beside?.isFull === true || isMatched);
        if (isHidden === (lidAt !== undefined)) {
          (look.isClear ? clear : solid).add(
            [x - x1, y - y1, z - z1],
            box,
            corners,
            look.colour,
            shade,
          );
        }
      }
    }
  };
  for (let y = lidAt ?? y1; y <= (lidAt ?? y2); y++) {
    forEachCell([x1, y, z1, x2, y, z2], addCell);
    solid.endLayer();
    clear.endLayer();
  }
  return { solid: solid.finish(), clear: clear.finish() };
}
