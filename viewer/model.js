// One tooth in 3D, with its pulp, canals and access.
import * as THREE from "three";
import { vector } from "./data.js";
import { COLOURS, dot, line, write } from "./marks.js";
import { geometryOf, Stage } from "./stage.js";

// At every half millimetre from 0. The legend in style.css has the same.
const WALLS = ["#a50026", "#f46d43", "#fee090", "#abd9e9", "#4575b4"].map((colour) => new THREE.Color(colour));
const UNMEASURED = 255;
const STEPS_PER_MM = 50;
const ABOVE_ENTRY_MM = 2;

function wallColours(walls) {
  const colours = new Float32Array(3 * walls.length).fill(0.25);
  walls.forEach((wall, n) => {
    if (wall === UNMEASURED) return;
    const at = Math.min((2 * wall) / STEPS_PER_MM, WALLS.length - 1.001);
    WALLS[at | 0].clone().lerp(WALLS[(at | 0) + 1], at % 1).toArray(colours, 3 * n);
  });
  return new THREE.BufferAttribute(colours, 3);
}

function rod(path) {
  const end = vector(path.target_lps_mm);
  const start = vector(path.entry_lps_mm).addScaledVector(vector(path.direction_lps), -ABOVE_ENTRY_MM);
  const geometry = new THREE.TubeGeometry(new THREE.LineCurve3(start, end), 1, path.bur_mm / 2, 16);
  return new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color: COLOURS.access, side: THREE.DoubleSide }));
}

// Gives the function that draws it for a state of the controls.
export function showModel(canvas, tooth, surface, pulp) {
  const geometry = geometryOf(surface).setAttribute("color", wallColours(surface.walls));
  const glass = new THREE.MeshPhongMaterial({ color: "#fffaf0", emissive: "#38404a", transparent: true, opacity: 0.36, depthWrite: false });
  const painted = new THREE.MeshLambertMaterial({ vertexColors: true });
  const shell = new THREE.Mesh(geometry, glass);
  const rods = new Map([tooth, ...tooth.canals].filter((part) => part.access).map((part) => [part, rod(part.access)]));
  // A lower molar's canals overlap from the cheek, and an upper one's from the front.
  const eye = tooth.buccal.clone().multiplyScalar(0.8).addScaledVector(tooth.mesial, 0.6);
  const view = { centre: tooth.centre, eye, up: tooth.up, heightMm: tooth.size[2] + 1, sides: tooth.sides };
  let state;
  const stage = new Stage(canvas, view, () => state.walls || annotate());
  stage.scene.add(shell, ...rods.values());
  if (pulp) stage.scene.add(new THREE.Mesh(geometryOf(pulp), new THREE.MeshLambertMaterial({ color: "#d9483f" })));

  function annotate() {
    for (const canal of tooth.canals) {
      const pixels = canal.points.map((point) => stage.toPixel(point));
      canal.centreline.inferred.forEach((inferred, n) => {
        if (inferred && n % 2) dot(canvas, pixels[n], COLOURS.inferred, 1.7);
        if (!inferred && n) line(canvas, pixels.slice(n - 1, n + 1), COLOURS.seen, 1.4);
      });
      dot(canvas, pixels[0], COLOURS.text);
    }
    if (state.canal) {
      const [x, y] = stage.toPixel(state.canal.points[state.along]);
      dot(canvas, [x, y], COLOURS.tooth, 4);
      write(canvas, `   ${state.canal.name}`, x, y, { align: "left" });
    }
  }

  return (now) => {
    state = now;
    shell.material = state.walls ? painted : glass;
    rods.forEach((mesh, part) => (mesh.visible = part === { chamber: tooth, canal: state.canal }[state.access]));
    stage.draw();
  };
}
