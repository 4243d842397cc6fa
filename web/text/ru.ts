/** The catalogue in Russian. The build drops the other language from a file that is imported with `?ru`. */
import answers from "../../internal/catalogue/answers.json?ru";
import exercises from "../../internal/catalogue/exercises.json?ru";
import messages from "../../internal/catalogue/messages.json?ru";
import page from "../../internal/catalogue/page.json?ru";
import practice from "../../internal/catalogue/practice.json?ru";
import solution from "../../internal/catalogue/solution.json?ru";
import steps from "../../internal/catalogue/steps.json?ru";
import table from "../../internal/catalogue/table.json?ru";

export const templates = {
  ...messages,
  ...answers,
  ...steps,
  ...page,
  ...table,
  ...solution,
  ...exercises,
  ...practice,
};
