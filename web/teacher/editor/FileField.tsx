// Picks a file, and says how reading it went.
import { encodings } from "../../import/source.ts";
import { t } from "../../languages/tools-text.ts";
import { divertResults } from "../../model/drop.ts";
import { IconButton } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Select } from "../../ui/fields.tsx";
import { languageName } from "../../ui/LanguageSelect.tsx";
import type { Attachment } from "./use-attachment.ts";

interface Props {
  attachment: Attachment | undefined;
  /** Whether to say which kinds of file can be read. */
  explains: boolean;
  onAttach(file: File): void;
  onEncoding(encoding: string): void;
  onRemove(): void;
}

export function FileField({ attachment, explains, onAttach, onEncoding, onRemove }: Props) {
  return (
    <>
      <div class="file-field">
        <FileButton
          label={t("chooseFile")}
          onFiles={async (files) => (await divertResults(files)) || onAttach(files[0])}
        />
        {explains && <p class="note">{t("fileKinds")}</p>}
      </div>
      {attachment && (
        <div class="banner">
          <bdi>{attachment.name}</bdi>
          <IconButton icon="close" label={t("removeFile")} onClick={onRemove} />
        </div>
      )}
      <p class="problem" role="alert">
        {attachment?.problem}
      </p>
      {(attachment?.needsEncoding || attachment?.encoding !== undefined) && (
        <Select
          label={t("encoding")}
          value={attachment.encoding ?? ""}
          options={[
            ["", "UTF-8"],
            ...encodings.map(([label, tag]) => [label, `${label} (${languageName(tag)}…)`] as const),
          ]}
          onChange={onEncoding}
        />
      )}
    </>
  );
}
