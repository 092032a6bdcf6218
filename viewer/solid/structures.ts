// Nerve canals, sinuses and radiolucencies in 3D.
import * as THREE from "three";
import type { Structure } from "../data/structures";
import type { Tooth } from "../data/tooth";
import { geometryOf } from "./stage";

// A sinus would hide the roots in it.
const opacityOf = ({ name, sure }: Structure) => (name === "sinus" ? 0.3 : sure ? 0.75 : 0.35);

export function meshOf(structure: Structure, clippingPlanes: THREE.Plane[] = []): THREE.Mesh {
  const look = { color: structure.colour, transparent: true, opacity: opacityOf(structure), depthWrite: false };
  const material = new THREE.MeshLambertMaterial({ ...look, clippingPlanes, side: THREE.DoubleSide });
  return new THREE.Mesh(geometryOf(structure.mesh), material);
}

// The six sides of the box that a tooth's pictures show.
export function boxOf(tooth: Tooth): THREE.Plane[] {
  const edges = [tooth.buccal.clone().cross(tooth.axis), tooth.buccal, tooth.axis];
  return edges.flatMap((edge, n) =>
    [edge.clone(), edge.clone().negate()].map((way) => new THREE.Plane(way, tooth.size[n] / 2 - way.dot(tooth.centre))),
  );
}
