import "uplot/dist/uPlot.min.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/home.css";
import "./styles/workbench.css";
import "./styles/model.css";
import "./styles/pages.css";

import { render } from "preact";

import { App } from "./app";
import { tidyShelf } from "./farm/shelf";
import { warmUp } from "./farm/warm-up";
import { WASM_URL } from "./work/pool";

/** Keeps the site's own files, so that it opens again without a network. */
async function keepForOffline(): Promise<void> {
  if (import.meta.env.MODE !== "production" || !("serviceWorker" in navigator)) return;
  const linked = document.querySelectorAll("script[src], link[rel=stylesheet]");
  const paths = [...linked].map((tag) => tag.getAttribute("src") ?? tag.getAttribute("href") ?? "");
  const own = [location.pathname, WASM_URL, ...paths].map(
    (path) => new URL(path, location.href).href,
  );
  const cache = await caches.open(`spawnlab ${location.pathname}`);
  await cache.addAll(own);
  const outdated = (await cache.keys()).filter((request) => !own.includes(request.url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
  await navigator.serviceWorker.register("./offline.js");
}

render(<App />, document.getElementById("app") ?? document.body);
// The page works without any of these, as in a private window.
void Promise.allSettled([keepForOffline(), tidyShelf(), warmUp()]);
