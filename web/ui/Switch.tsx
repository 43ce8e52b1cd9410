// An on-off control with its label.
import { useId } from "preact/hooks";
import "./row.css";
import "./Switch.css";

interface Props {
  label: string;
  note?: string;
  value: boolean;
  onChange(value: boolean): void;
}

export function Switch({ label, note, value, onChange }: Props) {
  const id = useId();
  return (
    <div class="row">
      <div>
        <label for={id}>{label}</label>
        {note && <small id={`${id}-note`}>{note}</small>}
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        aria-checked={value}
        aria-describedby={note && `${id}-note`}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </div>
  );
}
