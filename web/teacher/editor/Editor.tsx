// Makes or edits a list: words on one side, and on the other what they will become.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Choices } from "../../import/reading.ts";
import { t } from "../../languages/tools-text.ts";
import { saveList } from "../../model/library/changes.ts";
import { library } from "../../model/library/library.ts";
import { maxTitleLength, type Playable } from "../../model/lists/list.ts";
import { news } from "../../model/news.ts";
import { prefer } from "../../model/preferences.ts";
import { goTo } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Header } from "../../ui/Header.tsx";
import { LanguageSelect } from "../../ui/LanguageSelect.tsx";
import { hasRealKeyboard } from "../../ui/typing.ts";
import { useAsync } from "../../ui/use-async.ts";
import { type Draft, useDraft } from "./draft.ts";
import { EntryRows } from "./EntryRows.tsx";
import { FileField } from "./FileField.tsx";
import { FoundLists } from "./FoundLists.tsx";
import { PreviewTable } from "./PreviewTable.tsx";
import { type Preview, previewOf, untitled } from "./preview.ts";
import { ReadingChoices } from "./ReadingChoices.tsx";
import { useAttachment } from "./use-attachment.ts";
import "./Editor.css";

/** A text field takes seconds to lay out much more than this, so a longer paste is handled as a file. */
const longestPaste = 50_000;

async function draftOf(list?: Playable): Promise<Draft> {
  if (!list) return { text: "", entries: [] };
  const record = list.origin === "own" ? library.value.records.find(({ id }) => id === list.id) : undefined;
  return {
    title: record ? list.title : t("copyOf", { title: list.title }),
    language: list.language,
    text: "",
    entries: await list.entries(),
    original: record && { id: record.id, changedAt: record.changedAt },
  };
}

function Form({ list, fresh }: { list?: Playable; fresh: Draft }) {
  const { draft, isChanged, change, discard, undoDiscard } = useDraft(list?.id ?? "new", fresh);
  const [attachment, attach] = useAttachment();
  const [chosen, setChosen] = useState<Partial<Choices>>({});
  const [progress, setProgress] = useState<number>();
  const [wasRefused, setRefused] = useState(false);
  const words = useRef<HTMLTextAreaElement>(null);
  const pending = useRef<Promise<Preview>>(undefined);
  const isSaving = useRef(false);

  const preview = useAsync(
    (signal) => {
      const usualLanguage = library.value.records[0]?.language ?? document.documentElement.lang;
      const input = { ...draft, file: attachment?.source, chosen, usualLanguage };
      pending.current = previewOf(input, { signal, onProgress: setProgress });
      return pending.current.finally(() => setProgress(undefined));
    },
    [draft.entries, draft.text, draft.language, attachment?.source, chosen],
  );
  // Columns and headers that were picked for one file say nothing about the next.
  useLayoutEffect(() => setChosen({}), [attachment?.file ?? draft.text === ""]);
  useLayoutEffect(() => {
    if (!list && hasRealKeyboard()) words.current?.focus();
  }, []);

  const fileTitle = attachment?.source && attachment.file.name.replace(/\.\w+$/, "");
  const titleFor = (made?: Preview): string =>
    (made?.reading?.title || fileTitle || untitled()).slice(0, maxTitleLength);

  // Saving now would leave out the file's words without a word.
  const isFileUnread = attachment !== undefined && !attachment.source;

  const save = async (): Promise<void> => {
    if (isFileUnread) return document.querySelector(".file-field")?.scrollIntoView({ block: "center" });
    // If typing overtakes the preview, it is abandoned, and so is this save.
    const made = await pending.current?.catch(() => undefined);
    if (!made || isSaving.current) return;
    setRefused(made.entries.length === 0);
    if (made.entries.length === 0) return words.current?.focus();
    isSaving.current = true;
    const title = draft.title?.trim() || titleFor(made);
    const id = await saveList({ title, language: made.language, entries: made.entries }, draft.original);
    discard();
    prefer({ listId: id });
    news.value = t(draft.original && draft.original.id !== id ? "savedAsCopy" : "saved", { title });
    goTo();
  };

  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= longestPaste) return;
    event.preventDefault();
    attach(new File([text], `${t("pasted")}.txt`));
  };

  const language = draft.language ?? preview?.language ?? "en";
  const isEmpty = preview?.entries.length === 0;
  return (
    <main class="sheet wide editor">
      <Header title={t(list ? "editList" : "newList")} />
      <div class="columns">
        <section class="card">
          <TextField
            label={t("title")}
            value={draft.title ?? ""}
            placeholder={titleFor(preview)}
            onChange={(title) => change({ title })}
          />
          <LanguageSelect value={language} onChange={(tag) => change({ language: tag })} />
          <EntryRows entries={draft.entries} language={language} onChange={(entries) => change({ entries })} />
          <label class="title" for="words">
            {t(list ? "addWords" : "words")}
          </label>
          <textarea
            id="words"
            ref={words}
            rows={list ? 3 : 7}
            lang={language}
            dir="auto"
            spellcheck={false}
            autocapitalize="none"
            placeholder={t("wordsExample")}
            value={draft.text}
            onPaste={onPaste}
            onInput={(event) => {
              change({ text: event.currentTarget.value });
              if (attachment?.problem) attach();
            }}
          />
          <FileField attachment={attachment} onAttach={attach} />
          {preview?.reading && (
            <ReadingChoices
              reading={preview.reading}
              chosen={chosen}
              onChoose={(changes) => setChosen({ ...chosen, ...changes })}
            />
          )}
        </section>
        <section class="card">
          <div class="row">
            <h2>{t("preview")}</h2>
            <span role="status">{preview && t("wordCount", { n: preview.entries.length })}</span>
          </div>
          {progress !== undefined && <progress value={progress} aria-label={t("loading")} />}
          <p class="problem" role="alert">
            {preview?.problem ?? (wasRefused && isEmpty ? t("noWordsYet") : "")}
          </p>
          {preview && <PreviewTable {...preview} />}
          {isEmpty && <p class="note">{t("previewNote")}</p>}
        </section>
      </div>
      <div class="buttons save-bar">
        <Button primary icon="check" unavailable={isFileUnread} onClick={save}>
          {t("saveList")}
        </Button>
        {(isChanged || undoDiscard) && (
          <Button onClick={undoDiscard ?? discard}>{t(undoDiscard ? "undo" : "discard")}</Button>
        )}
      </div>
      <p class="note">{t("storageNote")}</p>
      {attachment?.lists && <FoundLists {...attachment} onClose={() => attach()} />}
    </main>
  );
}

export default function Editor({ list }: { list?: Playable }) {
  const fresh = useAsync(() => draftOf(list), []);
  return fresh ? <Form list={list} fresh={fresh} /> : null;
}
