/** The farm from above, for a browser without WebGL. */

import type { Cell } from "../work/answers";
import { forEachCell, shapeAt, sizeOf } from "./blocks";
import { blockColour, css } from "./colours";
import { isWithin, type Listener, RANGES, type Solid, type Surface, type View } from "./view";

const MARGIN = 24;

export class FlatMap implements Surface {
  private readonly resizing = new ResizeObserver(() => this.view && this.show(this.view));
  private view?: View;
  private toScreen = new DOMMatrix();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly listener: Listener,
  ) {
    this.resizing.observe(canvas);
    canvas.onclick = (event) => {
      const { x, y: z } = this.toScreen
        .inverse()
        .transformPoint({ x: event.offsetX, y: event.offsetY });
      const isHit = ({ box, id }: Solid): unknown =>
        id && x >= box[0] && x < box[3] && z >= box[2] && z < box[5];
      const top = this.topOf(Math.floor(x), Math.floor(z));
      const picked =
        this.solids().findLast(isHit)?.id ?? (top && { cell: top.with(1, top[1] + 1) as Cell });
      if (picked) listener.onPick(picked);
    };
  }

  show(view: View): void {
    this.view = view;
    const { canvas } = this;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const { box, players } = view.blocks.model;
    const [width, height, length] = sizeOf(box);
    const [, cut] = view.layers;
    canvas.width = canvas.clientWidth;
    canvas.height = canvas.clientHeight;
    const scale = Math.min((canvas.width - MARGIN) / width, (canvas.height - MARGIN) / length);
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.scale(scale, scale);
    pen.translate(-box[0] - width / 2, -box[2] - length / 2);
    this.toScreen = pen.getTransform();
    const fill = (x: number, z: number, across: number, down: number, colour: string): void => {
      pen.fillStyle = colour;
      pen.fillRect(x, z, across + 0.5 / scale, down + 0.5 / scale);
    };
    forEachCell([box[0], 0, box[2], box[3], 0, box[5]], (x, _, z) => {
      const top = this.topOf(x, z);
      const block = top && shapeAt(view.blocks, top)?.block;
      if (block) fill(x, z, 1, 1, css(blockColour(block), 1 - (0.5 * (cut - top[1])) / height));
    });
    for (const {
      box: [x1, , z1, x2, , z2],
      colour,
    } of this.solids())
      fill(x1, z1, x2 - x1, z2 - z1, css(colour));
    pen.lineWidth = 1.5 / scale;
    for (const [x, y, z] of view.hasRanges ? players : []) {
      for (const [radius, colour] of RANGES) {
        pen.strokeStyle = colour;
        pen.beginPath();
        pen.arc(x, z, Math.sqrt(Math.max(0, radius ** 2 - (cut - y) ** 2)), 0, 2 * Math.PI);
        pen.stroke();
      }
    }
    this.listener.onDrawn();
  }

  /** It always has all of the farm in view. */
  fit(): void {}

  whereIs([x, , z]: Cell): [number, number] {
    const point = this.toScreen.transformPoint({ x, y: z });
    return [point.x, point.y];
  }

  dispose(): void {
    this.resizing.disconnect();
  }

  private solids(): Solid[] {
    const { groups = {}, layers = [0, 0] } = this.view ?? {};
    const all = Object.values(groups).flatMap((group) => group?.solids ?? []);
    return all.filter((solid) => isWithin(solid.box[1], layers));
  }

  private topOf(x: number, z: number): Cell | undefined {
    const [lowest = 0, highest = -1] = this.view?.layers ?? [];
    for (let y = highest; this.view && y >= lowest; y--) {
      if (shapeAt(this.view.blocks, [x, y, z])) return [x, y, z];
    }
    return undefined;
  }
}
