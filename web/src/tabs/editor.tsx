/** A scene's text. Of a schematic or a save, it is the scene with all that was assumed. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { SCENE_FILE, withScene } from "../farm/farm";
import { save } from "../parts/save";
import { Problem } from "../parts/status";
import { useWords } from "../words";
import type { TabProps } from "./tab";

export function Editor({ farm, model, rate, onChange }: TabProps): JSX.Element {
  const { t } = useWords();
  const own = farm.files.find((file) => file.path === farm.path && /\.toml$/i.test(file.path));
  const assumed = model?.extras.scene ?? "";
  const [text, setText] = useState("");
  useEffect(() => {
    if (own) void own.blob.text().then(setText);
    else setText(assumed);
  }, [own ?? assumed]);
  const { failure } = rate;
  const faultyLine = own && failure?.source === own.path ? failure.line : undefined;
  const lines = text.split("\n");
  const path = own?.path ?? SCENE_FILE;
  const run = (): void => onChange({ ...withScene(farm, text, path), set: own ? farm.set : {} });
  return (
    <>
      <p>{t("Everything about the farm, as text. Its parameters are also under Settings.")}</p>
      <div class="editor">
        <div class="gutter" aria-hidden="true">
          {lines.map((_, place) => (
            <div class={place + 1 === faultyLine ? "faulty" : ""}>{place + 1}</div>
          ))}
        </div>
        <textarea
          aria-label={t("The scene's text")}
          rows={lines.length + 1}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run()}
        />
      </div>
      {faultyLine && failure && <Problem message={failure.message} />}
      <div class="buttons">
        <button class="main" onClick={run}>
          {t("Run this scene")}
        </button>
        <button onClick={() => save(path.split("/").pop() ?? path, text)}>{t("Save scene")}</button>
      </div>
    </>
  );
}
