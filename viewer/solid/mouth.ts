// All the teeth in 3D.
import * as THREE from "three";
import type { Structure } from "../data/structures";
import type { Side, Tooth } from "../data/tooth";
import { write } from "../draw/marks";
import { geometryOf, Stage } from "./stage";
import { meshOf } from "./structures";

const tint = (color: string) => new THREE.MeshLambertMaterial({ color });
const TINTS = { plain: tint("#efe6d2"), flagged: tint("#f0c36d"), attention: tint("#ff8a80"), picked: tint("#5fd4c8") };
const FROM_THE_FRONT = { eye: new THREE.Vector3(0, -1, 0.12).normalize(), up: new THREE.Vector3(0, 0, 1) };
const CLICK_PIXELS = 5;
const ROOM = 1.3;

export class Mouth {
  readonly stage: Stage;
  private readonly meshes = new Map<Tooth, THREE.Mesh>();
  private readonly around = new Map<Structure, THREE.Mesh>();
  private picked?: Tooth;

  constructor(canvas: HTMLCanvasElement, sides: Side[], pick: (tooth: Tooth) => void) {
    this.stage = new Stage(canvas, FROM_THE_FRONT, sides, () => {
      if (this.picked) write(canvas, this.picked.display, this.stage.toPixel(this.picked.centre));
    });
    let pressed: PointerEvent | undefined;
    canvas.addEventListener("pointerdown", (event) => {
      pressed = event;
    });
    canvas.addEventListener("pointerup", (event) => {
      if (!pressed || Math.hypot(event.x - pressed.x, event.y - pressed.y) > CLICK_PIXELS) return;
      const hit = this.stage.hit(event, [...this.meshes.values()]);
      for (const [tooth, mesh] of this.meshes) if (mesh === hit) pick(tooth);
    });
  }

  show(teeth: Tooth[], structures: Structure[], picked?: Tooth) {
    this.picked = picked;
    this.hold(this.around, [...structures, ...teeth.flatMap((tooth) => tooth.radiolucencies)], meshOf);
    if (teeth.length !== this.meshes.size || teeth.some((tooth) => !this.meshes.has(tooth))) this.fill(teeth);
    for (const [tooth, mesh] of this.meshes) {
      const state = tooth.weight === "attention" ? "attention" : tooth.flagged ? "flagged" : "plain";
      mesh.material = TINTS[tooth === picked ? "picked" : state];
    }
    this.stage.draw();
  }

  // So that the scene has a mesh for each of the wanted, and for nothing that it had before.
  private hold<T>(meshes: Map<T, THREE.Mesh>, wanted: T[], make: (one: T) => THREE.Mesh) {
    for (const [one, mesh] of meshes) {
      if (wanted.includes(one)) continue;
      mesh.removeFromParent().geometry.dispose();
      meshes.delete(one);
    }
    for (const one of wanted) {
      const mesh = meshes.get(one) ?? make(one);
      meshes.set(one, mesh);
      this.stage.scene.add(mesh);
    }
  }

  private fill(teeth: Tooth[]) {
    this.hold(this.meshes, teeth, (tooth) => new THREE.Mesh(geometryOf(tooth.surface)));
    const box = new THREE.Box3();
    for (const mesh of this.meshes.values()) box.expandByObject(mesh);
    const size = box.getSize(new THREE.Vector3());
    if (teeth.length) this.stage.frame(box.getCenter(new THREE.Vector3()), ROOM * size.x, ROOM * size.z);
  }
}
