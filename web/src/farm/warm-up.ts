/**
 * A browser compiles WebAssembly for speed only once it has run for a while. So a small farm is rated
 * while the user looks for his file.
 */

import { runWhileIdle } from "../work/pool";
import { jobFor } from "./farm";
import { templateFarm } from "./opening";

export async function warmUp(): Promise<void> {
  const farm = { ...(await templateFarm("real-general")), set: { floors: "2", roof: "0" } };
  runWhileIdle(jobFor(farm, "simulate", { sampling: { precision: 0.2 } }));
}
