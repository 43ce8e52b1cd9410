// Shows a long list a page at a time.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../languages/tools-text.ts";
import { IconButton } from "../../ui/Button.tsx";

const pageSize = 100;

interface Props<T> {
  items: readonly T[];
  /** The index of an item. Whenever it changes, that item's page is shown. */
  turnTo?: number;
  children(page: readonly T[], firstIndex: number): ComponentChildren;
}

export function Pages<T>({ items, turnTo = -1, children }: Props<T>) {
  const [wanted, setWanted] = useState(0);
  useLayoutEffect(() => {
    if (turnTo >= 0) setWanted(Math.floor(turnTo / pageSize));
  }, [turnTo]);
  const count = Math.ceil(items.length / pageSize);
  const page = Math.max(0, Math.min(wanted, count - 1));
  const first = page * pageSize;
  return (
    <>
      {count > 1 && (
        <div class="row pages">
          <IconButton
            repeats
            icon="back"
            label={t("previousPage")}
            onClick={() => setWanted((page + count - 1) % count)}
          />
          <span>{t("pageOf", { page: page + 1, total: count })}</span>
          <IconButton repeats icon="next" label={t("nextPage")} onClick={() => setWanted((page + 1) % count)} />
        </div>
      )}
      {children(items.slice(first, first + pageSize), first)}
    </>
  );
}
