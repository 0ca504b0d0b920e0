/** The user's files. They never leave the browser. A farm names them, and so is plain data itself. */

export interface Dropped {
  path: string;
  /** Tells it from every other file, even of the same path. */
  id: string;
}

/** Those that are at hand, by their ids. */
export const blobs = new Map<string, Blob>();

export const newId = (): string =>
  crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";

export function dropped(path: string, blob: Blob, id = newId()): Dropped {
  blobs.set(id, blob);
  return { path, id };
}

export const blobOf = (file: Dropped): Blob => blobs.get(file.id) ?? new Blob();

export const withBlobs = (files: Dropped[]): (Dropped & { blob: Blob })[] =>
  files.map((file) => ({ ...file, blob: blobOf(file) }));

export const sizeOf = (files: Dropped[]): number =>
  files.reduce((sum, file) => sum + blobOf(file).size, 0);

export const bytesOf = async (file: Dropped): Promise<Uint8Array> =>
  new Uint8Array(await blobOf(file).arrayBuffer());
