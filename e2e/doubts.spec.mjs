import { expect, test } from "./fixtures.mjs";

const GAP = { problem: "assignment", sense: "min", input: ",Till,Van,Oven\nAda,4,,1\nBo,5,3,9\n" };

test("the badge names what was proved", async ({ saddle }) => {
  await saddle.open(GAP);
  await saddle.says("#status", "Proof verified for this 2 × 3 table");
  await saddle.open({ problem: "center", input: "0 0\n4 2\n1 1\n" });
  await saddle.says("#status", "Proof verified for these 3 points");
  await saddle.open({ problem: "center", lang: "ru", input: "0 0\n4 2\n1 1\n" });
  await saddle.says("#status", "Доказано для 3 точек");
});

test("a doubt stands beside the value until it is kept, and its offer stays in the notes", async ({ saddle, page }) => {
  await saddle.open(GAP);
  await saddle.says(".headline #doubts", "1 blank cell is taken as forbidden");
  await expect(page.locator("#notes [data-other]")).toHaveCount(0);
  await page.getByRole("button", { name: "That is right" }).click();
  await expect(page.locator("#doubts")).toHaveCount(0);
  await saddle.shows("4");
  await page.reload();
  await saddle.says("#notes", "1 blank cell is taken as forbidden");
  await page.click("#notes [data-other]");
  await saddle.says("#notes", "Your choice: Read blanks as 0.");
  await page.click("#automatic");
  await saddle.says("#notes", "1 forbidden cell");
  await saddle.paste(GAP.input.replace("Ada", "Cy"));
  await expect(page.locator("#doubts [data-other]")).toHaveText("Read blanks as 0");
});
