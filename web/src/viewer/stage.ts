/** The farm in 3D. It is drawn only when something has changed. */

import * as three from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

import type { Cell } from "../work/answers";
import { cellAlong, sizeOf } from "./blocks";
import { ADDED, heatColour, mobColour, PLAYER, REMOVED, type Rgb, WATER } from "./colours";
import { buildMeshes, type Faces } from "./mesh";
import { RANGES, type Surface, type View } from "./view";

/** The middle of its bottom, its width and height, and its colour. */
type Item = [Cell, number, number, Rgb];

const VERTEX_SHADER = `
  attribute vec3 colour;
  varying vec3 tint;
  varying vec3 place;
  void main() {
    tint = colour;
    place = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;
/** Darkens the edges of each cell, as far as they can be told apart. */
const FRAGMENT_SHADER = `
  uniform float opacity;
  varying vec3 tint;
  varying vec3 place;
  void main() {
    vec3 pixel = fwidth(place);
    vec3 line = (1.0 - smoothstep(vec3(0.0), pixel + 1e-4, 0.5 - abs(fract(place) - 0.5))) * step(1e-4, pixel);
    float edge = max(line.x, max(line.y, line.z)) * (1.0 - smoothstep(0.1, 0.4, length(pixel)));
    gl_FragColor = vec4(tint * (1.0 - 0.22 * edge), opacity);
  }`;
/** A pointer that moves further than this many pixels turns the view, and picks nothing. */
const LONGEST_CLICK = 4;
const TURN_PER_KEY = 0.15;

const middleOf = ([x, y, z]: Cell): Cell => [x + 0.5, y, z + 0.5];

function meshOf(faces: Faces, opacity: number, layer = faces.layerEnds.length - 1): three.Mesh {
  const geometry = new three.BufferGeometry();
  geometry.setAttribute("position", new three.BufferAttribute(faces.positions, 3));
  geometry.setAttribute("colour", new three.BufferAttribute(faces.colours, 3, true));
  geometry.setIndex(new three.BufferAttribute(faces.indices, 1));
  geometry.setDrawRange(0, faces.layerEnds[layer] ?? 0);
  const material = new three.ShaderMaterial({
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    uniforms: { opacity: { value: opacity } },
    transparent: opacity < 1,
    depthWrite: opacity === 1,
  });
  return Object.assign(new three.Mesh(geometry, material), { frustumCulled: false });
}

function circlesAround(feet: three.Vector3): three.Object3D[] {
  return RANGES.flatMap(([radius, color]) => {
    const points = new three.EllipseCurve(0, 0, radius, radius).getPoints(128);
    const planes = [
      new three.Euler(Math.PI / 2),
      new three.Euler(),
      new three.Euler(0, Math.PI / 2),
    ];
    return planes.map((plane, place) => {
      const material = new three.LineBasicMaterial({
        color,
        transparent: true,
        opacity: place ? 0.3 : 0.9,
      });
      const circle = new three.Line(new three.BufferGeometry().setFromPoints(points), material);
      circle.position.copy(feet);
      circle.rotation.copy(plane);
      return circle;
    });
  });
}

export class Stage implements Surface {
  private readonly renderer: three.WebGLRenderer;
  private readonly scene = new three.Scene();
  private readonly camera = new three.PerspectiveCamera(35, 1, 0.5, 6000);
  private readonly controls: OrbitControls;
  private readonly resizing = new ResizeObserver(() => this.resize());
  private readonly layers = new Map<string, { madeOf: unknown[]; objects: three.Object3D[] }>();
  private readonly materials = new Map<string, three.Material>();
  private readonly corner = new three.Vector3();
  private view?: View;
  private nextFrame = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    onPick: (cell: Cell) => void,
  ) {
    this.renderer = new three.WebGLRenderer({ canvas, context });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    const sun = new three.DirectionalLight(0xffffff, 1.3);
    sun.position.set(0.4, 1, 0.7);
    this.scene.add(sun, new three.AmbientLight(0xffffff, 2));
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.addEventListener("change", () => this.drawSoon());
    this.resizing.observe(canvas);
    let pressed = new three.Vector2();
    canvas.onpointerdown = (event) => (pressed = new three.Vector2(event.offsetX, event.offsetY));
    canvas.onpointerup = ({ offsetX: x, offsetY: y }) => {
      const cell = pressed.distanceTo({ x, y }) <= LONGEST_CLICK && this.cellAt(x, y);
      if (cell) onPick(cell);
    };
    canvas.onkeydown = (event) => this.turn(event);
  }

  show(view: View): void {
    const { blocks, meshes, cut, heat, marks, picked, mobs, water, seesThrough } = view;
    const { box, players } = blocks.model;
    if (box.join() !== this.view?.blocks.model.box.join()) this.aimAt(view);
    this.view = view;
    const isShown = ([[, y]]: Item): boolean => y < cut + 2;
    this.layer("blocks", [meshes, cut, seesThrough], () => {
      const lid = buildMeshes(blocks, cut);
      const [solid, clear] = seesThrough ? [0.2, 0.12] : [1, 0.45];
      const layer = cut - box[1];
      return [
        meshOf(meshes.solid, solid, layer),
        meshOf(lid.solid, solid),
        meshOf(meshes.clear, clear, layer),
        meshOf(lid.clear, clear),
      ];
    });
    this.layer("heat", [meshes, heat, cut], () => {
      const tiles = heat.map(([cell, { mean }]): Item => [
        middleOf(cell),
        0.96,
        0.14,
        heatColour(mean / view.hottest),
      ]);
      return this.boxes(tiles.filter(isShown));
    });
    this.layer("players", [meshes, view.hasRanges], () => [
      ...this.boxes(players.map((feet) => [feet, 0.7, 1.8, PLAYER])),
      ...(view.hasRanges ? players.flatMap((feet) => circlesAround(this.local(feet))) : []),
    ]);
    this.layer("marks", [meshes, marks, picked], () => {
      const cubes = (cells: Cell[] | undefined, colour: Rgb): Item[] =>
        cells?.map((cell) => [
          [cell[0] + 0.5, cell[1] - 0.01, cell[2] + 0.5],
          1.02,
          1.02,
          colour,
        ]) ?? [];
      return this.boxes(
        [
          ...cubes(marks?.added, ADDED),
          ...cubes(marks?.removed, REMOVED),
          ...cubes(picked && [picked], PLAYER),
        ],
        0.8,
      );
    });
    this.layer("mobs", [mobs, cut], () => {
      const bodies = mobs.map(({ mob, at, size, is_dying }): Item => [
        at,
        ...size,
        mobColour(mob, is_dying),
      ]);
      const pools = water.map(([cell, height]): Item => [middleOf(cell), 1, height, WATER]);
      return [...this.boxes(bodies.filter(isShown)), ...this.boxes(pools.filter(isShown), 0.4)];
    });
    this.drawSoon();
  }

  dispose(): void {
    cancelAnimationFrame(this.nextFrame);
    this.resizing.disconnect();
    this.controls.dispose();
    this.renderer.dispose();
  }

  private local(point: Cell): three.Vector3 {
    return new three.Vector3(...point).sub(this.corner);
  }

  private boxes(items: Item[], opacity = 1): three.Object3D[] {
    if (items.length === 0) return [];
    // Kept, since a new material would have its shader compiled again in every frame of a replay.
    const material =
      this.materials.get(String(opacity)) ??
      new three.MeshLambertMaterial({ opacity, transparent: opacity < 1 });
    this.materials.set(String(opacity), material);
    const mesh = new three.InstancedMesh(
      new three.BoxGeometry().translate(0, 0.5, 0),
      material,
      items.length,
    );
    items.forEach(([at, width, height, [red, green, blue]], place) => {
      mesh.setMatrixAt(
        place,
        new three.Matrix4().makeScale(width, height, width).setPosition(this.local(at)),
      );
      mesh.setColorAt(
        place,
        new three.Color().setRGB(red / 255, green / 255, blue / 255, three.SRGBColorSpace),
      );
    });
    return [mesh];
  }

  /** Makes a part of the scene anew, if what it is made of has changed. */
  private layer(name: string, madeOf: unknown[], make: () => three.Object3D[]): void {
    const before = this.layers.get(name);
    if (before?.madeOf.every((part, place) => part === madeOf[place])) return;
    for (const object of before?.objects ?? []) {
      object.removeFromParent();
      (object as three.Mesh).geometry.dispose();
      if (object instanceof three.InstancedMesh) object.dispose();
    }
    const objects = make();
    objects.forEach((object) => this.scene.add(object));
    this.layers.set(name, { madeOf, objects });
  }

  private aimAt({ blocks: { model } }: View): void {
    this.corner.fromArray(model.box);
    const size = new three.Vector3(...sizeOf(model.box));
    const aspect = Math.min(1, this.canvas.clientWidth / this.canvas.clientHeight || 1);
    this.controls.target.copy(size).multiplyScalar(0.5);
    const away = new three.Vector3(0.62, 0.42, 0.78).setLength((1.55 * size.length() + 6) / aspect);
    this.camera.position.copy(this.controls.target).add(away);
    this.controls.update();
  }

  private turn(event: KeyboardEvent): void {
    const moves: Record<string, Cell> = {
      ArrowLeft: [-1, 0, 0],
      ArrowRight: [1, 0, 0],
      ArrowUp: [0, -1, 0],
      ArrowDown: [0, 1, 0],
      "+": [0, 0, -1],
      "-": [0, 0, 1],
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    const away = new three.Spherical().setFromVector3(
      this.camera.position.clone().sub(this.controls.target),
    );
    away.theta += TURN_PER_KEY * move[0];
    away.phi += TURN_PER_KEY * move[1];
    away.radius *= 1 + TURN_PER_KEY * move[2];
    this.camera.position.setFromSpherical(away.makeSafe()).add(this.controls.target);
    this.controls.update();
  }

  private cellAt(x: number, y: number): Cell | undefined {
    if (!this.view) return undefined;
    const { blocks, cut, heat, seesThrough } = this.view;
    const caster = new three.Raycaster();
    const onScreen = new three.Vector2(
      (2 * x) / this.canvas.clientWidth - 1,
      1 - (2 * y) / this.canvas.clientHeight,
    );
    caster.setFromCamera(onScreen, this.camera);
    // Where the blocks are seen through, it is the heat that is pointed at.
    const tile = seesThrough
      ? caster.intersectObjects(this.layers.get("heat")?.objects ?? [])[0]
      : undefined;
    const hot = heat.filter(([cell]) => cell[1] < cut + 2)[tile?.instanceId ?? -1];
    const from = caster.ray.origin.add(this.corner).toArray();
    return hot?.[0] ?? cellAlong(blocks, from, caster.ray.direction.toArray(), cut);
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth * clientHeight === 0) return;
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
    this.drawSoon();
  }

  private drawSoon(): void {
    this.nextFrame ||= requestAnimationFrame(() => {
      this.nextFrame = 0;
      this.renderer.render(this.scene, this.camera);
    });
  }
}
