// The computer's folders, as the server lists them.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { get } from "../api";
import { Button, Dialog } from "../widgets";

interface Entry {
  name: string;
  path: string;
  folder?: boolean;
}

interface Folder {
  path: string;
  parent: string | null;
  entries: Entry[];
  more: number;
  places: Entry[];
}

export function Chooser({ choose, close }: { choose: (path: string) => unknown; close: () => void }) {
  const folder = useSignal<Folder | null>(null);
  const typed = useSignal("");
  const refusal = useSignal("");
  const enter = async (path: string) => {
    const before = typed.value;
    try {
      folder.value = await get<Folder>(`folder?${new URLSearchParams({ path })}`);
      if (typed.value === before) typed.value = folder.value.path;
      refusal.value = "";
    } catch (error) {
      refusal.value = (error as Error).message;
    }
  };
  // Windows copies a path with quotes round it.
  const open = (path: string) => {
    close();
    choose(path.trim().replace(/^"(.*)"$/, "$1"));
  };
  useEffect(() => void enter(""), []);
  const { parent, entries = [], places = [], more } = folder.value ?? {};

  return (
    <Dialog title="Choose the scan's folder, disc or file" close={close}>
      <div class="row">
        <Button icon="up" title="Up one folder" disabled={!parent} run={() => parent && enter(parent)} />
        <input
          class="grow"
          aria-label="Path"
          value={typed}
          onInput={(event) => (typed.value = event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && enter(typed.value)}
        />
      </div>
      <div class="chooser">
        <nav aria-label="Places">
          {places.map(({ name, path }) => (
            <Button key={path} kind="plain" icon="folder" run={() => enter(path)}>
              {name}
            </Button>
          ))}
        </nav>
        <nav aria-label="In this folder" key={folder.value?.path}>
          {entries.map(({ name, path, folder }) => (
            <Button key={path} kind="plain" icon={folder ? "folder" : "file"} run={() => (folder ? enter : open)(path)}>
              {name}
            </Button>
          ))}
          {more ? <small>and {more} more</small> : null}
        </nav>
      </div>
      <div class="row">
        <small class="grow">{refusal.value || "Open a disc's top folder: pulpseg finds the scan inside it."}</small>
        <Button kind="main" disabled={!typed.value || typed.value === places[0]?.path} run={() => open(typed.value)}>
          Open
        </Button>
      </div>
    </Dialog>
  );
}
