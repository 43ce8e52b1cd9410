// A walk through every screen and dialog of the hosted page, in English.
import {
  answer,
  asLines,
  builtIn,
  button,
  expect,
  field,
  fileOf,
  giveName,
  link,
  lose,
  pickFile,
  puzzle,
  solve,
  unfoldSettings,
  week,
  wordsByClue,
} from "./support.ts";

const animals = builtIn("animals");

export async function tour(page, inspect) {
  const stop = async (name, sign) => {
    await expect(sign).toBeVisible();
    await inspect(name);
  };
  const inDialog = async (opener, name) => {
    await opener.click();
    await stop(name, page.getByRole("dialog"));
    await button(page, "Close").click();
  };
  const from = async (name) => {
    await link(page, "Home").click();
    await link(page, name).click();
  };

  await stop("Home", link(page, "Hangman"));
  await inDialog(button(page, "Settings"), "Settings");
  await inDialog(button(page, "Help"), "Help");
  await inDialog(page.locator(".list-in-hand"), "List picker");

  await link(page, "Hangman").click();
  const [word] = await wordsByClue(page, animals);
  await page.keyboard.type(word[0]);
  await stop("Hangman", puzzle(page));
  await button(page, "Solve").click();
  await stop("Solve", field(page, "The whole answer"));
  await button(page, "Cancel").click();
  await lose(page, word);
  await stop("Hangman lost", button(page, "Next"));
  await button(page, "Finish").click();
  await stop("Summary", button(page, "Carry on"));

  await from("Scramble");
  for (let round = 0; round < 2; round++) {
    await answer(page, (await wordsByClue(page, animals)).join(" "));
    if (round === 1) await stop("Scramble won", button(page, "Next"));
    await button(page, "Next").click();
  }
  await puzzle(page).getByRole("button", { name: /^.$/ }).first().click();
  await stop("Scramble", button(page, "Check"));
  await inDialog(button(page, "Missing letter"), "Letter picker");
  await inDialog(button(page, "List"), "List");

  await from("Spell");
  await field(page, "Answer").fill("zebar");
  await stop("Spell", button(page, "Check"));
  await button(page, "Check").click();
  await stop("Spell missed", page.locator(".lost"));
  await link(page, "Home").click();
  await page.locator(".known-meter").click();
  await stop("Progress", page.getByText("zebar"));

  await from("Daily");
  await stop("Daily", puzzle(page));
  for (let place = 1; place <= 5; place++) {
    await expect(page.getByText(`Word ${place} of 5`)).toBeVisible();
    // Seven wrong answers lose a round of Hangman, whatever the day's word is.
    if (place % 2 === 1) for (const wrong of "abcdefg") await solve(page, wrong);
    else await button(page, "Skip").click();
    await button(page, place < 5 ? "Next" : "See results").click();
  }
  await stop("Daily's result", button(page, "Copy result"));

  await from("Secret phrase");
  await button(page, "Start").click();
  await stop("Secret phrase", page.getByText("at least one letter"));
  await field(page, "Secret phrase").fill("hello");
  await inDialog(button(page, "Send…"), "Send to a friend");
  await from("Quick mix");
  await stop("Quick mix", field(page, "Words"));

  await from("New list");
  await pickFile(page, fileOf("old.csv", Buffer.from([0x6c, 0xe9])));
  await stop("Unreadable file", page.getByLabel("Encoding"));
  await field(page, "Words").fill("Unit,English,Gender,Clue\nOne,élève,m,pupil\nOne,sœur,f,sister\nTwo,école,f,school");
  await stop("Groups and columns", button(page, "Use French"));
  await field(page, "Words").fill("");
  await field(page, "Words").fill(`${asLines(week)}\n42\tno letter`);
  await stop("New list", page.getByText("5 words"));
  await inDialog(button(page, "Add pictures"), "Add pictures");
  await button(page, "Save list").click();
  await link(page, "Edit").click();
  await stop("Edit list", field(page, "Word 1"));
  await from("Worksheets");
  await stop("Worksheets", page.getByText("Answer key").first());
  await from("Share");
  await unfoldSettings(page);
  await page.getByText("Include more lists").click();
  await stop("Share", field(page, "Link"));
  await inDialog(button(page, "Show to the room"), "QR code");
  const practice = await field(page, "Link").inputValue();
  await page.getByRole("radio", { name: /^Test/ }).check();
  await expect(field(page, "Link")).not.toHaveValue(practice);
  const handout = await field(page, "Link").inputValue();

  await from("Teams");
  await page.getByLabel("Seconds for a turn").selectOption("120");
  await stop("Teams", button(page, "Start"));
  await button(page, "Start").click();
  await stop("Room", puzzle(page));
  await button(page, "Finish").click();
  await stop("Scoreboard", button(page, "Play again"));

  await from("My lists");
  await button(page, "Duplicate").click();
  await expect(button(page, "Delete")).toHaveCount(2);
  await button(page, "Delete").first().click();
  await stop("My lists", button(page, "Undo"));
  await from("About");
  await stop("About", page.getByText("Licences"));

  await page.goto(handout.slice(0, -9));
  await stop("Damaged link", page.getByRole("alert"));
  await page.goto(handout);
  await giveName(page, "Ana");
  await stop("A pupil's Home", link(page, "Spell"));
  await link(page, "Spell").click();
  for (let round = 1; round <= week.length; round++) {
    await expect(page.getByText(`Word ${round} of`)).toBeVisible();
    if (round === 1) await stop("A test", puzzle(page));
    await answer(page, round % 2 ? (await wordsByClue(page, week))[0] : "heorn");
  }
  await stop("A test's summary", button(page, "Hand in"));
  await button(page, "Hand in").click();
  await stop("Hand in", field(page, "Result"));
  const result = await field(page, "Result").inputValue();
  await page.goto(handout.replace(/#.*/, "#/results"));
  await stop("No class results", field(page, "Results"));
  await page.goto(result);
  await stop("Class results", page.getByRole("table", { name: "Class results" }));
  await page.goto(handout);
  await page.getByText("Or pick a picture").click();
  await stop("Who is playing", button(page, "Ana"));
  await link(page, "Players").click();
  await stop("Players", button(page, "New player"));
}
