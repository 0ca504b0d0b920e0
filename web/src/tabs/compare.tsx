/** This farm against another, under this one's conditions. */

import type { JSX } from "preact";

import { underConditionsOf } from "../farm/conditions";
import { type Farm, inputOf, isSame, jobFor, sampledJob, withSetting } from "../farm/farm";
import type { Dropped } from "../farm/files";
import { farmsIn, templateFarm } from "../farm/opening";
import { movedTo } from "../farm/places";
import { REAL_FARMS, SKETCHES } from "../farm/templates";
import { PickFiles } from "../parts/controls";
import { useDrops } from "../parts/drops";
import { WholePage } from "../parts/page";
import { Problem, useAttempt } from "../parts/status";
import { useBench } from "../screens/bench";
import { Choice } from "../settings/editors";
import { useWords } from "../words/use-words";
import type { Cell, Comparison, Model } from "../work/answers";
import { replyTo } from "../work/asks";
import { refusal } from "../work/refusal";
import { inLead, knownWarnings, Outdated, useQuestion } from "./question";

/** The two may have files of the same name. */
const FOLDER = "B/";

const modelOf = async (farm: Farm): Promise<Model> =>
  (await replyTo<Model>(jobFor(farm, "model"))).answer;

export function Compare(): JSX.Element {
  const { t } = useWords();
  const bench = useBench();
  const { project, farm, known, lists } = bench;
  const { question, asked, ask } = useQuestion<Comparison, Farm>("compare");
  const { attempt, notice } = useAttempt();

  /** `other` is kept as it is, so that it gets the conditions anew when it is compared again. */
  async function compare(other: Farm, own = farm): Promise<void> {
    const b = underConditionsOf(own, (await modelOf(own)).settings, other);
    const files = [...own.files, ...b.files.map(({ path, id }) => ({ path: FOLDER + path, id }))];
    const a = { ...inLead({ ...bench, farm: own }), files };
    ask(
      other,
      [sampledJob(a, "compare", { other: inputOf({ ...b, path: FOLDER + b.path }) })],
      own,
    );
  }

  async function compareFiles(files: Dropped[]): Promise<void> {
    const [other, ...more] = await farmsIn(files);
    if (!other || more.length > 0)
      throw refusal(
        "That holds several farms.",
        "Choose one as B. To rank them all, drop them on another tab.",
      );
    await compare(other);
  }

  async function compareLevel(other: Farm, y: number): Promise<void> {
    const b = underConditionsOf(farm, (await modelOf(farm)).settings, other);
    const model = await modelOf(b);
    const moved = movedTo(
      b,
      { farm: b, model, params: [] },
      lists.keys,
      model.corner?.with(1, y) as Cell,
    );
    const own = Object.entries(moved.set).filter(
      ([key, value]) => key in other.set || value !== b.set[key],
    );
    await compare({ ...other, set: Object.fromEntries(own) });
  }

  function compareIn(other: Farm, version: unknown): Promise<void> {
    const own = withSetting(farm, "version", String(version));
    bench.change(() => own);
    return compare(other, own);
  }

  useDrops(bench.isSeen && project.tab === "Compare", (files) =>
    attempt(async () => compareFiles(await files)),
  );
  const [opened = farm] = project.steps;
  const heights = asked.reply?.answer.differences.find((own) => own.key === "height");
  return (
    <>
      <p>
        {t(
          "This farm is A. Choose B, or drop it here. B gets A's version, server, time and Looting, and is judged by the same.",
        )}
      </p>
      <div class="buttons">
        <PickFiles
          label={t("Choose the other farm")}
          isMain
          onPick={(files) => attempt(() => compareFiles(files))}
        />
        <select
          aria-label={t("Or try one of ours")}
          value=""
          onChange={({ currentTarget: { value } }) =>
            attempt(async () => compare(await templateFarm(value, known?.model.game)))
          }
        >
          <option value="" disabled>
            {t("Or try one of ours")}
          </option>
          {[...REAL_FARMS, ...SKETCHES].map(([name, title]) => (
            <option value={name}>{t(title)}</option>
          ))}
        </select>
        {!isSame(opened, farm) && (
          <button onClick={() => attempt(() => compare(opened))}>
            {t("This farm as it was opened")}
          </button>
        )}
        {question && !isSame(question.of, farm) && (
          <button onClick={() => attempt(() => compare(question.form))}>
            {t("Compare again")}
          </button>
        )}
      </div>
      {notice}
      <Outdated question={question} />
      {question && asked.failure?.kind === "NotInVersion" ? (
        <Problem failure={asked.failure}>
          <label>
            {t("Version of both")}{" "}
            <Choice
              label={t("Version of both")}
              value={known?.model.game}
              choices={lists.releases.toReversed()}
              onSet={(version) => attempt(() => compareIn(question.form, version))}
            />
          </label>
        </Problem>
      ) : (
        <WholePage asked={asked} name={`${farm.name}-comparison`} known={knownWarnings(bench)}>
          {question && typeof heights?.a === "number" && typeof heights.b === "number" && (
            <p class="note warning">
              {t("A stands at Y {a} and B at Y {b}, and a lower farm is faster.", {
                a: heights.a,
                b: heights.b,
              })}{" "}
              <button
                class="chip"
                onClick={() => attempt(() => compareLevel(question.form, Number(heights.a)))}
              >
                {t("Put B at A's height")}
              </button>
            </p>
          )}
        </WholePage>
      )}
    </>
  );
}
