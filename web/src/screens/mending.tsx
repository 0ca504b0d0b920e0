/** Why a farm cannot be built, with the controls that mend it. */

import type { JSX } from "preact";
import { useContext } from "preact/hooks";

import { withFile, withSetting } from "../farm/farm";
import { blobs } from "../farm/files";
import { lastPart } from "../farm/kinds";
import { stepped } from "../farm/project";
import { PickFiles } from "../parts/controls";
import { WaysOn } from "../parts/sentence";
import { Problem, settingAtFault } from "../parts/status";
import { Choice } from "../settings/editors";
import { useWords } from "../words/use-words";
import type { Failure } from "../work/answers";
import { useBench } from "./bench";

export function Mending({ failure }: { failure: Failure }): JSX.Element {
  const { t } = useWords();
  const { project, farm, known, lists, rate, change, update } = useBench();
  const ways = useContext(WaysOn);
  const key = settingAtFault(failure);
  const path = failure.source ?? "";
  // A scene names a zipped world by its folder inside the zip.
  const zip = /^.*?\.zip(?=\/|$)/i.exec(path)?.[0];

  if (!farm.files.every((file) => blobs.has(file.id))) {
    const isZipped = /\.zip(\/|$)/i.test(farm.world ?? farm.path);
    return (
      <div class="note warning">
        <p>
          {t(
            "Its files were too large for the browser to keep. Choose them again, and all else is as you left it.",
          )}
        </p>
        <PickFiles
          label={t(isZipped ? "Choose a file" : "Choose a world's folder")}
          isFolder={!isZipped}
          isMain
          onPick={(files) =>
            change((own) => ({
              ...own,
              files: [...own.files.filter((file) => blobs.has(file.id)), ...files],
            }))
          }
        />
      </div>
    );
  }
  if (farm.kind === "save" && !farm.set.players && failure.fix?.includes("`players = "))
    return <p class="verdict">{t("Click on the map, where you stand while the farm runs.")}</p>;
  if (
    failure.kind === "Unreadable" &&
    farm.kind === "scene" &&
    !farm.files.some((file) => file.path === (zip ?? path))
  ) {
    return (
      <div class="note warning" role="alert">
        <p>
          {t("This scene is built on {file}, which was not opened with it.", {
            file: lastPart(zip ?? path),
          })}
        </p>
        <div class="buttons">
          <PickFiles
            label={t("Choose that file")}
            isMain
            onPick={([file]) =>
              file &&
              change((own) =>
                withFile({ ...own, world: zip && path }, { ...file, path: zip ?? path }),
              )
            }
          />
          <PickFiles
            label={t("Choose a world's folder")}
            isFolder
            onPick={(files) =>
              change((own) => ({
                ...own,
                world: path,
                files: [
                  ...own.files,
                  ...files.map((file) => ({
                    ...file,
                    path: file.path.replace(/^[^/]*/, () => path),
                  })),
                ],
              }))
            }
          />
        </div>
      </div>
    );
  }
  return (
    <Problem failure={failure}>
      {failure.kind === "NotInVersion" && (
        <label>
          {t("Version")}{" "}
          <Choice
            label={t("Another version")}
            value={farm.set.version ?? known?.model.game}
            choices={lists.releases.toReversed()}
            onSet={(version) =>
              change((own) => withSetting(own, "version", version as string | undefined))
            }
          />
        </label>
      )}
      {key && key in farm.set && (
        <button onClick={() => change((own) => withSetting(own, key, undefined))}>
          {t("Reset")}
        </button>
      )}
      {failure.line !== null && (
        <button onClick={() => ways?.toTab("Scene")}>{t("Show the line")}</button>
      )}
      {project.at > 0 ? (
        <button onClick={() => update((own) => stepped(own, -1))}>
          {t("Undo the last change")}
        </button>
      ) : (
        <button onClick={() => ways?.toTab("Settings")}>{t("Settings")}</button>
      )}
      {failure.source === null && <button onClick={rate.again}>{t("Run again")}</button>}
    </Problem>
  );
}
