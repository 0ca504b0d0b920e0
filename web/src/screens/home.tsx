import type { JSX } from "preact";

import type { Farm } from "../farm/farm";
import { farmOf, templateFarm } from "../farm/opening";
import { PickFiles } from "../parts/controls";
import { type Phrase, useWords } from "../words";
import type { Dropped } from "../work/messages";

/** Each with its name in the library, its title, what it gives, and a colour. */
export const TEMPLATES: [string, Phrase, Phrase, string][] = [
  ["creeper", "Creeper farm", "gunpowder", "#35b84f"],
  ["general", "General mob farm", "a bit of everything", "#2f8f7a"],
  ["gold", "Gold farm", "gold nuggets", "#e9b52f"],
  ["slime-farm", "Slime farm", "slime balls", "#93d867"],
  ["witch-farm", "Witch farm", "redstone and more", "#b558c4"],
  ["guardian", "Guardian farm", "prismarine", "#2cb4b4"],
  ["enderman-farm", "Enderman farm", "pearls and experience", "#7048c8"],
];

export function Home({ onOpen }: { onOpen: (find: () => Promise<Farm>) => void }): JSX.Element {
  const { t } = useWords();
  const pick = (files: Dropped[]): void => onOpen(() => farmOf(files));
  return (
    <div class="home">
      <h1>{t("What will your mob farm give?")}</h1>
      <p class="lead">
        {t(
          "Drop in a schematic and set nothing. spawnlab plays Java Edition's own spawn rules on it, follows each mob to its drops, and tells you what to change.",
        )}
      </p>
      <div class="drop">
        <b>{t("Drop a schematic, a scene or a world here")}</b>
        <span class="fine">.litematic · .schem · .schematic · .nbt · .toml · .zip</span>
        <div class="buttons">
          <PickFiles label={t("Choose a file")} isMain onPick={pick} />
          <PickFiles label={t("Choose a world's folder")} isFolder onPick={pick} />
        </div>
      </div>
      <h2>{t("Or try one of ours")}</h2>
      <div class="templates">
        {TEMPLATES.map(([name, title, gives, colour]) => (
          <button onClick={() => onOpen(() => templateFarm(name))}>
            <i style={{ background: colour }} />
            <b>{t(title)}</b>
            <span class="fine">{t(gives)}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
