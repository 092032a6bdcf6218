// The dentist's own words on a tooth, their name under it, and the letter.
import { signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { casePath, edit, editable, editsUnderWay, type Listed, state, teeth } from "../state/case";
import { editPicked } from "../state/tools";
import { Button, Markup } from "../widgets";

const PAUSE_MS = 2500; // in typing, after which a note is saved
const checker = signal("");

export function Note({ tooth }: { tooth: Listed }) {
  const draft = useSignal<string | null>(null); // until it is saved
  const timer = useRef(0);
  const save = async () => {
    clearTimeout(timer.current);
    const text = draft.value;
    const now = teeth.value.find(({ id }) => id === tooth.id);
    if (text === null || !now) return;
    const saved = text === (now.review.note ?? "") || (await edit({ kind: "Note", tooth: now.key, text }));
    if (saved && draft.value === text) draft.value = null;
  };
  useEffect(() => {
    // The browser then asks whether to leave, which gives the note time to be saved.
    const hold = (event: Event) => {
      if (draft.value === null) return;
      save();
      event.preventDefault();
    };
    addEventListener("beforeunload", hold);
    return () => removeEventListener("beforeunload", hold);
  }, []);
  return (
    <label class="note">
      Your notes, for the letter
      <textarea
        rows={3}
        spellcheck={false} // some browsers check spelling on their maker's servers
        disabled={!editable.value}
        value={draft.value ?? tooth.review.note ?? ""}
        onBlur={save}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
          clearTimeout(timer.current);
          timer.current = setTimeout(save, PAUSE_MS);
        }}
      />
    </label>
  );
}

export function SignOff({ tooth }: { tooth: Listed }) {
  const named = useSignal(false);
  const by = checker.value || (teeth.value.find((one) => one.review.checked_by)?.review.checked_by ?? "");
  // A note that is still on its way belongs in the letter.
  const openLetter = () => {
    const address = `api/${casePath}/letters/${tooth.id}${named.value ? "?named" : ""}`;
    const stop = editsUnderWay.subscribe((count) => {
      if (count) return;
      open(address, "_blank", "noopener");
      queueMicrotask(() => stop());
    });
  };
  return (
    <fieldset class="sign-off" disabled={!editable.value}>
      {tooth.review.checked_by ? (
        <Markup kind="checked" html={tooth.html.checked} />
      ) : (
        <div class="row">
          <input
            class="grow"
            aria-label="Your name"
            placeholder="Your name"
            value={by}
            onInput={(event) => (checker.value = event.currentTarget.value)}
          />
          <Button disabled={!by.trim()} run={() => editPicked({ kind: "Check", by: by.trim() })}>
            Mark as checked
          </Button>
        </div>
      )}
      <div class="row">
        <label class="grow">
          <input
            type="checkbox"
            disabled={!Object.keys(state.value?.scan?.patient ?? {}).length}
            checked={named}
            onChange={(event) => (named.value = event.currentTarget.checked)}
          />
          With the patient's name
        </label>
        <Button kind="main" run={openLetter}>
          Letter
        </Button>
      </div>
    </fieldset>
  );
}
