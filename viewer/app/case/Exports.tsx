// Every file of the result, with the corrections in it.
import { useSignal } from "@preact/signals";
import { request } from "../api";
import { casePath, state } from "../state/case";
import { Button, Dialog } from "../widgets";

const FILES = [
  ["report.html", "Report", "One file with every tooth, to mail"],
  ["canals.csv", "Table of canals", "For a spreadsheet"],
  ["roots.csv", "Table of roots", "For a spreadsheet"],
  ["teeth.csv", "Table of teeth", "For a spreadsheet"],
  ["lesions.csv", "Table of radiolucencies", "For a spreadsheet"],
  ["teeth.json", "Every measure", "For programs"],
  ["overview.png", "Overview", "One picture of the mouth"],
  ["segmentation.seg.nrrd", "Segmentation", "For 3D Slicer"],
  ["labels.nii.gz", "Label map", "For ITK-SNAP"],
  ["anatomy.nii.gz", "Jaws, nerves and sinuses", "A label map, with the radiolucencies"],
  ["teeth.glb", "3D model", "For any 3D viewer"],
  ["segmentation.dcm", "DICOM Segmentation", "Names the patient, as the scan does"],
  ["result.zip", "The whole result", "With STL meshes and markups"],
  ["training.zip", "For training", "The scan's voxels, with your labels"],
];

export function Exports({ close }: { close: () => void }) {
  const writing = useSignal("");
  const refusal = useSignal("");
  const save = async (name: string) => {
    writing.value = name;
    refusal.value = "";
    try {
      const content = await (await request("GET", `${casePath}/files/${name}`)).blob();
      Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
    } catch (error) {
      refusal.value = (error as Error).message;
    }
    writing.value = "";
  };
  const offered = FILES.filter(([name]) => name !== "segmentation.dcm" || state.value?.scan?.is_dicom);
  return (
    <Dialog title="Export" close={close}>
      <div class="exports">
        {offered.map(([name, title, use]) => (
          <Button key={name} title={name} disabled={Boolean(writing.value)} run={() => save(name)}>
            <b>{title}</b>
            <small>{writing.value === name ? "Writing…" : use}</small>
          </Button>
        ))}
      </div>
      {refusal.value && <p role="alert">{refusal.value}</p>}
      <small>The result lies in {state.value?.folder}</small>
    </Dialog>
  );
}
