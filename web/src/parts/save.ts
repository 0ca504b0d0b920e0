/** Offers a file for download. */
export function save(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A spreadsheet would run text that starts like a formula. */
export function csv(rows: (string | number)[][]): string {
  const cell = (value: string | number): string => {
    if (Number.isFinite(Number(value))) return String(value);
    const text = String(value).replace(/^[=+\-@\t\r]/, "'$&");
    return `"${text.replaceAll('"', '""')}"`;
  };
  return rows.map((row) => row.map(cell).join() + "\n").join("");
}
