/** The things that a stage is made of. Their places count from the model's lowest corner. */

import * as three from "three";

import type { Faces } from "./mesh";
import { RANGES, type Solid } from "./view";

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

/** Kept, since a new material would have its shader compiled again in every frame of a replay. */
const materials = new Map<string, three.Material>();

function material(name: string, make: () => three.Material): three.Material {
  const own = materials.get(name) ?? make();
  materials.set(name, own);
  return own;
}

const clearness = (opacity: number): object => ({
  transparent: opacity < 1,
  depthWrite: opacity === 1,
});

/** From one layer to another, counted from the lowest. */
export function meshOf(faces: Faces, opacity: number, [first, last]: [number, number]): three.Mesh {
  const geometry = new three.BufferGeometry();
  geometry.setAttribute("position", new three.BufferAttribute(faces.positions, 3));
  geometry.setAttribute("colour", new three.BufferAttribute(faces.colours, 3, true));
  geometry.setIndex(new three.BufferAttribute(faces.indices, 1));
  const start = faces.layerEnds[first - 1] ?? 0;
  geometry.setDrawRange(start, (faces.layerEnds[last] ?? start) - start);
  const shaded = (): three.Material =>
    new three.ShaderMaterial({
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      uniforms: { opacity: { value: opacity } },
      ...clearness(opacity),
    });
  return Object.assign(new three.Mesh(geometry, material(`faces ${opacity}`, shaded)), {
    frustumCulled: false,
  });
}

/** It keeps its solids, so that a click can be traced to one. */
export function boxesOf(
  solids: Solid[],
  opacity: number,
  corner: three.Vector3,
): three.InstancedMesh {
  const lit = (): three.Material =>
    new three.MeshLambertMaterial({ opacity, ...clearness(opacity) });
  const cube = new three.BoxGeometry().translate(0.5, 0.5, 0.5);
  const mesh = new three.InstancedMesh(cube, material(`boxes ${opacity}`, lit), solids.length);
  const [matrix, colour] = [new three.Matrix4(), new three.Color()];
  solids.forEach(({ box: [x1, y1, z1, x2, y2, z2], colour: [red, green, blue] }, place) => {
    matrix
      .makeScale(x2 - x1, y2 - y1, z2 - z1)
      .setPosition(x1 - corner.x, y1 - corner.y, z1 - corner.z);
    mesh.setMatrixAt(place, matrix);
    mesh.setColorAt(place, colour.setRGB(red / 255, green / 255, blue / 255, three.SRGBColorSpace));
  });
  return Object.assign(mesh, { frustumCulled: false, userData: { solids } });
}

export function circlesAround(feet: three.Vector3): three.Object3D[] {
  return RANGES.flatMap(([radius, color]) => {
    const points = new three.EllipseCurve(0, 0, radius, radius).getPoints(128);
    const planes = [
      new three.Euler(Math.PI / 2),
      new three.Euler(),
      new three.Euler(0, Math.PI / 2),
    ];
    return planes.map((plane, place) => {
      const opacity = place ? 0.3 : 0.9;
      const line = material(
        `${color} ${opacity}`,
        () => new three.LineBasicMaterial({ color, transparent: true, opacity }),
      );
      const circle = new three.Line(new three.BufferGeometry().setFromPoints(points), line);
      circle.position.copy(feet);
      circle.rotation.copy(plane);
      return circle;
    });
  });
}
