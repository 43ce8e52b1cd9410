// A file input that looks like a button.
import { Icon } from "./Icon.tsx";
import "./FileButton.css";

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = ""; // So that the same file can be picked again once it is mended.
  };
  return (
    <label class="button file-button">
      <Icon name="file" />
      {label}
      <input type="file" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
