import type { Estimate } from "../work/answers";

const withDecimals = (number: number, decimals: number): string =>
  number.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** An error in the eighth digit is that of rounding, in a number that is all but constant. */
const isSampled = ({ mean, stderr }: Estimate): boolean => stderr > 1e-7 * Math.abs(mean);

/** The mean and its error, to the error's second digit. */
export function digits({ mean, stderr }: Estimate): [string, string] {
  const decimals = isSampled({ mean, stderr })
    ? Math.min(9, Math.max(0, 1 - Math.floor(Math.log10(stderr))))
    : 0;
  return [withDecimals(mean, decimals), withDecimals(stderr, decimals)];
}

export const withError = (rate: Estimate): string =>
  isSampled(rate) ? digits(rate).join(" ± ") : digits(rate)[0];

export const rough = (number: number): string =>
  number.toLocaleString("en", { maximumSignificantDigits: 2 });
