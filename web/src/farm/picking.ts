/** From a drop, or a choice in the browser's dialogue, to files. */

import { type Dropped, dropped } from "./files";

/** A save's folders that say nothing of spawning, and may hold thousands of files. */
const IDLE_FOLDERS = ["poi", "stats", "advancements", "logs", "libraries", "plugins", "cache"];

export function pickedFiles(list: FileList): Dropped[] {
  const isIdle = (file: File): boolean =>
    file.webkitRelativePath
      .split("/")
      .slice(1, -1)
      .some((folder) => IDLE_FOLDERS.includes(folder));
  const wanted = [...list].filter((file) => !isIdle(file));
  return wanted.map((file) => dropped(file.webkitRelativePath || file.name, file));
}

async function filesUnder(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    return [dropped(entry.fullPath.slice(1), file)];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Dropped[] = [];
  for (;;) {
    // A browser gives a hundred at a time.
    const some = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (some.length === 0) return files;
    const wanted = some.filter((own) => !IDLE_FOLDERS.includes(own.name));
    files.push(...(await Promise.all(wanted.map(filesUnder))).flat());
  }
}

export async function droppedFiles(transfer: DataTransfer): Promise<Dropped[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return pickedFiles(transfer.files);
  return (await Promise.all(entries.map(filesUnder))).flat();
}
