// Nerve canals, sinuses and radiolucencies, as report/page/surroundings.py packs them.
import type { Field } from "./field";
import { type Mesh, type PackedField, type PackedMesh, unpackField, unpackMesh } from "./unpack";

interface Named {
  name: string;
  colour: string;
  sure: boolean; // or it is inferred, or only possible
}
export type PackedStructure = Named & { field: PackedField; mesh: PackedMesh };
export type Structure = Named & { field: Field; mesh: Mesh };

async function structureOf(packed: PackedStructure): Promise<Structure> {
  return { ...packed, field: await unpackField(packed.field), mesh: await unpackMesh(packed.mesh) };
}

export const structuresOf = (packed: PackedStructure[]) => Promise.all(packed.map(structureOf));
