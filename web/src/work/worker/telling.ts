/** From the library's answer to the messages that the page gets. */

import { names_in, type Told } from "../../../pkg/spawnlab_web";
import { buildMeshes } from "../../viewer/mesh";
import { type InBoth, inBoth, type Lang, LANGS, type Names } from "../../words/words";
import type { Model } from "../answers";
import type { Bytes, Painted, Reply } from "../messages";
import { tell } from "./host";

/** Their answers are large, and have no sentences. */
const WORDLESS = ["replay", "map"];
/** The page names these whatever the answer is. */
const TOTALS = ["mobs", "items", "xp"];

function replyOf(told: Told): [Reply<unknown>, string] {
  const json = told.json();
  const files = told.file_names().map((name, place) => [name, told.take_file(place)]);
  return [{ ...JSON.parse(json), files: Object.fromEntries(files) } as Reply<unknown>, json];
}

/** Of each word in an answer that may be an id. */
function namesIn(json: string): InBoth<Names> {
  const ids = [...new Set([...TOTALS, ...(json.match(/(?<=")[a-z][a-z_]+(?=")/g) ?? [])])];
  return inBoth((lang) => Object.fromEntries(ids.map((id) => [id, names_in(id, lang)])) as Names);
}

function painted(told: Told, pictures: number): Painted {
  const report = new Blob([told.paint()]);
  const png = (_: unknown, place: number): Blob =>
    new Blob([told.picture(place) as Bytes], { type: "image/png" });
  return { report, pictures: Array.from({ length: pictures }, png) };
}

/** `english` is the answer as the library gave it. An early one is not painted. */
export function tellAnswer(
  question: string,
  english: Told,
  firstLang: Lang,
  isEarly: boolean,
): void {
  const [en, json] = replyOf(english);
  if (question === "model" && en.files.cells) {
    const cells = new Uint16Array(en.files.cells.buffer);
    en.meshes = buildMeshes({ model: en.answer as Model, cells });
  }
  const chinese = WORDLESS.includes(question) ? undefined : english.in_language("zh");
  const own = chinese ? replyOf(chinese)[0] : en;
  const zh = {
    ...en,
    ...own,
    extras: { ...own.extras, maps: en.extras.maps },
    files: { ...en.files, ...own.files },
  };
  const names = namesIn(json);
  tell({ replies: { en: { ...en, names: names.en }, zh: { ...zh, names: names.zh } }, isEarly });

  const told = { en: english, zh: chinese };
  for (const lang of isEarly ? [] : new Set([firstLang, ...LANGS])) {
    const [one, page] = [told[lang], { en, zh }[lang].page];
    if (one && page) tell({ painted: { [lang]: painted(one, page.pictures.length) } });
  }
  chinese?.free();
}
