// All the teeth in 3D.
import * as THREE from "three";
import { write } from "./marks.js";
import { geometryOf, Stage } from "./stage.js";

const TINTS = { plain: "#efe6d2", flagged: "#f0c36d", picked: "#5fd4c8" };
const CLICK_PIXELS = 5;

// Gives the function that shows which tooth is picked.
export async function showMouth(canvas, teeth, sides, pick) {
  const meshes = [];
  for (const tooth of teeth) {
    const mesh = new THREE.Mesh(geometryOf(await tooth.surface), new THREE.MeshLambertMaterial());
    meshes.push(Object.assign(mesh, { tooth }));
  }
  const box = meshes.reduce((all, mesh) => all.expandByObject(mesh), new THREE.Box3());
  const size = box.getSize(new THREE.Vector3());
  const view = {
    centre: box.getCenter(new THREE.Vector3()),
    eye: new THREE.Vector3(0, -1, 0.12).normalize(),
    up: new THREE.Vector3(0, 0, 1),
    heightMm: 1.3 * Math.max(size.z, (size.x * canvas.height) / canvas.width),
    sides,
  };
  let picked;
  const stage = new Stage(canvas, view, () => picked && write(canvas, picked.display, ...stage.toPixel(picked.centre)));
  stage.scene.add(...meshes);

  let pressed;
  canvas.addEventListener("pointerdown", (event) => (pressed = event));
  canvas.addEventListener("pointerup", (event) => {
    if (!pressed || Math.hypot(event.x - pressed.x, event.y - pressed.y) > CLICK_PIXELS) return;
    const mesh = stage.hit(event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight, meshes);
    if (mesh) pick(mesh.tooth);
  });
  return (tooth) => {
    picked = tooth;
    for (const mesh of meshes) {
      mesh.material.color.set(TINTS[mesh.tooth === tooth ? "picked" : mesh.tooth.flagged ? "flagged" : "plain"]);
    }
    stage.draw();
  };
}
