// A tooth's radiolucencies, to be looked at and then accepted or rejected.
import { vector } from "../../data/field";
import { editable, editsUnderWay, type Listed } from "../state/case";
import { editPicked } from "../state/tools";
import { showPlace } from "../state/view";
import { Button } from "../widgets";

export function Lesions({ tooth }: { tooth: Listed }) {
  const lesions = [...(tooth.lesions ?? []), ...tooth.possible_lesions];
  if (!lesions.length) return null;
  return (
    <ul class="canal-list">
      {lesions.map((lesion) => {
        const judge = (kind: string) => () => editPicked({ kind, lesion: lesion.centre_lps_mm });
        const roots = lesion.roots.filter((name) => name !== "single").join(", ");
        return (
          <li key={lesion.centre_lps_mm.join()} class="lesion">
            <Button title="Bring the slices to it" run={() => showPlace(vector(lesion.centre_lps_mm))}>
              Radiolucency{tooth.possible_lesions.includes(lesion) && "?"}
            </Button>
            <fieldset class="row grow" disabled={!editable.value || editsUnderWay.value > 0}>
              <span class="grow">{roots && `at ${roots}`}</span>
              {lesion.accepted ? (
                <small>Accepted</small>
              ) : (
                <Button kind="plain" run={judge("AcceptLesion")}>
                  Accept
                </Button>
              )}
              <Button kind="plain" run={judge("RejectLesion")}>
                Reject
              </Button>
            </fieldset>
          </li>
        );
      })}
    </ul>
  );
}
