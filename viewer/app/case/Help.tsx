// The mouse, the keys and the marks.
import { CAUTION, Dialog } from "../widgets";

const CONTROLS = [
  ["Scroll the slices, or walk down a canal", "Wheel, ↑ ↓, Page Up and Page Down"],
  ["Zoom", "Ctrl and the wheel, + −, or Z and drag"],
  ["Pan", "Middle button, Shift and drag, or P and drag"],
  ["Window and level", "Right button, or W and drag"],
  ["Turn the planes", "T, and drag round the crosshair"],
  ["Measure a length, or an angle", "M, or A"],
  ["Enlarge a slice", "Double-click"],
  ["The next tooth", "← →"],
  ["Hide outlines, or canals", "O, or C"],
  ["Show the whole scan", "R"],
  ["Put a tool down", "Esc"],
  ["Undo, redo", "Ctrl and Z, Ctrl and Y"],
];
const MARKS = {
  seen: "Canal seen",
  inferred: "Inferred",
  possible: "Possible canal: look here",
  cusp: "Reference cusp",
  danger: "Danger zone",
  access: "Access",
  attention: "! Needs attention",
  flagged: "* Check the result; ? number in doubt",
};

export function Help({ close }: { close: () => void }) {
  return (
    <Dialog title="The mouse and keys" close={close}>
      <table class="help">
        <tr>
          <th>To</th>
          <th>Use</th>
        </tr>
        {CONTROLS.map(([what, how]) => (
          <tr key={what}>
            <td>{what}</td>
            <td>{how}</td>
          </tr>
        ))}
      </table>
      <p class="key">
        {Object.entries(MARKS).map(([name, words]) => (
          <span key={name}>
            <i class={name} />
            {words}
          </span>
        ))}
      </p>
      <small>
        {CAUTION} Confirm every length with an apex locator. A radiolucency is no diagnosis, and fractures and
        resorption are not looked for.
      </small>
    </Dialog>
  );
}
