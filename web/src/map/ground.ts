/** A save's ground from above: its picture, and the heights that a click or a drag on it means. */

import { around } from "../viewer/blocks";
import { blockColour } from "../viewer/colours";
import type { Cell, Overhead } from "../work/answers";
import type { Box } from "../work/parts";

export type Spot = [x: number, z: number];

const SIDE = 16;
/** Built blocks with more layers than this between them belong to different things, such as a trial chamber. */
const WIDEST_GAP = 40;
const HEADROOM = 3;
const BUILT = [255, 63, 164, 255];

export class Ground {
  /** In blocks. */
  readonly corner: Spot;
  readonly size: Spot;
  private readonly heights = new Map<string, number[]>();

  constructor(private readonly map: Overhead) {
    const corners = map.chunks.map(({ corner: [x, z] }): Cell => [x, 0, z]);
    const [x1, , z1, x2, , z2] = around(
      corners.length > 0 ? corners : [[map.around[0], 0, map.around[1]]],
    );
    this.corner = [x1, z1];
    this.size = [x2 - x1 + SIDE, z2 - z1 + SIDE];
    for (const { corner, tops, heights } of map.chunks)
      this.heights.set(
        corner.join(),
        heights.map((y, column) => (tops[column] ? y : NaN)),
      );
  }

  /** Of the highest block that is seen. Undefined over the void, and where the save has no chunk. */
  heightAt([x, z]: Spot): number | undefined {
    const y = this.heights.get([x & -SIDE, z & -SIDE].join())?.[SIDE * (z & 15) + (x & 15)];
    return Number.isNaN(y) ? undefined : y;
  }

  /** From over its highest block down to the ground, or further if the build goes on under that. */
  boxBetween([ax, az]: Spot, [bx, bz]: Spot): Box | undefined {
    const [x1, , z1, x2, , z2] = around([
      [ax, 0, az],
      [bx, 0, bz],
    ]);
    const tops: Cell[] = [];
    for (let z = z1; z <= z2; z++) {
      for (let x = x1; x <= x2; x++) {
        const y = this.heightAt([x, z]);
        if (y !== undefined) tops.push([x, y, z]);
      }
    }
    if (tops.length === 0) return undefined;
    const [, lowest, , , highest] = around(tops);
    const inside = this.map.built.filter(([x, , z]) => x >= x1 && x <= x2 && z >= z1 && z <= z2);
    const heights = [...new Set(inside.map((cell) => cell[1]))].filter((y) => y <= highest);
    const isOfTheFarm = (lowestSoFar: number, y: number): number =>
      lowestSoFar - y > WIDEST_GAP ? lowestSoFar : y;
    const bottom = heights.sort((a, b) => b - a).reduce(isOfTheFarm, highest);
    return [x1, Math.min(bottom, lowest), z1, x2, highest + HEADROOM, z2];
  }

  /** A pixel to a block, lit from the north as the game's own maps are. */
  picture(): ImageData {
    const image = new ImageData(...this.size);
    const colours = this.map.palette.map(blockColour);
    const paint = (x: number, z: number, colour: number[]): void =>
      image.data.set(colour, 4 * ((z - this.corner[1]) * image.width + x - this.corner[0]));
    for (const { corner, tops, heights } of this.map.chunks) {
      tops.forEach((top, column) => {
        const [x, z] = [corner[0] + (column % SIDE), corner[1] + Math.floor(column / SIDE)];
        const y = heights[column] ?? 0;
        const shade = 1 + 0.07 * Math.max(-4, Math.min(4, y - (this.heightAt([x, z - 1]) ?? y)));
        paint(
          x,
          z,
          top ? [...(colours[top] ?? []).map((own) => own * shade), 255] : [128, 128, 128, 50],
        );
      });
    }
    for (const [x, y, z] of this.map.built)
      if ((x + z) % 2 && y > (this.heightAt([x, z]) ?? y) - WIDEST_GAP) paint(x, z, BUILT);
    return image;
  }
}
