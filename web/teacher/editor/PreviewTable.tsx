// Each word and clue as it would be saved, and each row that is left out, with the reason.
import { t } from "../../languages/tools-text.ts";
import { leftOutRemark } from "../../ui/left-out.ts";
import { Pages } from "./Pages.tsx";
import type { Preview } from "./preview.ts";

export function PreviewTable({ entries, leftOut, language }: Preview) {
  return (
    <>
      {leftOut.length > 0 && (
        <Pages items={leftOut}>
          {(page) => (
            <ul class="left-out" aria-label={t("leftOut")}>
              {page.map((row) => (
                <li>
                  {row.line && <small>{t("line", { n: row.line })} </small>}
                  {leftOutRemark(row.text, row.reason)}
                </li>
              ))}
            </ul>
          )}
        </Pages>
      )}
      <Pages items={entries}>
        {(page) => (
          <table aria-label={t("preview")}>
            <thead>
              <tr>
                <th>{t("word")}</th>
                <th>{t("clue")}</th>
              </tr>
            </thead>
            <tbody>
              {page.map(({ word, clue }) => (
                <tr>
                  <td lang={language}>
                    <bdi>{word}</bdi>
                  </td>
                  <td>
                    <bdi>{clue}</bdi>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Pages>
    </>
  );
}
