/** The farm from above, for a browser without WebGL. */

import type { Cell } from "../work/answers";
import { forEachCell, shapeAt, sizeOf } from "./blocks";
import { ADDED, blockColour, css, heatColour, mobColour, PLAYER, REMOVED, WATER } from "./colours";
import { RANGES, type Surface, type View } from "./view";

const MARGIN = 24;

export class FlatMap implements Surface {
  private readonly resizing = new ResizeObserver(() => this.view && this.show(this.view));
  private view?: View;
  private toWorld = new DOMMatrix();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    onPick: (cell: Cell) => void,
  ) {
    this.resizing.observe(canvas);
    canvas.onclick = (event) => {
      const point = this.toWorld.transformPoint({ x: event.offsetX, y: event.offsetY });
      const [x, z] = [Math.floor(point.x), Math.floor(point.y)];
      const hot = this.view?.heat.findLast(
        ([cell]) => cell[0] === x && cell[2] === z && cell[1] <= (this.view?.cut ?? 0) + 1,
      );
      const top = this.topOf(x, z);
      if (hot) onPick(hot[0]);
      else if (top) onPick([x, top[1] + 1, z]);
    };
  }

  show(view: View): void {
    this.view = view;
    const { canvas } = this;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const { box, players } = view.blocks.model;
    const [width, height, length] = sizeOf(box);
    canvas.width = canvas.clientWidth;
    canvas.height = canvas.clientHeight;
    const scale = Math.min((canvas.width - MARGIN) / width, (canvas.height - MARGIN) / length);
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.scale(scale, scale);
    pen.translate(-box[0] - width / 2, -box[2] - length / 2);
    this.toWorld = pen.getTransform().inverse();
    const square = ([x, , z]: Cell, colour: string, side = 1): void => {
      pen.fillStyle = colour;
      pen.fillRect(x, z, side + 0.5 / scale, side + 0.5 / scale);
    };
    forEachCell([box[0], 0, box[2], box[3], 0, box[5]], (x, _, z) => {
      const top = this.topOf(x, z);
      const block = top && shapeAt(view.blocks, top)?.block;
      if (block) square(top, css(blockColour(block), 1 - (0.5 * (view.cut - top[1])) / height));
    });
    for (const [cell, { mean }] of view.heat.toSorted((a, b) => a[1].mean - b[1].mean)) {
      if (cell[1] <= view.cut + 1) square(cell, css(heatColour(mean / view.hottest)));
    }
    view.water.forEach(([cell]) => square(cell, css(WATER)));
    view.marks?.added.forEach((cell) => square(cell, css(ADDED)));
    view.marks?.removed.forEach((cell) => square(cell, css(REMOVED)));
    for (const { mob, at, size, is_dying } of view.mobs) {
      square([at[0] - size[0] / 2, 0, at[2] - size[0] / 2], css(mobColour(mob, is_dying)), size[0]);
    }
    if (view.picked) square(view.picked, css(PLAYER));
    pen.lineWidth = 1.5 / scale;
    for (const [x, y, z] of players) {
      square([x - 0.4, y, z - 0.4], css(PLAYER), 0.8);
      for (const [radius, colour] of view.hasRanges ? RANGES : []) {
        pen.strokeStyle = colour;
        pen.beginPath();
        pen.arc(x, z, Math.sqrt(Math.max(0, radius ** 2 - (view.cut - y) ** 2)), 0, 2 * Math.PI);
        pen.stroke();
      }
    }
  }

  dispose(): void {
    this.resizing.disconnect();
  }

  private topOf(x: number, z: number): Cell | undefined {
    if (!this.view) return undefined;
    for (let y = this.view.cut; y >= this.view.blocks.model.box[1]; y--) {
      if (shapeAt(this.view.blocks, [x, y, z])) return [x, y, z];
    }
    return undefined;
  }
}
