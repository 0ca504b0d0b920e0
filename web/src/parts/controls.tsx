import type { ComponentChildren, JSX } from "preact";

import type { Dropped } from "../farm/files";
import { pickedFiles } from "../farm/picking";

export function Field({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** Gives its fields by their names when it is sent. */
export function Form({
  action,
  onSend,
  children,
}: {
  action: string;
  onSend: (field: (name: string) => string, fields: FormData) => void;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        onSend((name) => String(fields.get(name) ?? ""), fields);
      }}
    >
      {children}
      <button class="main">{action}</button>
    </form>
  );
}

export function PickFiles({
  label,
  isFolder,
  isMain,
  onPick,
}: {
  label: string;
  isFolder?: boolean;
  isMain?: boolean;
  onPick: (files: Dropped[]) => void;
}): JSX.Element {
  return (
    <label class={isMain ? "button main" : "button"}>
      {label}
      <input
        type="file"
        class="unseen"
        multiple
        ref={(input) => void input?.toggleAttribute("webkitdirectory", isFolder ?? false)}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) onPick(pickedFiles(input.files));
          input.value = "";
        }}
      />
    </label>
  );
}

/** The arrow keys move between them. */
export function Tabs<Name extends string>({
  label,
  tabs,
  chosen,
  onChoose,
}: {
  label: string;
  tabs: [Name, string][];
  chosen: Name;
  onChoose: (name: Name) => void;
}): JSX.Element {
  const move = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const place = (tabs.findIndex(([name]) => name === chosen) + step + tabs.length) % tabs.length;
    onChoose(tabs[place]?.[0] ?? chosen);
    ((event.currentTarget as HTMLElement).children[place] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {tabs.map(([name, title]) => (
        <button
          role="tab"
          aria-selected={name === chosen}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
