// A file input that looks like a button.
import { Icon } from "./Icon.tsx";
import "./FileButton.css";

interface Props {
  label: string;
  takesMany?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

export function FileButton({ label, takesMany, onFiles }: Props) {
  const take = (input: HTMLInputElement): void => {
    const [file, ...more] = input.files ?? [];
    if (file) onFiles([file, ...more]);
    input.value = ""; // So that the same file can be picked again once it is mended.
  };
  return (
    <label class="button file-button">
      <Icon name="file" />
      {label}
      <input type="file" multiple={takesMany} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
