/** The farm as text, with every setting in it. Of a schematic or a save, it has all that was assumed. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { jobFor, scenePathOf, withScene, withSetting } from "../farm/farm";
import { blobOf } from "../farm/files";
import { lastPart } from "../farm/kinds";
import { cornerOf, type Known, movedTo, plus } from "../farm/places";
import { changed, farmIn, type Project } from "../farm/project";
import { save } from "../parts/save";
import { Problem } from "../parts/status";
import { useBench } from "../screens/bench";
import { useWords } from "../words/use-words";
import type { Key } from "../work/answers";
import { useAsk } from "../work/use-ask";

/** Undefined while it is being written. */
function useText(): string | undefined {
  const { farm, built } = useBench();
  const file = farm.files.find((own) => farm.kind === "scene" && own.path === farm.path);
  const hasSettings = Object.keys(farm.set).length > 0;
  const written = useAsk<string>(file && hasSettings ? jobFor(farm, "open") : undefined);
  const [read, setRead] = useState<{ id: string; text: string }>();
  useEffect(
    () =>
      void (
        file &&
        blobOf(file)
          .text()
          .then((text) => setRead({ id: file.id, text }))
      ),
    [file?.id],
  );
  if (!file) return built.reply?.extras.scene ?? undefined;
  return hasSettings && !written.failure
    ? written.reply?.answer
    : read?.id === file.id
      ? read.text
      : undefined;
}

/** Settings that were changed after the typing began are not in the text, so they go on top of it. */
function withDraftRun(project: Project, known: Known | undefined, keys: Key[]): Project {
  const { draft } = project;
  if (!draft) return project;
  const farm = farmIn(project);
  // A schematic is moved by its `at`, and all that was assumed follows. In the text that is fixed.
  const [from, to] = [draft.corner, cornerOf(farm, known)];
  const hasMoved = farm.kind === "schematic" && known && from && to && from.join() !== to.join();
  const unmoved = hasMoved
    ? withSetting(movedTo(farm, known, keys, from), "at", draft.set.at)
    : farm;
  const since = Object.entries(unmoved.set).filter(([key, value]) => draft.set[key] !== value);
  if (hasMoved) since.push(["move_by", JSON.stringify(plus(to, from, -1))]);
  const run = { ...withScene(farm, draft.text, draft.path), set: Object.fromEntries(since) };
  return { ...changed(project, run), draft: undefined };
}

export function Editor(): JSX.Element {
  const { t } = useWords();
  const { project, farm, known, lists, built, rate, update } = useBench();
  const { draft } = project;
  const current = useText();
  const text = draft?.text ?? current ?? "";
  const path = farm.kind === "scene" ? farm.path : scenePathOf(farm);
  const failure = built.failure ?? rate.failure;
  // Settings that are written in may add lines, which the failure has not counted.
  const faultyLine =
    failure?.source === path && Object.keys(farm.set).length === 0 ? failure.line : undefined;
  const lines = text.split("\n");
  const type = (typed: string): void =>
    update((own) => ({
      ...own,
      draft: { path, set: farm.set, corner: cornerOf(farm, known), ...own.draft, text: typed },
    }));
  const run = (): void => update((own) => withDraftRun(own, known, lists.keys));
  return (
    <>
      <p>
        {t(
          "The whole farm as text, for those who want it. It follows Settings, and Settings follows it.",
        )}
      </p>
      {failure?.line && <Problem failure={failure} />}
      <div class="buttons">
        <button class="main" disabled={!draft} onClick={run}>
          {t("Run this scene")}
        </button>
        <button disabled={!text} onClick={() => save(lastPart(path), text)}>
          {t("Save scene")}
        </button>
        {draft && (
          <button onClick={() => update((own) => ({ ...own, draft: undefined }))}>
            {t("Discard my typing")}
          </button>
        )}
      </div>
      {draft && <p class="fine">{t("Your typing is kept, and has not been run yet.")}</p>}
      <div class="editor">
        <div class="gutter" aria-hidden="true">
          {project.tab === "Scene" &&
            lines.map((_, place) => (
              <div class={place + 1 === faultyLine ? "faulty" : ""}>{place + 1}</div>
            ))}
        </div>
        <textarea
          aria-label={t("The scene's text")}
          rows={lines.length + 1}
          wrap="off"
          spellcheck={false}
          readOnly={!draft && current === undefined}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run()}
        />
      </div>
    </>
  );
}
