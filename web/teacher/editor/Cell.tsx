// Text that can be changed where it stands. It wraps like any text, and its field shows only while it has the focus.
import "./Cell.css";

interface Props {
  label: string;
  text: string;
  language?: string;
  onChange(text: string): void;
}

export function Cell({ label, text, language, onChange }: Props) {
  return (
    <div class="cell-text" lang={language}>
      <bdi aria-hidden="true">{text}</bdi>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="next"
        placeholder=" "
        aria-label={label}
        value={text}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}
