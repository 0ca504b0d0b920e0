/** Shows the screen of the address. Those with work on them stay, unseen, so that it goes on. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import type { Farm } from "../farm/farm";
import { type Dropped, newId } from "../farm/files";
import { farmInLink } from "../farm/link";
import { farmsIn, projectFor, templateProject } from "../farm/opening";
import { droppedFiles } from "../farm/picking";
import { type Project, projectOf } from "../farm/project";
import { shelve, shelveRanked, type Shelving, unshelve, unshelveRanked } from "../farm/shelf";
import { dropTakers } from "../parts/drops";
import { useAttempt } from "../parts/status";
import { go, goInstead, type Route, useRoute } from "../routes";
import { useWords } from "../words/use-words";
import type { Lang, Phrase } from "../words/words";
import { refusal } from "../work/refusal";
import { begin } from "../work/use-ask";
import { Article } from "./article";
import { DesignScreen } from "./design";
import { Header } from "./header";
import { Home } from "./home";
import { jobOf, lastOrder, type Order } from "./order";
import { rankingJobs, RankingScreen } from "./ranking";
import { Workbench } from "./workbench";

export function Screens({ onLang }: { onLang: (lang: Lang) => void }): JSX.Element {
  const { t } = useWords();
  const route = useRoute();
  const { attempt, notice } = useAttempt();
  const [project, setProject] = useState<Project>();
  const [order, setOrder] = useState(lastOrder);
  const [ranked, setRanked] = useState<Farm[]>();
  const [shelved, setShelved] = useState<{ id: string; how: Shelving }>();
  const [isDragged, setIsDragged] = useState(false);

  function open(own: Project): void {
    setProject(own);
    go({ screen: "farm", id: own.id });
  }

  async function openFiles(files: Dropped[]): Promise<void> {
    const farms = await farmsIn(files);
    if (farms[0] && farms.length === 1) return open(await projectFor(farms[0]));
    begin(rankingJobs(farms));
    setRanked(farms);
    go({ screen: "ranking" });
    await shelveRanked(farms);
  }

  function takeOrder(own: Order): void {
    begin([jobOf(own)]);
    setOrder(own);
    go({ screen: "design" });
  }

  async function follow(own: Route): Promise<void> {
    if (own.screen === "link") {
      goInstead({ screen: "home" });
      open(projectOf(farmInLink(own.hash)));
    } else if (own.screen === "farm" && own.id !== project?.id) {
      const kept = await unshelve(own.id);
      if (kept) return setProject(kept);
      goInstead({ screen: "home" });
      throw refusal(
        "This browser does not have that farm.",
        "To send a farm to another, use its button Copy link.",
      );
    } else if (own.screen === "ranking" && !ranked) {
      const kept = await unshelveRanked();
      if (kept) setRanked(kept);
      else goInstead({ screen: "home" });
    }
  }

  useEffect(
    () => void (route.screen !== "home" && attempt(() => follow(route))),
    [JSON.stringify(route)],
  );
  useLayoutEffect(
    () => void (project && shelve(project).then((how) => setShelved({ id: project.id, how }))),
    [project],
  );
  // Each of two tabs goes on with a farm of its own, so that neither loses its changes.
  useEffect(() => {
    if (shelved?.how !== "taken" || shelved.id !== project?.id) return;
    const own = { ...project, id: newId() };
    setProject(own);
    if (route.screen === "farm") goInstead({ screen: "farm", id: own.id });
  }, [shelved]);

  const drop = (event: DragEvent): void => {
    event.preventDefault();
    setIsDragged(false);
    if (!event.dataTransfer?.files.length) return;
    const files = droppedFiles(event.dataTransfer);
    const taker = dropTakers.at(-1);
    if (taker) taker(files);
    else attempt(async () => openFiles(await files));
  };
  const pick = (files: Dropped[]): void => attempt(() => openFiles(files));
  const isAtFarm = route.screen === "farm" && route.id === project?.id;
  const links: [Phrase, Route, unknown][] = [
    ["My farm", { screen: "farm", id: project?.id ?? "" }, project],
    ["Designs", { screen: "design" }, order],
    ["Ranking", { screen: "ranking" }, ranked],
    ["How spawning works", { screen: "article" }, true],
  ];
  return (
    <div
      class={isDragged ? "app dragged" : "app"}
      onDragOver={(event) => {
        event.preventDefault();
        setIsDragged(true);
      }}
      onDragLeave={() => setIsDragged(false)}
      onDrop={drop}
    >
      <Header
        links={links
          .filter(([, to, has]) => has && to.screen !== route.screen)
          .map(([label, to]) => [label, to])}
        onFiles={route.screen === "home" ? undefined : pick}
        onLang={onLang}
      />
      <main>
        <div class="notices">
          {notice}
          {shelved?.how === "refused" && isAtFarm && (
            <p class="note warning">
              {t("This browser does not keep your farm. Save it before you leave the page.")}
            </p>
          )}
        </div>
        {route.screen === "home" && (
          <Home
            order={order}
            onFiles={pick}
            onTemplate={(name) => attempt(async () => open(await templateProject(name)))}
            onOrder={takeOrder}
            onForget={(id) => setProject((own) => (own?.id === id ? undefined : own))}
          />
        )}
        {route.screen === "article" && <Article />}
        {(order || route.screen === "design") && (
          <div hidden={route.screen !== "design"}>
            <DesignScreen
              order={order}
              onOrder={takeOrder}
              onOpen={(farm) => open(projectOf(farm))}
            />
          </div>
        )}
        {ranked && (
          <div hidden={route.screen !== "ranking"}>
            <RankingScreen
              farms={ranked}
              onOpen={(farm) => attempt(async () => open(await projectFor(farm)))}
            />
          </div>
        )}
        {project && (
          <div hidden={!isAtFarm}>
            <Workbench
              key={project.id}
              project={project}
              isSeen={isAtFarm}
              update={(edit) => setProject((own) => (own?.id === project.id ? edit(own) : own))}
            />
          </div>
        )}
      </main>
      <footer>
        {t(
          "Your files stay on your device. A ± is one standard error. Not an official Minecraft product.",
        )}
      </footer>
    </div>
  );
}
