/** A replay, wound to any of its ticks. Its frames hold only what has changed. */

import { plus } from "../farm/places";
import type { Cell, Frame, Parcel, Replay, SeenThing } from "../work/answers";
import type { Box } from "../work/parts";
import { type Blocks, shapeAt, withAirIn } from "./blocks";
import { DYING, entityColour, ITEM, WATER } from "./colours";
import { type Look, lookOf } from "./looks";
import { buildMeshes, type Meshes } from "./mesh";
import { body, type Group, type Solid, tile } from "./view";

/** An item is a quarter of a block wide, which could not be seen from afar. */
const ITEM_SIZE = 0.45;

/** All that moves, in one tick. */
export interface Still {
  frame: Frame;
  groups: Record<"water" | "parts" | "doors" | "entities", Group>;
  things: Map<number, SeenThing>;
  /** By the number of their mob. */
  parcels: Map<number, Parcel>;
}

const solidsOf = (corner: Cell, look: Look | undefined): Solid[] =>
  (look?.pieces ?? []).map(([box, colour]) => ({
    box: [...plus(corner, box.slice(0, 3) as Cell), ...plus(corner, box.slice(3) as Cell)] as Box,
    colour,
    id: { cell: corner.map(Math.round) as Cell },
  }));

export class Reel {
  /** The blocks that never change. */
  readonly blocks: Blocks;
  readonly meshes: Meshes;
  private readonly looks: (Look | undefined)[];
  private readonly atFirst = {
    water: new Map<string, Solid[]>(),
    parts: new Map<string, [Cell, Look | undefined]>(),
  };
  private water = new Map<string, Solid[]>();
  private parts = new Map<string, [Cell, Look | undefined]>();
  private things = new Map<number, SeenThing>();
  private parcels = new Map<number, Parcel>();
  private groups: Partial<Still["groups"]> = {};
  private tick = Infinity;

  constructor(
    readonly replay: Replay,
    built: Blocks,
  ) {
    this.looks = replay.palette.map((shape) =>
      shape.block.endsWith("air") ? undefined : lookOf(shape),
    );
    for (const frame of replay.frames) {
      for (const [cell] of [...frame.water, ...frame.blocks]) {
        const key = cell.join();
        if (this.atFirst.parts.has(key)) continue;
        const shape = shapeAt(built, cell);
        const isWater = shape?.block === "water";
        this.atFirst.parts.set(key, [cell, shape && !isWater ? lookOf(shape) : undefined]);
        if (isWater)
          this.atFirst.water.set(key, [{ box: tile(cell, 1, shape.fluid_height), colour: WATER }]);
      }
    }
    this.blocks = withAirIn(
      built,
      [...this.atFirst.parts.values()].map(([cell]) => cell),
    );
    this.meshes = buildMeshes(this.blocks);
  }

  at(tick: number): Still | undefined {
    const frame = this.replay.frames[tick];
    if (!frame) return undefined;
    if (tick < this.tick) this.rewind();
    this.replay.frames.slice(this.tick + 1, tick + 1).forEach((own) => this.take(own));
    this.tick = tick;
    // A trapdoor or a shifting floor is seen through like the floor around it, and redstone never is.
    const parts = (isOfMachine: boolean): Solid[] =>
      [...this.parts.values()].flatMap(([cell, look]) =>
        (look?.stuff === "machine") === isOfMachine ? solidsOf(cell, look) : [],
      );
    const water = (this.groups.water ??= {
      solids: [...this.water.values()].flat(),
      opacity: 0.35,
    });
    const machine = (this.groups.parts ??= { solids: parts(true), opacity: 1 });
    const doors = (this.groups.doors ??= { solids: parts(false), opacity: 0.55 });
    const groups = {
      water,
      parts: machine,
      doors,
      entities: { solids: this.entities(frame), opacity: 1 },
    };
    return { frame, groups, things: this.things, parcels: this.parcels };
  }

  private rewind(): void {
    this.water = new Map(this.atFirst.water);
    this.parts = new Map(this.atFirst.parts);
    this.things = new Map();
    this.parcels = new Map();
    this.groups = {};
    this.tick = -1;
  }

  private take({ water, blocks, things, gone, parcels }: Frame): void {
    for (const [cell, height] of water)
      this.water.set(
        cell.join(),
        height > 0 ? [{ box: tile(cell, 1, height), colour: WATER }] : [],
      );
    for (const [cell, index] of blocks) this.parts.set(cell.join(), [cell, this.looks[index]]);
    things.forEach((thing) => this.things.set(thing.number, thing));
    gone.forEach((number) => this.things.delete(number));
    parcels.forEach((parcel) => this.parcels.set(parcel.of_mob, parcel));
    if (water.length > 0) this.groups.water = undefined;
    if (blocks.length > 0) this.groups = { water: this.groups.water };
  }

  private entities({ mobs, moving }: Frame): Solid[] {
    const ofThing = ({ name, is_an_item, at, size }: SeenThing): Solid =>
      is_an_item
        ? { box: body(at, ITEM_SIZE, ITEM_SIZE), colour: ITEM }
        : { box: body(at, ...size), colour: entityColour(name) };
    return [
      ...moving.flatMap(([corner, index]) => solidsOf(corner, this.looks[index])),
      ...[...this.things.values()].map(ofThing),
      ...mobs.map(({ number, mob, at, size, is_dying }) => ({
        box: body(at, ...size),
        colour: is_dying ? DYING : entityColour(mob),
        id: { mob: number },
      })),
    ];
  }
}
