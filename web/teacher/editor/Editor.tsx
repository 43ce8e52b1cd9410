// Makes or edits a list: words on one side, and on the other the preview, where they are put right.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { sweepDraftFiles } from "../../model/library/drafts.ts";
import { library } from "../../model/library/library.ts";
import type { Entry, Playable } from "../../model/lists/list.ts";
import { news } from "../../model/news.ts";
import { prefer } from "../../model/preferences.ts";
import { goTo } from "../../platform/router.ts";
import type { Preview } from "../../preview/preview.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Header } from "../../ui/Header.tsx";
import { LanguageSelect } from "../../ui/LanguageSelect.tsx";
import { shortened } from "../../ui/left-out.ts";
import { hasRealKeyboard } from "../../ui/typing.ts";
import { useAsync } from "../../ui/use-async.ts";
import { startAfresh } from "./changes.ts";
import { type Draft, emptyDraft, useDraft } from "./draft.ts";
import { FileField } from "./FileField.tsx";
import { FoundLists } from "./FoundLists.tsx";
import { LanguageAdvice } from "./LanguageAdvice.tsx";
import { LettersField, lettersIn } from "./LettersField.tsx";
import { OtherDrafts } from "./OtherDrafts.tsx";
import { PreviewCard } from "./PreviewCard.tsx";
import { ReadingChoices } from "./ReadingChoices.tsx";
import { mostListsAtOnce, saveAsOne, saveEachGroup, suggestedTitle } from "./saving.ts";
import { useAttachment } from "./use-attachment.ts";
import { revised, useEditing } from "./use-editing.ts";
import { usePreview } from "./use-preview.ts";
import { useReveal } from "./use-reveal.ts";
import { WordsField } from "./WordsField.tsx";
import "./Editor.css";

interface Start {
  fresh: Draft;
  saved: readonly Entry[];
}

async function startOf(list?: Playable): Promise<Start> {
  if (!list) return { fresh: emptyDraft, saved: [] };
  const record = list.origin === "own" ? library.value.records.find(({ id }) => id === list.id) : undefined;
  const fresh = {
    ...emptyDraft,
    title: record ? list.title : t("copyOf", { title: list.title }),
    language: list.language,
    letters: list.letters?.join(" "),
    original: record && { id: record.id, changedAt: record.changedAt },
  };
  return { fresh, saved: await list.entries() };
}

function Form({ list, fresh, saved }: Start & { list?: Playable }) {
  const { draft, isChanged, change, discard, undoDiscard, others, open } = useDraft(list?.id ?? "new", fresh);
  const { editing, isTyping, lastRemoval } = useEditing(draft, change);
  const [wasRefused, setRefused] = useState(false);
  const words = useRef<HTMLTextAreaElement>(null);
  const isSaving = useRef(false);

  const [attachment, attach] = useAttachment(
    draft.file,
    (file) => {
      change({ file, unpicked: [], ...revised(draft, "file", startAfresh) });
      revealNext();
    },
    (fraction) => {
      progress.value = fraction;
    },
  );
  // A file that was picked by mistake does not take with it the changes to the one before.
  const withoutFile = (): Partial<Draft> => ({
    file: undefined,
    ...(attachment?.source && revised(draft, "file", () => ({}))),
  });

  const { changes, unpicked, text } = draft;
  const usualLanguage = library.value.records[0]?.language ?? document.documentElement.lang;
  const parts = { saved: draft.entries ?? saved, typed: text, file: attachment?.source };
  const input = { ...parts, changes, unpicked, language: draft.language, usualLanguage };
  const { preview, progress, latest } = usePreview(input, isTyping);
  const [previewCard, revealNext] = useReveal(preview);

  useLayoutEffect(() => {
    if (!list && hasRealKeyboard()) words.current?.focus();
  }, []);

  const language = draft.language ?? preview?.language ?? usualLanguage;
  const lettersFor = (made?: Preview): string => draft.letters ?? made?.letters?.join(" ") ?? "";
  const titleFor = (made?: Preview): string => suggestedTitle(made, attachment?.source && attachment.name);
  const isEmpty = preview?.items.length === 0;
  const groupCount = [...(preview?.groups.keys() ?? [])].filter((group) => !unpicked.includes(group)).length;
  // Saving now would silently leave out the file's words.
  const isFileUnread = attachment !== undefined && !attachment.source;

  const save = async (how: typeof saveAsOne): Promise<void> => {
    if (isFileUnread) return document.querySelector(".file-field")?.scrollIntoView({ block: "center" });
    const made = await latest();
    if (!made || isSaving.current) return;
    setRefused(made.items.length === 0);
    if (made.items.length === 0) return words.current?.focus();
    isSaving.current = true;
    const letters = lettersIn(lettersFor(made));
    const title = draft.title?.trim() || titleFor(made);
    const heading = { title, language: made.language, ...(letters.length > 0 && { letters }) };
    const { id, message } = await how(heading, made, draft.original);
    discard();
    sweepDraftFiles();
    prefer({ listId: id });
    news.value = message;
    goTo();
  };

  const changeText = (typed: string): void => {
    const next = { ...draft, ...(attachment?.problem && withoutFile()), text: typed };
    change(typed ? next : { ...next, ...revised(next, "typed", startAfresh) });
  };

  return (
    <main class="sheet wide editor">
      <Header title={t(list ? "editList" : "newList")} />
      <OtherDrafts drafts={others} onOpen={open} />
      <div class="editor-parts">
        <section class="card">
          <TextField
            label={t("title")}
            value={draft.title ?? ""}
            placeholder={titleFor(preview)}
            onChange={(title) => change({ title })}
          />
          <LanguageSelect value={language} onChange={(tag) => change({ language: tag })} />
          <WordsField
            isAdding={list !== undefined}
            text={text}
            language={language}
            fieldRef={words}
            onChange={changeText}
            onPaste={revealNext}
            onLongPaste={attach}
          />
          <FileField
            attachment={attachment}
            explains={!list && !text && !attachment}
            onAttach={attach}
            onEncoding={(encoding) => change({ file: draft.file && { ...draft.file, encoding } })}
            onRemove={() => change(withoutFile())}
          />
        </section>
        <PreviewCard
          preview={preview}
          progress={progress}
          draft={draft}
          editing={editing}
          cardRef={previewCard}
          onUnpick={(groups) => change({ unpicked: groups })}
        >
          <p class="problem" role="alert">
            {preview?.problem ?? (wasRefused && isEmpty ? t("noWordsYet") : "")}
          </p>
          <LanguageAdvice
            language={language}
            fit={preview?.language === language ? preview.fit : undefined}
            onChange={(tag) => change({ language: tag })}
          />
        </PreviewCard>
        <section class="card">
          <ReadingChoices readings={preview?.readings ?? []} editing={editing} />
          <LettersField text={lettersFor(preview)} language={language} onChange={(letters) => change({ letters })} />
        </section>
      </div>
      <div class="buttons save-bar">
        <Button primary icon="check" unavailable={isFileUnread} onClick={() => save(saveAsOne)}>
          {t("saveList")}
        </Button>
        {!list && groupCount > 1 && groupCount <= mostListsAtOnce && (
          <Button unavailable={isFileUnread} onClick={() => save(saveEachGroup)}>
            {t("saveEachGroup")}
          </Button>
        )}
        <div role="status">
          {lastRemoval && (
            <div class="banner">
              <p>{t("wordRemoved", { word: shortened(lastRemoval.word) })}</p>
              <Button icon="undo" onClick={lastRemoval.undo}>
                {t("undo")}
              </Button>
            </div>
          )}
        </div>
      </div>
      <div class="row editor-foot">
        <p class="note">{t("storageNote")}</p>
        {(isChanged || undoDiscard) && (
          <Button onClick={undoDiscard ?? discard}>{t(undoDiscard ? "undo" : "discard")}</Button>
        )}
      </div>
      {attachment?.lists && <FoundLists {...attachment} onClose={() => change(withoutFile())} />}
    </main>
  );
}

export default function Editor({ list }: { list?: Playable }) {
  const start = useAsync(() => startOf(list), []);
  return start ? <Form list={list} {...start} /> : null;
}
