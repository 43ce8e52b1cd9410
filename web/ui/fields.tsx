// Labelled controls, one to a row.
import { useId } from "preact/hooks";
import { maxTitleLength } from "../model/lists/list.ts";
import { onEnter } from "./typing.ts";
import "./row.css";
import "./fields.css";

interface Props<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange(value: T): void;
}

export function Select<T extends string | number>({ label, value, options, onChange }: Props<T>) {
  const id = useId();
  const pick = (index: number): void => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <div class="row">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => pick(event.currentTarget.selectedIndex)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few options, all in view. */
export function Choice<T extends string | number>({ label, value, options, onChange }: Props<T>) {
  const id = useId();
  return (
    <div class="row" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="segments">
        {options.map(([option, name]) => (
          <label key={option}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            {name}
          </label>
        ))}
      </div>
    </div>
  );
}

interface TextProps extends Omit<Props<string>, "options"> {
  placeholder?: string;
  maxLength?: number;
  /** What Enter does. */
  onDone?(): void;
}

export function TextField({ label, value, placeholder, maxLength = maxTitleLength, onChange, onDone }: TextProps) {
  const id = useId();
  return (
    <div class="row">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        autocomplete="off"
        maxLength={maxLength}
        placeholder={placeholder}
        enterkeyhint={onDone && "go"}
        onKeyDown={onDone && onEnter(onDone)}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

export const numbers = (least: number, most: number): [number, string][] =>
  Array.from({ length: most - least + 1 }, (_, index) => [least + index, String(least + index)]);
