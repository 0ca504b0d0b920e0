/** The farm in 3D. It is drawn only when something has changed. */

import * as three from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

import type { Cell } from "../work/answers";
import type { Box } from "../work/parts";
import { cellAlong } from "./blocks";
import { buildMeshes, type Meshes } from "./mesh";
import { boxesOf, circlesAround, meshOf } from "./objects";
import { isWithin, type Listener, type Picked, type Solid, type Surface, type View } from "./view";

/** A pointer that moves further than this many pixels turns the view, and picks nothing. */
const LONGEST_CLICK = 4;
const TURN_PER_KEY = 0.15;
const OPACITIES = { solid: 1, machine: 1, clear: 0.45 };
const SEEN_THROUGH = { solid: 0.13, machine: 1, clear: 0.1 };
/** From the middle of the farm to the eye, and more steeply down on what is flat. */
const USUAL_VIEW = new three.Vector3(0.62, 0.42, 0.78).normalize();
const VIEW_OF_A_FLOOR = new three.Vector3(0.35, 1.1, 0.65).normalize();
const MARGIN = 1.12;
/** The most blocks from which a mob is followed. */
const FOLLOWS_FROM = 32;

export class Stage implements Surface {
  private readonly renderer: three.WebGLRenderer;
  private readonly scene = new three.Scene();
  private readonly camera = new three.PerspectiveCamera(35, 1, 0.5, 6000);
  private readonly controls: OrbitControls;
  private readonly resizing = new ResizeObserver(() => this.resize());
  private readonly parts = new Map<string, { madeOf: unknown[]; objects: three.Object3D[] }>();
  private readonly corner = new three.Vector3();
  private view?: View;
  /** It is kept in view as the canvas changes its size, until the user moves. */
  private fitted?: Box;
  private nextFrame = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly listener: Listener,
  ) {
    this.renderer = new three.WebGLRenderer({ canvas, context });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    const sun = new three.DirectionalLight(0xffffff, 1.3);
    sun.position.set(0.4, 1, 0.7);
    this.scene.add(sun, new three.AmbientLight(0xffffff, 2));
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.addEventListener("change", () => this.drawSoon());
    this.controls.addEventListener("start", () => (this.fitted = undefined));
    this.resizing.observe(canvas);
    let pressed = new three.Vector2();
    canvas.onpointerdown = (event) => (pressed = new three.Vector2(event.offsetX, event.offsetY));
    canvas.onpointerup = ({ offsetX: x, offsetY: y }) => {
      const picked = pressed.distanceTo({ x, y }) <= LONGEST_CLICK && this.pickedAt(x, y);
      if (picked) listener.onPick(picked);
    };
    canvas.onkeydown = (event) => this.turn(event);
  }

  show(view: View): void {
    const { blocks, meshes, layers, seesThrough, groups, followed } = view;
    const { box, players } = blocks.model;
    const wasFollowing = this.view?.followed !== undefined;
    this.view = view;
    this.corner.fromArray(box);
    this.part("blocks", [meshes, ...layers, seesThrough], () => {
      const lid = buildMeshes(blocks, layers[1]);
      const opacities = Object.entries(seesThrough ? SEEN_THROUGH : OPACITIES) as [
        keyof Meshes,
        number,
      ][];
      return opacities.flatMap(([stuff, opacity]) => [
        meshOf(meshes[stuff], opacity, [layers[0] - box[1], layers[1] - box[1]]),
        meshOf(lid[stuff], opacity, [0, 0]),
      ]);
    });
    this.part("ranges", [blocks.model, view.hasRanges], () =>
      view.hasRanges ? players.flatMap((feet) => circlesAround(this.local(feet))) : [],
    );
    // What lies above or below the model is cut away only when some of the model is.
    const within: View["layers"] = [
      layers[0] > box[1] ? layers[0] : -Infinity,
      layers[1] < box[4] ? layers[1] : Infinity,
    ];
    for (const [name, group] of Object.entries(groups)) {
      this.part(name, [group, box, ...within], () => {
        const shown = group?.solids.filter((solid) => isWithin(solid.box[1], within)) ?? [];
        return group && shown.length > 0 ? [boxesOf(shown, group.opacity, this.corner)] : [];
      });
    }
    if (followed) this.lookAt(this.local(followed), wasFollowing ? Infinity : FOLLOWS_FROM);
    this.drawSoon();
  }

  fit(box: Box): void {
    this.fitted = box;
    const bounds = new three.Box3(
      this.local(box.slice(0, 3) as Cell),
      this.local(box.slice(3) as Cell),
    );
    const size = bounds.getSize(new three.Vector3());
    const middle = bounds.getCenter(new three.Vector3());
    const way = size.y < Math.max(size.x, size.z) / 5 ? VIEW_OF_A_FLOOR : USUAL_VIEW;
    const toView = new three.Matrix4().lookAt(way, new three.Vector3(), this.camera.up).invert();
    const slope = Math.tan(three.MathUtils.degToRad(this.camera.fov / 2)) / MARGIN;
    const distances = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
      const signs = new three.Vector3(bits & 1, (bits >> 1) & 1, bits >> 2).subScalar(0.5);
      const { x, y, z } = signs.multiply(size).applyMatrix4(toView);
      return z + Math.max(Math.abs(x) / this.camera.aspect, Math.abs(y)) / slope;
    });
    this.controls.target.copy(middle);
    this.camera.position.copy(middle).addScaledVector(way, Math.max(12, ...distances));
    this.controls.update();
  }

  whereIs(point: Cell): [number, number] | undefined {
    const { x, y, z } = this.local(point).project(this.camera);
    const isInView = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1;
    return isInView
      ? [((x + 1) * this.canvas.clientWidth) / 2, ((1 - y) * this.canvas.clientHeight) / 2]
      : undefined;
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

  private lookAt(point: three.Vector3, furthest: number): void {
    const away = this.camera.position.clone().sub(this.controls.target).clampLength(0, furthest);
    this.fitted = undefined;
    this.controls.target.copy(point);
    this.camera.position.copy(point).add(away);
    this.controls.update();
  }

  /** Makes a part of the scene anew, if what it is made of has changed. */
  private part(name: string, madeOf: unknown[], make: () => three.Object3D[]): void {
    const before = this.parts.get(name);
    if (before?.madeOf.every((own, place) => own === madeOf[place])) return;
    for (const object of before?.objects ?? []) {
      object.removeFromParent();
      (object as three.Mesh).geometry.dispose();
      if (object instanceof three.InstancedMesh) object.dispose();
    }
    const objects = make();
    objects.forEach((object) => this.scene.add(object));
    this.parts.set(name, { madeOf, objects });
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
    this.fitted = undefined;
    this.camera.position.setFromSpherical(away.makeSafe()).add(this.controls.target);
    this.controls.update();
  }

  private pickedAt(x: number, y: number): Picked | undefined {
    if (!this.view) return undefined;
    const caster = new three.Raycaster();
    const onScreen = new three.Vector2(
      (2 * x) / this.canvas.clientWidth - 1,
      1 - (2 * y) / this.canvas.clientHeight,
    );
    caster.setFromCamera(onScreen, this.camera);
    const objects = [...this.parts.values()].flatMap((part) => part.objects);
    const hits = caster.intersectObjects(
      objects.filter((own) => own instanceof three.InstancedMesh),
    );
    const ids = hits.map(
      ({ object, instanceId = 0 }) => (object.userData.solids as Solid[])[instanceId]?.id,
    );
    const from = caster.ray.origin.add(this.corner).toArray();
    const cell = cellAlong(
      this.view.blocks,
      from,
      caster.ray.direction.toArray(),
      this.view.layers,
    );
    // Where the blocks are seen through, it is what lies behind them that is pointed at.
    const behind = this.view.seesThrough || !cell ? ids.find((id) => id) : undefined;
    return behind ?? (cell && { cell });
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth * clientHeight === 0) return;
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
    if (this.fitted) this.fit(this.fitted);
    this.drawSoon();
  }

  private drawSoon(): void {
    this.nextFrame ||= requestAnimationFrame(() => {
      this.nextFrame = 0;
      this.renderer.render(this.scene, this.camera);
      this.listener.onDrawn();
    });
  }
}
