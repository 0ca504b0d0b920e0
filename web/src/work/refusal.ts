import { type InBoth, inBoth, type Phrase, wordsIn } from "../words/words";
import type { Failure } from "./answers";

/** Why there is no answer, in each language, so that it can be thrown. */
export class Refusal extends Error {
  constructor(readonly failure: InBoth<Failure>) {
    super(failure.en.message);
  }
}

/** One of the page's own, in the form of the library's. */
export function refusal(what: Phrase, fix: Phrase, source: string | null = null): Refusal {
  const failureIn = ({ t }: ReturnType<typeof wordsIn>): Failure => ({
    kind: "Invalid",
    message: `${t(what)} ${t(fix)}`,
    what: t(what),
    fix: t(fix),
    option: null,
    source,
    line: null,
  });
  return new Refusal(inBoth((lang) => failureIn(wordsIn(lang))));
}

export function failureOf(thrown: unknown): InBoth<Failure> {
  if (thrown instanceof Refusal) return thrown.failure;
  const source = thrown instanceof Error ? thrown.message : String(thrown);
  return refusal("The browser could not do that.", "Try it again.", source).failure;
}
