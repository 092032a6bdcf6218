// 3D pictures. A browser allows few WebGL contexts, so one draws them all and each is copied to its own canvas.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { COLOURS, markSides } from "./marks.js";

const canvas = document.createElement("canvas");
const context = canvas.getContext("webgl2", { antialias: true });
const renderer = context && new THREE.WebGLRenderer({ canvas, context });
const EYE_MM = 400;

export const has3d = Boolean(renderer);

export function geometryOf({ vertices, faces }) {
  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute("position", new THREE.BufferAttribute(vertices, 3));
  geometry.setIndex(new THREE.BufferAttribute(faces, 1));
  geometry.computeVertexNormals();
  return geometry;
}

export class Stage {
  // `annotate` writes over each picture.
  constructor(target, { centre, eye, up, heightMm, sides }, annotate) {
    Object.assign(this, { target, sides, annotate, scene: new THREE.Scene() });
    const [high, wide] = [heightMm / 2, (heightMm / 2) * (target.width / target.height)];
    this.camera = new THREE.OrthographicCamera(-wide, wide, high, -high, 1, 2 * EYE_MM);
    this.camera.up.copy(up);
    this.camera.position.copy(centre).addScaledVector(eye, EYE_MM);
    const lamp = new THREE.DirectionalLight("white", 2.1);
    lamp.position.set(-0.4, 0.5, 1);
    this.camera.add(lamp, lamp.target);
    this.scene.add(this.camera, new THREE.AmbientLight("white", 0.9));
    this.scene.background = new THREE.Color(COLOURS.night);
    // The wheel scrolls the page; with Ctrl, as in a pinch, it zooms.
    target.addEventListener("wheel", (event) => event.ctrlKey || event.stopImmediatePropagation(), { passive: true });
    const controls = new OrbitControls(this.camera, target);
    controls.target.copy(centre);
    controls.update();
    controls.addEventListener("change", () => this.redraw());
  }

  toPixel(point) {
    const { x, y } = point.clone().project(this.camera);
    return [((1 + x) * this.target.width) / 2, ((1 - y) * this.target.height) / 2];
  }

  hit(x, y, objects) {
    const ray = new THREE.Raycaster();
    ray.setFromCamera(new THREE.Vector2(2 * x - 1, 1 - 2 * y), this.camera);
    return ray.intersectObjects(objects)[0]?.object;
  }

  redraw() {
    this.waiting ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    this.waiting = 0;
    renderer.setSize(this.target.width, this.target.height, false);
    renderer.render(this.scene, this.camera);
    this.target.getContext("2d").drawImage(canvas, 0, 0);
    const [right, up] = [0, 1].map((n) => new THREE.Vector3().setFromMatrixColumn(this.camera.matrixWorld, n));
    markSides(this.target, this.sides, right, up);
    this.annotate();
  }
}
