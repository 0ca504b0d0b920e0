/** The farms that were designed to an order. */

import type { JSX } from "preact";

import type { Farm } from "../farm/farm";
import { dropped } from "../farm/files";
import { stemOf } from "../farm/kinds";
import { withError } from "../parts/numbers";
import { WholePage } from "../parts/page";
import { save } from "../parts/save";
import { useWords } from "../words/use-words";
import type { Design, Designs } from "../work/answers";
import { unasked, useWatch } from "../work/use-ask";
import { jobOf, type Order, OrderForm } from "./order";

interface Props {
  order?: Order;
  onOrder: (order: Order) => void;
  onOpen: (farm: Farm) => void;
}

export function DesignScreen({ order, onOrder, onOpen }: Props): JSX.Element {
  const { t, perHour } = useWords();
  const [asked = unasked<Designs>()] = useWatch<Designs>(order ? [jobOf(order)] : []);
  const { reply } = asked;
  const row = ({ file, what, per_hour, blocks, dig, settings }: Design): JSX.Element => {
    const bytes = reply?.files[file] ?? "";
    const open = (): void =>
      onOpen({
        name: stemOf(file),
        kind: "schematic",
        files: [dropped(file, new Blob([bytes]))],
        path: file,
        set: settings,
      });
    return (
      <li>
        <p class="what">{what}</p>
        <span class="fine">
          <b>{withError(per_hour)}</b> {perHour(reply?.answer.item ?? "")} ·{" "}
          {t("blocks to place or dig: {count}", { count: (blocks + dig).toLocaleString("en") })}
        </span>
        <div class="buttons">
          <button class="main" onClick={open}>
            {t("Open")}
          </button>
          <button onClick={() => save(file, bytes)}>{t("Save schematic")}</button>
        </div>
      </li>
    );
  };
  return (
    <section class="card narrow design">
      <h1>{t("Design a farm")}</h1>
      <OrderForm key={JSON.stringify(order)} order={order} onOrder={onOrder} />
      <WholePage asked={asked} name="design">
        <ol class="offers">{reply?.answer.designs.map(row)}</ol>
      </WholePage>
    </section>
  );
}
