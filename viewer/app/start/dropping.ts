// Hand dropped files to the server. A browser gives a page their content, but never their place.
import { post, request } from "../api";

const MOST_BYTES = 8e9;
const MOST_FILES = 20_000;
const AT_ONCE = 4;
const TOO_MUCH = "That is more than one scan: the limits are 8 GB and 20,000 files. Drop one scan's folder.";

async function collect(entry: FileSystemEntry, files: Map<string, File>) {
  if (entry.name.startsWith(".")) return;
  if (files.size > MOST_FILES) throw new Error(TOO_MUCH);
  if (entry.isFile) {
    files.set(entry.fullPath.slice(1), await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!batch.length) return;
    for (const inner of batch) await collect(inner, files);
  }
}

// Gives the new case's id.
export async function sendDropped(drop: DataTransfer, tell: (words: string) => void): Promise<string> {
  const files = new Map<string, File>();
  // The items are gone after the first wait.
  const items = [...drop.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  for (const item of items) {
    if (item instanceof File) files.set(item.name, item);
    else if (item) await collect(item, files);
  }
  if ([...files.values()].reduce((bytes, file) => bytes + file.size, 0) > MOST_BYTES) throw new Error(TOO_MUCH);

  const id = crypto.randomUUID().replaceAll("-", "").slice(-16);
  const left = [...files];
  const send = async () => {
    for (let next = left.pop(); next; next = left.pop()) {
      tell(`Reading file ${files.size - left.length} of ${files.size}…`);
      await request("PUT", `drops/${id}?${new URLSearchParams({ name: next[0] })}`, next[1]);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, send));
  return post("cases", { dropped: id });
}
