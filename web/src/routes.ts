/** Each screen has an address, so that Back, Forward and a reload find it. */

import { useEffect, useState } from "preact/hooks";

import { LINK_START } from "./farm/link";

export type Route =
  | { screen: "home" | "article" | "design" | "ranking" }
  /** One that this browser keeps. */
  | { screen: "farm"; id: string }
  /** One that lies in the address itself. */
  | { screen: "link"; hash: string };

const OWN_FARM = "#my=";
const NAMED = ["article", "design", "ranking"] as const;

function routeOf(hash: string): Route {
  if (hash.startsWith(LINK_START)) return { screen: "link", hash };
  if (hash.startsWith(OWN_FARM)) return { screen: "farm", id: hash.slice(OWN_FARM.length) };
  return { screen: NAMED.find((name) => hash === `#${name}`) ?? "home" };
}

export function addressOf(route: Route): string {
  if (route.screen === "farm") return OWN_FARM + route.id;
  return route.screen === "home" ? "#" : `#${route.screen}`;
}

export function go(route: Route): void {
  location.hash = addressOf(route);
  scrollTo(0, 0);
}

/** In place of an address that Back and a reload must not find, as a link would open its farm anew. */
export function goInstead(route: Route): void {
  history.replaceState(null, "", addressOf(route));
  dispatchEvent(new Event("hashchange"));
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return routeOf(hash);
}
