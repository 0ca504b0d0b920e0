/** Offers a file for download. */
export function save(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

/** A spreadsheet would run text that starts like a formula. */
export function csv(rows: (string | number)[][]): string {
  const cell = (value: string | number): string => {
    if (Number.isFinite(Number(value))) return String(value).trim();
    const text = String(value).replace(/^[=+\-@\t\r]/, "'$&");
    return `"${text.replaceAll('"', '""')}"`;
  };
  return BYTE_ORDER_MARK + rows.map((row) => row.map(cell).join() + "\n").join("");
}

const WITH_ERROR = /^(-?[\d,.]+) ± ([\d,.]+)$/;

/** A table as it is shown, with each figure and its error as numbers in columns of their own. */
export function tableAsCsv(columns: string[], rows: string[][]): string {
  const hasErrors = columns.map((_, place) =>
    rows.some((row) => WITH_ERROR.test(row[place] ?? "")),
  );
  const plain = (text: string): string =>
    /^-?[\d,.]+$/.test(text) ? text.replaceAll(",", "") : text;
  const split = (text: string, place: number): string[] =>
    hasErrors[place] ? (WITH_ERROR.exec(text)?.slice(1) ?? [text, ""]).map(plain) : [plain(text)];
  const heads = columns.flatMap((name, place) => (hasErrors[place] ? [name, "±"] : [name]));
  return csv([heads, ...rows.map((row) => row.flatMap(split))]);
}
