// 3D pictures. A browser allows few WebGL contexts, so one draws them all and each is copied to its own canvas.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Side, View } from "../data/tooth";
import type { Mesh } from "../data/unpack";
import { COLOURS, markSides, type Pixel, penOf } from "../draw/marks";

const shared = document.createElement("canvas");
const context = shared.getContext("webgl2", { antialias: true });
const renderer = context && new THREE.WebGLRenderer({ canvas: shared, context });
const EYE_MM = 400;
if (renderer) renderer.localClippingEnabled = true;

export const has3d = Boolean(renderer);

export function geometryOf({ vertices, faces }: Mesh): THREE.BufferGeometry {
  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute("position", new THREE.BufferAttribute(vertices, 3));
  geometry.setIndex(new THREE.BufferAttribute(faces, 1));
  geometry.computeVertexNormals();
  return geometry;
}

export class Stage {
  readonly scene = new THREE.Scene();
  private readonly camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 1, 2 * EYE_MM);
  private readonly controls: OrbitControls;
  private fieldMm = [1, 1];
  private waiting = 0;

  // `annotate` writes over each picture.
  constructor(
    readonly canvas: HTMLCanvasElement,
    view: View,
    private readonly sides: Side[],
    private readonly annotate: () => void,
  ) {
    this.camera.up.copy(view.up);
    this.camera.position.addScaledVector(view.eye, EYE_MM);
    const lamp = new THREE.DirectionalLight("white", 2.1);
    lamp.position.set(-0.4, 0.5, 1);
    this.camera.add(lamp, lamp.target);
    this.scene.add(this.camera, new THREE.AmbientLight("white", 0.9));
    this.scene.background = new THREE.Color(COLOURS.night);
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.addEventListener("change", () => this.redraw());
  }

  // The wheel and an upward swipe scroll the page. With Ctrl, as in a pinch, the wheel zooms.
  letPageScroll() {
    this.canvas.style.touchAction = "pan-y";
    const passOn = (event: WheelEvent) => event.ctrlKey || event.stopImmediatePropagation();
    this.canvas.addEventListener("wheel", passOn, { passive: true, capture: true });
  }

  // Show at least this much round a point.
  frame(centre: THREE.Vector3, wideMm: number, highMm: number) {
    this.camera.position.add(centre).sub(this.controls.target);
    this.controls.target.copy(centre);
    this.fieldMm = [wideMm, highMm];
    this.controls.update();
  }

  toPixel(point: THREE.Vector3): Pixel {
    const { x, y } = point.clone().project(this.camera);
    return [((1 + x) * this.canvas.width) / 2, ((1 - y) * this.canvas.height) / 2];
  }

  hit(event: PointerEvent, objects: THREE.Object3D[]): THREE.Object3D | undefined {
    const ray = new THREE.Raycaster();
    const x = event.offsetX / this.canvas.clientWidth;
    const y = event.offsetY / this.canvas.clientHeight;
    ray.setFromCamera(new THREE.Vector2(2 * x - 1, 1 - 2 * y), this.camera);
    return ray.intersectObjects(objects)[0]?.object;
  }

  redraw() {
    this.waiting ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.waiting);
    this.waiting = 0;
    const { width, height } = this.canvas;
    if (!renderer || !width || !height) return;
    const mmPerPixel = Math.max(this.fieldMm[0] / width, this.fieldMm[1] / height);
    const [wide, high] = [(mmPerPixel * width) / 2, (mmPerPixel * height) / 2];
    Object.assign(this.camera, { left: -wide, right: wide, top: high, bottom: -high }).updateProjectionMatrix();
    renderer.setSize(width, height, false);
    renderer.render(this.scene, this.camera);
    penOf(this.canvas).drawImage(shared, 0, 0);
    const [right, up] = [0, 1].map((n) => new THREE.Vector3().setFromMatrixColumn(this.camera.matrixWorld, n));
    markSides(this.canvas, this.sides, right, up);
    this.annotate();
  }

  dispose() {
    cancelAnimationFrame(this.waiting);
    this.controls.dispose();
    this.scene.traverse((object) => object instanceof THREE.Mesh && object.geometry.dispose());
  }
}
