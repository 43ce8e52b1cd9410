// Finds the list that an address names, for a screen that needs one.
import type { ComponentChildren } from "preact";
import { useAsync } from "../app/use-async.ts";
import { t } from "../languages/play-text.ts";
import { Notice } from "../ui/Notice.tsx";
import { isOpen, isPhrase, type Playable } from "./list.ts";
import { findList } from "./shelf.ts";

interface Props {
  id: string;
  /** Such a screen is closed to a secret phrase, and to a list that the teacher has hidden. */
  showsWords?: boolean;
  children(list: Playable): ComponentChildren;
}

export function WithList({ id, showsWords, children }: Props) {
  const list = useAsync(async () => (await findList(id)) ?? null, [id]);
  if (list === undefined) return null;
  if (list === null) return <Notice title={t("noListTitle")}>{t("noList")}</Notice>;
  if (showsWords && (isPhrase(list) || !isOpen(list))) return <Notice title={list.title}>{t("listHidden")}</Notice>;
  return children(list);
}
