// Finds the list that an address names, for a screen that needs one.
import type { ComponentChildren } from "preact";
import { t } from "../languages/play-text.ts";
import type { Playable } from "../model/lists/list.ts";
import { findList, onShelf } from "../model/lists/shelf.ts";
import { Notice } from "../ui/Notice.tsx";
import { useAsync } from "../ui/use-async.ts";

interface Props {
  id: string;
  /** A screen must not show the words of a secret phrase, or of a list that the teacher has hidden. */
  suits(list: Playable): boolean;
  children(list: Playable): ComponentChildren;
}

export function WithList({ id, suits, children }: Props) {
  const found = useAsync(async () => (await findList(id)) ?? null, [id]);
  // Another tab may have edited it since.
  const list = onShelf(id) ?? found;
  if (list === undefined) return null;
  if (list === null) return <Notice title={t("noListTitle")}>{t("noList")}</Notice>;
  if (!suits(list)) return <Notice title={list.title}>{t("listHidden")}</Notice>;
  return children(list);
}
