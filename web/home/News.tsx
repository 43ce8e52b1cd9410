// One line at the top of Home: that lists are not being stored, or else what has just happened.
import { useLayoutEffect } from "preact/hooks";
import { library } from "../model/library/library.ts";
import { news } from "../model/news.ts";
import { later } from "../ui/later.tsx";

const StorageWarning = later(() => import("../ui/StorageWarning.tsx"));

function forgetNews(): void {
  news.value = "";
}

export function News() {
  useLayoutEffect(() => forgetNews, []);
  if (library.value.hasUnsaved) return <StorageWarning />;
  if (!news.value) return null;
  return (
    <p class="banner" role="status">
      {news.value}
    </p>
  );
}
