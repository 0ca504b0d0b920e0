import { expect, test } from "@playwright/test";

import { withError } from "../src/parts/numbers";

// Other tests write the command's numbers with this function, so they cannot see a fault in it.
test("a rate is written with its error, to the error's second digit", () => {
  expect(withError({ mean: 12601.6, stderr: 138.2 })).toBe("12,602 ± 138");
  expect(withError({ mean: 3576.914, stderr: 6.33 })).toBe("3,576.9 ± 6.3");
  expect(withError({ mean: 1.734, stderr: 0.441 })).toBe("1.73 ± 0.44");
  expect(withError({ mean: 0, stderr: 0 })).toBe("0");
});
