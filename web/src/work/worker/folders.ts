/** The user's files, as folders that the library can list and read. A zip is a folder too. */

import { type UnzipFileFilter, type Unzipped, unzipSync } from "fflate";

import { refusal } from "../refusal";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const MB = 2 ** 20;
const LARGEST_ZIP = 1024 * MB;
const LARGEST_IN_A_ZIP = 256 * MB;
/** A file up to this size is read whole, since the library reads a region in many small parts. */
const LARGEST_KEPT = 32 * MB;
const MOST_KEPT = 256 * MB;

type Reader = (start: number, end: number) => Uint8Array;

const bytesOf = (blob: Blob): Uint8Array =>
  new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

function tidy(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

function unpacked(path: string, zip: Uint8Array, filter: UnzipFileFilter): Unzipped {
  try {
    return unzipSync(zip, { filter });
  } catch {
    throw refusal("It is damaged: it is no whole zip archive.", "Save or download it again.", path);
  }
}

export class Folders {
  private readonly readers = new Map<string, Reader>();
  private readonly folders = new Map<string, Set<string>>();
  private readonly kept = new Map<string, Uint8Array>();

  constructor(files: { path: string; blob: Blob }[]) {
    for (const { path, blob } of files) {
      if (/\.zip$/i.test(path)) this.addZip(path, blob);
      else if (blob.size <= LARGEST_KEPT) this.addWhole(path, () => bytesOf(blob));
      else this.add(path, (start, end) => bytesOf(blob.slice(start, end)));
    }
  }

  paths(): string[] {
    return [...this.readers.keys()];
  }

  list(folder: string): string[] | undefined {
    const names = this.folders.get(tidy(folder));
    return names && [...names];
  }

  read(file: string, start: number, end: number): Uint8Array | undefined {
    return this.readers.get(tidy(file))?.(start, end);
  }

  private add(path: string, reader: Reader): void {
    const parts = tidy(path).split("/");
    this.readers.set(parts.join("/"), reader);
    parts.forEach((name, depth) => {
      const folder = parts.slice(0, depth).join("/");
      this.folders.set(folder, (this.folders.get(folder) ?? new Set()).add(name));
    });
  }

  private addWhole(path: string, load: () => Uint8Array): void {
    this.add(path, (start, end) => {
      let bytes = this.kept.get(path);
      if (!bytes) {
        const held = [...this.kept.values()].reduce((sum, own) => sum + own.length, 0);
        if (held > MOST_KEPT) this.kept.clear();
        bytes = load();
        this.kept.set(path, bytes);
      }
      return bytes.subarray(start, end);
    });
  }

  private addZip(path: string, blob: Blob): void {
    if (blob.size > LARGEST_ZIP) {
      throw refusal(
        "It is larger than the limit of 1 GB.",
        "Unpack it, and drop the world's folder.",
        path,
      );
    }
    const zip = bytesOf(blob);
    const note = ({ name, originalSize }: { name: string; originalSize: number }): false => {
      const load = (): Uint8Array => {
        if (originalSize > LARGEST_IN_A_ZIP)
          throw refusal(
            "It unpacks to more than the limit of 256 MB.",
            "Unpack it, and drop the world's folder.",
            name,
          );
        return unpacked(path, zip, (entry) => entry.name === name)[name] ?? new Uint8Array();
      };
      if (!name.endsWith("/") && !name.startsWith("__MACOSX"))
        this.addWhole(`${path}/${name}`, load);
      return false;
    };
    unpacked(path, zip, note);
  }
}
