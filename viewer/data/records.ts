// The parts of teeth.json that are drawn. Places are in LPS millimetres.
export type Triple = [number, number, number];
export type Measures = (number | null)[];

export interface Centreline {
  points_lps_mm: Triple[];
  inferred: boolean[];
  long_diameter_mm: Measures;
  short_diameter_mm: Measures;
  dentine_mm: Measures;
}

export interface Access {
  entry_lps_mm: Triple;
  target_lps_mm: Triple;
  direction_lps: Triple;
  bur_mm: number;
}

export interface Wall {
  thickness_mm: number;
  from_orifice_mm: number;
  canal_lps_mm: Triple;
  surface_lps_mm: Triple;
}

// A possible canal has only the first three.
export interface CanalRecord {
  name: string;
  root: string;
  centreline: Centreline;
  flags?: string[];
  length_mm?: number | null;
  access?: Access | null;
  reference_cusp?: string | null;
  reference_lps_mm?: Triple | null;
  bend_from_orifice_mm?: number | null;
  danger_zone?: Wall | null;
  filling_to_foramen_mm?: number | null;
  filling_gaps?: { from_mm: number; to_mm: number }[] | null;
  post_mm?: number | null;
}

export interface RootRecord {
  name: string;
  apex_lps_mm: Triple | null;
  to_nerve_mm: number | null;
  nerve_lps_mm: Triple | null;
  to_sinus_mm: number | null;
  sinus_lps_mm: Triple | null;
}

export interface LesionRecord {
  roots: string[];
  centre_lps_mm: Triple;
  accepted: boolean;
}

export interface ToothRecord {
  label: number;
  display: string;
  weight: string; // of its most important finding
  flagged: boolean; // the result itself is in doubt
  canals: CanalRecord[];
  possible_canals: CanalRecord[];
  roots: RootRecord[];
  lesions: LesionRecord[] | null;
  possible_lesions: LesionRecord[];
  access: Access | null;
  chamber: { floor_lps_mm: Triple } | null;
}
