/** JavaScript Promise Integration lets WebAssembly wait for a message, with no shared memory. */

interface Jspi {
  Suspending: new (wait: () => Promise<void>) => object;
  promising: (exported: () => void) => () => Promise<void>;
}

export const jspi = "Suspending" in WebAssembly ? (WebAssembly as unknown as Jspi) : undefined;
