// The teacher's help. The tour takes it through axe-core and 400% zoom.
import { messagesOf, translatedTags } from "../../web/builder/translations.ts";
import { button, expect, field, giveName, link, pageUrl, sizes, test } from "./support.ts";

test("Help leads to the screen for each task, and a pupil does not see it", async ({ host, visit }) => {
  const page = await visit(host.url);
  for (const screen of ["New list", "Class results", "Teams", "Worksheets", "My lists", "Share"]) {
    await page.goto(`${host.url}#/`);
    await button(page, "Help").click();
    await link(page.getByRole("dialog"), screen).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(screen);
  }

  const pupil = await giveName(await visit(await field(page, "Link").inputValue()));
  await expect(link(pupil, "Hangman")).toBeVisible();
  await expect(button(pupil, "Help")).toHaveCount(0);
});

test("Help fits a small phone in every language, and Escape gives the focus back", async ({ visit }) => {
  for (const locale of ["en", ...translatedTags]) {
    const messages = await messagesOf(locale);
    const page = await visit(pageUrl, { locale, viewport: sizes["a small phone"] });
    await button(page, messages.teachersHelp).press("Enter");
    const dialog = page.getByRole("dialog");
    await expect(dialog).toContainText(messages.helpKeepHow);
    expect(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), locale).toBe(0);
    await page.keyboard.press("Escape");
    await expect(button(page, messages.teachersHelp)).toBeFocused();
  }
});
