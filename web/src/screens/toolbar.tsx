/** The farm's history, and the ways to take it along. It stays in sight. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Farm } from "../farm/farm";
import { linkTo } from "../farm/link";
import { stepped } from "../farm/project";
import { lackOf, saveSchematic, saveWhole } from "../farm/saving";
import { withError } from "../parts/numbers";
import { useAttempt } from "../parts/status";
import { useWords } from "../words/use-words";
import type { Phrase } from "../words/words";
import { useBench } from "./bench";

interface Link {
  of: Farm;
  url?: string;
  isCopied: boolean;
}

function LinkNote({ link, onClose }: { link: Link; onClose: () => void }): JSX.Element {
  const { t } = useWords();
  return (
    <div class="note hint buttons" role="status">
      {link.url ? (
        <>
          <span>
            <b>{t(link.isCopied ? "Copied." : "Copy this.")}</b>{" "}
            {t(
              "The link holds the whole farm: its files and its settings. Whoever gets it has the build.",
            )}
          </span>
          <input
            readOnly
            value={link.url}
            aria-label={t("Link")}
            onFocus={(event) => event.currentTarget.select()}
          />
        </>
      ) : (
        <span>{t("These files are too large for a link. Save the farm, and send that.")}</span>
      )}
      <button onClick={onClose}>{t("Close")}</button>
    </div>
  );
}

export function Toolbar(): JSX.Element {
  const { t, perHour } = useWords();
  const { project, farm, built, isSeen, update } = useBench();
  const { attempt, notice } = useAttempt();
  const [link, setLink] = useState<Link>();
  const [saved, setSaved] = useState<{ of: Farm; lacks?: Phrase }>();
  const saveBlocks = async (): Promise<void> => {
    await saveSchematic(farm);
    setSaved({ of: farm, lacks: await lackOf(farm) });
  };
  const step = (by: number): void => update((own) => stepped(own, by));
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const by = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
      // A field has a history of its own.
      const isTyping = (event.target as Element).matches(
        "input:not([type=range], [type=checkbox]), textarea",
      );
      if (by && (event.ctrlKey || event.metaKey) && isSeen && !isTyping) step(by);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [isSeen]);
  const share = async (): Promise<void> => {
    const url = await linkTo(farm);
    // The link is shown too, for a browser that does not let a page copy.
    const [copying] = await Promise.allSettled([
      (async () => url && navigator.clipboard.writeText(url))(),
    ]);
    setLink({ of: farm, url, isCopied: copying.status === "fulfilled" });
  };
  return (
    <div class="toolbar">
      <div class="buttons">
        <button disabled={project.at === 0} onClick={() => step(-1)}>
          {t("Undo")}
        </button>
        <button disabled={project.at === project.steps.length - 1} onClick={() => step(1)}>
          {t("Redo")}
        </button>
        <span class="gave">
          {project.gave && `${withError(project.gave)} ${perHour(project.gave.name)}`}
        </span>
        <button disabled={Boolean(built.failure)} onClick={() => attempt(saveBlocks)}>
          {t("Save schematic")}
        </button>
        <button
          title={t("With all of its settings")}
          onClick={() => attempt(() => saveWhole(farm))}
        >
          {t("Save farm")}
        </button>
        <button onClick={() => attempt(share)}>{t("Copy link")}</button>
      </div>
      {notice}
      {saved?.of === farm && saved.lacks && (
        <div class="note warning buttons" role="status">
          <span>{t(saved.lacks)}</span>
          <button onClick={() => setSaved(undefined)}>{t("Close")}</button>
        </div>
      )}
      {link?.of === farm && <LinkNote link={link} onClose={() => setLink(undefined)} />}
    </div>
  );
}
