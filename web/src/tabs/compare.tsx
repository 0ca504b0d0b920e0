import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type Farm, inputOf, jobFor } from "../farm/farm";
import { farmOf, templateFarm } from "../farm/opening";
import { PickFiles } from "../parts/controls";
import { WholePage } from "../parts/page";
import { Problem } from "../parts/status";
import { TEMPLATES } from "../screens/home";
import { useWords } from "../words";
import { type TabProps, useQuestion } from "./tab";

/** The two may have files of the same name. */
const FOLDER = "B/";

export function Compare({ farm, warnings }: TabProps): JSX.Element {
  const { t } = useWords();
  const [asked, ask] = useQuestion(farm);
  const [problem, setProblem] = useState<string>();

  async function compareWith(opening: Promise<Farm>): Promise<void> {
    try {
      const other = await opening;
      const files = [
        ...farm.files,
        ...other.files.map((file) => ({ ...file, path: FOLDER + file.path })),
      ];
      setProblem(undefined);
      ask(
        jobFor(
          { ...farm, files },
          "compare",
          { other: inputOf({ ...other, path: FOLDER + other.path }) },
          true,
        ),
      );
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <>
      <p>{t("This farm is A. Choose B.")}</p>
      <div class="buttons">
        <PickFiles
          label={t("Choose the other farm")}
          isMain
          onPick={(files) => void compareWith(farmOf(files))}
        />
        <select
          aria-label={t("Or try one of ours")}
          onChange={(event) => void compareWith(templateFarm(event.currentTarget.value))}
        >
          <option disabled selected>
            {t("Or try one of ours")}
          </option>
          {TEMPLATES.map(([name, title]) => (
            <option value={name}>{t(title)}</option>
          ))}
        </select>
      </div>
      {problem && <Problem message={problem} />}
      <WholePage asked={asked} known={warnings} />
    </>
  );
}
