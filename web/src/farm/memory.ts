/** What the page remembers between visits. A browser may refuse to keep anything. */

/** A player's farms all stand in one version, on one server. */
export const REMEMBERED_KEYS = ["version", "server"];

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`spawnlab.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`spawnlab.${key}`);
    else localStorage.setItem(`spawnlab.${key}`, value);
  } catch {
    // It is then forgotten, and no more.
  }
}

export function rememberedSettings(): Record<string, string> {
  const pairs = REMEMBERED_KEYS.map((key) => [key, recall(key)]);
  return Object.fromEntries(pairs.filter(([, value]) => value)) as Record<string, string>;
}
