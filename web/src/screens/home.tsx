import type { JSX } from "preact";

import type { Dropped } from "../farm/files";
import { REAL_FARMS, SKETCHES } from "../farm/templates";
import { PickFiles } from "../parts/controls";
import { useWords } from "../words/use-words";
import { type Order, OrderForm } from "./order";
import { Recent } from "./recent";

interface Props {
  order?: Order;
  onFiles: (files: Dropped[]) => void;
  onTemplate: (name: string) => void;
  onOrder: (order: Order) => void;
  onForget: (id: string) => void;
}

export function Home({ order, onFiles, onTemplate, onOrder, onForget }: Props): JSX.Element {
  const { t } = useWords();
  return (
    <div class="home">
      <h1>{t("What will your mob farm give?")}</h1>
      <p class="lead">
        {t(
          "spawnlab runs your build as Java Edition would, follows each mob to its drops, and tells you what to change.",
        )}
      </p>
      <div class="ways">
        <div class="drop">
          <b>{t("Drop a schematic or a world here")}</b>
          <span class="fine">.litematic · .schem · .schematic · .nbt · .toml · .zip</span>
          <span class="fine">{t("Several at once are ranked.")}</span>
          <div class="buttons">
            <PickFiles label={t("Choose a file")} isMain onPick={onFiles} />
            <PickFiles label={t("Choose a world's folder")} isFolder onPick={onFiles} />
          </div>
        </div>
        <div class="card order">
          <b>{t("Or have one designed")}</b>
          <span class="fine">{t("Say what you need, and get the least work that gives it.")}</span>
          <OrderForm order={order} onOrder={onOrder} />
        </div>
      </div>
      <Recent onForget={onForget} />
      <h2>{t("Or try one of ours")}</h2>
      <div class="templates">
        {REAL_FARMS.map(([name, title, gives, colour]) => (
          <button onClick={() => onTemplate(name)}>
            <i style={{ background: colour }} />
            <b>{t(title)}</b>
            <span class="fine">{t(gives)}</span>
          </button>
        ))}
      </div>
      <p class="sketches fine">
        {t("Sketches, with timers in place of redstone:")}
        {SKETCHES.map(([name, title]) => (
          <button class="link" onClick={() => onTemplate(name)}>
            {t(title)}
          </button>
        ))}
      </p>
    </div>
  );
}
